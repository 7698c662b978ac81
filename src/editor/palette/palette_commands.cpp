#include "editor/palette/palette_commands.h"

#include "base/limits.h"
#include "document/edit.h"
#include "document/palette_links.h"
#include "editor/commands.h"
#include "editor/styling/paints.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct PaletteCommands {
    Q_DECLARE_TR_FUNCTIONS(PaletteCommands)
};

/// A copy to edit. Whatever is half drawn or typed joins the document first, and so is recoloured with it.
Palette settledPalette(Editor& editor) {
    editor.finish();
    return *editor.document().palette;
}

Color shownColor(const Editor& editor) {
    const Readings readings = shownAttributes(editor);
    for (const Attribute* attribute : {findAttribute("fill"), findAttribute("stroke")}) {
        const auto& reading = readings[attribute - attributes().data()];
        if (const Paint paint = reading ? std::get<Paint>(attribute->get(*reading->style)) : Paint();
            !isNone(paint))
            return std::get<Color>(recolored(exampleOf(PaintKind::Solid), paint));
    }
    return std::get<Color>(exampleOf(PaintKind::Solid));
}

void recolorCurrentStyles(Editor& editor, const ColorMap& map) {
    for (const Content& content : {Content(Line{}), Content(Text{}), Content(Dimension{})}) {
        const Shared<Style> style = Recolorer(map, Recolorer::Reach::Ink).recolored(editor.currentStyle(content));
        if (style != editor.currentStyle(content))
            editor.setCurrentStyle(content, style);
    }
}

/// The distinct colours of a document, from back to front.
std::vector<Color> colorsOf(const Document& document, Recolorer::Reach reach) {
    std::vector<Color> colors;
    QSet<std::uint64_t> seen;
    const auto note = [&](Color color) {
        seen.insert(std::uint64_t{color.entry} << 32 | color.argb());
        if (seen.size() > std::ssize(colors))
            colors.push_back(color);
        return color;
    };
    std::ignore = Recolorer(note, reach).recolored(document);
    return colors;
}

/// Of each entry, whether anything follows it.
std::vector<bool> usesOf(const Document& document) {
    std::vector<bool> isUsed(document.palette->size());
    for (const Color color : colorsOf(document, Recolorer::Reach::All)) {
        if (entryOf(color, *document.palette))
            isUsed[color.entry - 1] = true;
    }
    return isUsed;
}

void keepEntries(Editor& editor, const QString& label, const std::vector<bool>& isKept) {
    Palette kept;
    std::vector<std::size_t> places;
    for (const PaletteEntry& entry : *editor.document().palette) {
        const bool stays = isKept[places.size()];
        places.push_back(stays ? kept.size() : isKept.size());
        if (stays)
            kept.push_back(entry);
    }
    editor.apply(label, withEntries(editor.document(), kept, [&](std::size_t index) { return places[index]; }));
}

/// Adds those of `nodes` that `recolorer` would change, or else such nodes within them.
void findChanged(const Children& nodes, bool areLayers, Recolorer& recolorer, std::vector<NodeId>& found) {
    for (const NodePtr& node : nodes.nodes()) {
        if (!isEditable(*node))
            continue;
        NodePtr own = node;
        if (const auto* group = node->as<Group>())
            own = share({.content = Group{.mask = group->mask},
                         .style = node->style,
                         .id = node->id,
                         .solid = node->solid});
        if (!areLayers && recolorer.recolored(own) != own)
            found.push_back(node->id);
        else
            findChanged(node->children(), false, recolorer, found);
    }
}

} // namespace

bool addEntry(Editor& editor) {
    const Color shown = shownColor(editor);
    Palette palette = settledPalette(editor);
    if (palette.size() >= limits::kPaletteEntries) {
        emit editor.message(
            PaletteCommands::tr("The palette is full: it has at most %1 entries.").arg(limits::kPaletteEntries));
        return false;
    }
    palette.push_back({direct(shown), {}});
    const auto link = [&](Color color) {
        return color == shown && shown.entry == 0 ? following(palette, palette.size() - 1) : color;
    };
    Recolorer linking(link, Recolorer::Reach::Ink);
    Document document = changed(editor.document(), editor.selection(), [&](Node& node) { linking.recolor(node); });
    document.palette = palette;
    editor.apply(PaletteCommands::tr("Add palette entry"), std::move(document));
    recolorCurrentStyles(editor, link);
    return true;
}

void setEntryColor(Editor& editor, std::size_t index, Color color, MergeToken token) {
    Palette palette = settledPalette(editor);
    palette[index].color = direct(color);
    editor.apply(PaletteCommands::tr("Change palette entry"), withEntries(editor.document(), palette), token);
}

void renameEntry(Editor& editor, std::size_t index, const QString& name) {
    Palette palette = settledPalette(editor);
    palette[index].name = name.simplified();
    Document document = editor.document();
    document.palette = std::move(palette);
    editor.apply(PaletteCommands::tr("Rename palette entry"), std::move(document));
}

void removeEntry(Editor& editor, std::size_t index) {
    std::vector<bool> isKept(settledPalette(editor).size(), true);
    isKept[index] = false;
    keepEntries(editor, PaletteCommands::tr("Remove palette entry"), isKept);
}

void removeUnusedEntries(Editor& editor) {
    editor.finish();
    keepEntries(editor, PaletteCommands::tr("Remove unused palette entries"), usesOf(editor.document()));
}

void moveEntry(Editor& editor, std::size_t from, std::size_t to) {
    const Palette before = settledPalette(editor);
    const auto place = [=](std::size_t index) {
        const std::size_t amongOthers = index > from ? index - 1 : index;
        if (index == from)
            return to;
        return amongOthers >= to ? amongOthers + 1 : amongOthers;
    };
    Palette palette(before.size());
    for (std::size_t index = 0; index < before.size(); ++index)
        palette[place(index)] = before[index];
    editor.apply(PaletteCommands::tr("Move palette entry"), withEntries(editor.document(), palette, place));
}

void collectColors(Editor& editor) {
    Palette palette = settledPalette(editor);
    const auto isLoose = [](Color color) { return color.entry == 0 && color.alpha > 0; };
    QHash<std::uint32_t, std::size_t> indexes;
    for (std::size_t index = palette.size(); index-- > 0;)
        indexes.insert(palette[index].color.argb(), index);
    for (const Color color : colorsOf(editor.document(), Recolorer::Reach::Ink)) {
        if (isLoose(color) && !indexes.contains(color.argb())) {
            indexes.insert(color.argb(), palette.size());
            palette.push_back({color, {}});
        }
    }
    if (palette.size() > limits::kPaletteEntries) {
        emit editor.message(
            PaletteCommands::tr("Nothing was collected. That would make %1 entries, and a palette has at most %2.")
                .arg(palette.size())
                .arg(limits::kPaletteEntries));
        return;
    }
    const auto link = [&](Color color) {
        return isLoose(color) && indexes.contains(color.argb()) ? following(palette, indexes.value(color.argb()))
                                                                : color;
    };
    Document document = Recolorer(link, Recolorer::Reach::Ink).recolored(editor.document());
    document.palette = palette;
    editor.apply(PaletteCommands::tr("Collect colours"), std::move(document));
    recolorCurrentStyles(editor, link);
}

void selectUsers(Editor& editor, std::size_t index) {
    editor.setTool("select");
    Recolorer unlinking([index](Color color) { return color.entry == index + 1 ? direct(color) : color; });
    std::vector<NodeId> found;
    findChanged(editor.document().layers, true, unlinking, found);
    if (found.empty())
        emit editor.message(PaletteCommands::tr("No object that can be selected uses “%1”.")
                                .arg(labelOf((*editor.document().palette)[index])));
    editor.select(Selection(std::move(found)));
}

void replacePalette(Editor& editor, Palette palette) {
    const Palette before = settledPalette(editor);
    const std::vector<bool> isUsed = usesOf(editor.document());
    bool losesLinks = false;
    for (std::size_t index = 0; index < before.size(); ++index)
        losesLinks = losesLinks || (isUsed[index] && matched(before[index].color, palette).entry == 0);
    editor.apply(PaletteCommands::tr("Load palette"), withPalette(editor.document(), std::move(palette)));
    if (losesLinks)
        emit editor.message(PaletteCommands::tr("The drawing looks as it did. Those of its colours that the new "
                                                "palette lacks no longer follow an entry."));
}

void swapColors(Editor& editor, const Palette& palette) {
    Palette swapped = settledPalette(editor);
    for (std::size_t index = 0; index < palette.size(); ++index) {
        if (index < swapped.size())
            swapped[index].color = palette[index].color;
        else
            swapped.push_back(palette[index]);
    }
    editor.apply(PaletteCommands::tr("Swap palette colours"), withEntries(editor.document(), swapped));
}

} // namespace burin
