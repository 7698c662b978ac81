#include "editor/commands.h"

#include "document/edit.h"
#include "document/palette_links.h"
#include "document/selected.h"
#include "editor/arranging/transforming.h"
#include "editor/layers.h"
#include "editor/paths/point_commands.h"
#include "editor/selecting/selections.h"
#include "editor/solids/solid_tool.h"
#include "editor/typing/text_tool.h"

#include <QCoreApplication>

namespace burin {
namespace {

Content nextContent(const Editor& editor) { return editor.tool().product().value_or(Polygon{}); }

/// Null unless a text is being typed.
TextTool* typistOf(const Editor& editor) {
    return editor.tool().isTyping() ? dynamic_cast<TextTool*>(&editor.tool()) : nullptr;
}

/// A field may hand on a paint that it has kept since before the palette last changed.
StyleChange keepingToPalette(const Editor& editor, const StyleChange& change) {
    const auto validating = std::make_shared<Recolorer>(
        [palette = editor.document().palette](Color color) { return validated(color, *palette); });
    return [=](Style& style) {
        change(style);
        validating->recolor(style);
    };
}

} // namespace

void selectAll(Editor& editor) {
    editor.finish();
    editor.select(selectableObjects(editor.committed()));
}

void deleteSelection(Editor& editor) {
    if (editor.tool().removePart())
        return;
    editor.finish();
    editor.apply(
        QCoreApplication::translate("Commands", "Delete"),
        State{removed(editor.document(), withEmptiedGroups(editor.committed())), {}, editor.committed().layer});
}

void nudge(Editor& editor, Vec2 offset, MergeToken token) {
    if (editor.hasPreview() || nudgePoints(editor, offset, token))
        return;
    editor.apply(QCoreApplication::translate("Commands", "Nudge"),
                 transformed(editor.committed(), Transform::translation(offset)), token);
}

void addLayer(Editor& editor) {
    editor.finish();
    editor.apply(QCoreApplication::translate("Commands", "Add layer"), withLayerAdded(editor.committed()));
}

Readings shownAttributes(const Editor& editor) {
    if (const TextTool* typist = typistOf(editor))
        return readAttributes(std::array{share(typist->sample())});
    if (!editor.selection().isEmpty())
        return readAttributes(editor.document(), editor.selection());
    const Content content = nextContent(editor);
    Node next{content, editor.currentStyle(content)};
    if (isSolidToolInHand(editor))
        next.solid.emplace();
    return readAttributes(std::array{share(std::move(next))});
}

void previewAttribute(Editor& editor, const Attribute& attribute, const StyleChange& change) {
    const StyleChange kept = keepingToPalette(editor, change);
    if (TextTool* typist = typistOf(editor))
        typist->previewStyle(attribute, kept);
    else if (!editor.selection().isEmpty())
        editor.preview(restyled(editor.document(), editor.selection(), attribute, kept));
}

void commitAttribute(Editor& editor, const Attribute& attribute, const StyleChange& change, MergeToken token) {
    const StyleChange kept = keepingToPalette(editor, change);
    const Document before = editor.document();
    if (TextTool* typist = typistOf(editor)) {
        if (!typist->restyle(attribute, kept, token))
            return;
    } else if (!editor.selection().isEmpty()) {
        editor.apply(restylingLabel(attribute), restyled(editor.document(), editor.selection(), attribute, kept),
                     token);
    }
    if (editor.selection().isEmpty() || editor.tool().product()) {
        const Content content = nextContent(editor);
        Style style = *editor.currentStyle(content);
        kept(style);
        editor.setCurrentStyle(content, std::move(style), editor.document() != before);
    }
}

void paintWith(Editor& editor, const Paint& paint, bool stroke) {
    if (const auto* color = std::get_if<Color>(&paint); color && !stroke && editor.tool().paintPart(*color))
        return;
    const Attribute* fill = findAttribute("fill");
    // A line has only a stroke to paint.
    const bool canFill =
        anySelected(editor.document(), editor.selection(), [&](const Node& node) { return fill->affects(node); }) ||
        shownAttributes(editor)[fill - attributes().data()].has_value();
    const Attribute& attribute = stroke || !canFill ? *findAttribute("stroke") : *fill;
    commitAttribute(editor, attribute, setting(attribute, paint));
}

} // namespace burin
