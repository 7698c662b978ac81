#include "editor/typing/text_commands.h"

#include "base/limits.h"
#include "document/edit.h"
#include "editor/paths/shape_paths.h"
#include "scene/text_item.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>

namespace burin {
namespace {

/// The text and then the shape, or nothing.
std::vector<Placed> textAndShape(const Editor& editor) {
    if (editor.selection().size() != 2)
        return {};
    std::vector<Placed> pair = locate(editor.document(), editor.selection());
    std::ranges::partition(pair, [](const Placed& placed) { return placed.node->as<Text>() != nullptr; });
    if (pair.size() != 2 || !pair[0].node->as<Text>() || pathOfShape(*pair[1].node)->isEmpty())
        return {};
    return pair;
}

void fitToPath(Typesetting& how, const Path& path) {
    const text::Track track(path);
    how.pathOffset = 0;
    if (!track.isLoop()) {
        how.isPathFlipped = path.currentPoint().x < path.points().front().x;
        return;
    }
    const Rect box = path.bounds();
    const double top = track.straightened({box.center().x, box.top}, track.length() / 2).x;
    how.isPathFlipped = track.frameAt(top).a < 0;
    how.pathOffset = std::clamp(how.isPathFlipped ? track.length() - top : top, 0.0, limits::kLength);
    how.alignment = TextAlignment::Center;
}

void changeTexts(Editor& editor, const QString& label, const std::function<void(Node&)>& change) {
    editor.finish();
    const Selection texts = nodesWithin(editor.document(), editor.selection(),
                                        [](const Node& node) { return node.as<Text>() != nullptr; });
    editor.apply(label, changed(editor.document(), texts, change));
}

ImageFile asPng(const std::shared_ptr<const Pixmap>& pixmap) {
    const QImage image(reinterpret_cast<const uchar*>(pixmap->pixels.data()), pixmap->width, pixmap->height,
                       QImage::Format_ARGB32_Premultiplied);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return {buffer.data(), pixmap};
}

bool followsItsBox(const Paint& paint) {
    return std::holds_alternative<Gradient>(paint) || std::holds_alternative<VertexColors>(paint) ||
           std::holds_alternative<ImagePaint>(paint);
}

Node outlineOf(const scene::TextPart& part, const Rect& paintBox) {
    Path path = part.outline();
    Style style = part.style;
    if (part.isPicture) {
        auto& image = std::get<ImagePaint>(style.fill.paint);
        image.file = asPng(image.file->pixels);
    } else if ((followsItsBox(style.fill.paint) || followsItsBox(style.stroke.paint)) &&
               path.bounds() != paintBox) {
        // Two points without ink keep the paints laid out over the whole text.
        path.moveTo(paintBox.topLeft());
        path.moveTo(paintBox.bottomRight());
    }
    return {Shared<Path>(std::move(path)), std::move(style), part.transform()};
}

} // namespace

void makeOutlines(Node& node) {
    const std::vector parts = scene::textParts(*node.as<Text>(), node.style);
    const Rect paintBox = scene::paintBoxOf(parts);
    std::vector<NodePtr> paths;
    std::ranges::transform(parts, std::back_inserter(paths),
                           [&](const scene::TextPart& part) { return share(outlineOf(part, paintBox)); });
    Style whole = *node.style;
    whole.typesetting = {};
    if (paths.size() == 1) {
        node.content = paths[0]->content;
        node.style = withCharacterStyle(whole, *paths[0]->style);
        node.transform = node.transform * paths[0]->transform;
    } else if (!paths.empty()) {
        node.content = Group{Children(paths)};
        node.style = withCharacterStyle(whole, {});
    }
}

bool canPutOnPath(const Editor& editor) { return !textAndShape(editor).empty(); }

void putOnPath(Editor& editor) {
    editor.finish();
    const std::vector<Placed> pair = textAndShape(editor);
    const auto toText = pair.empty() ? std::nullopt : pair[0].toDocument().inverse();
    if (!toText)
        return;
    const Selection text{pair[0].node->id};
    Document document = changed(editor.document(), text, [&](Node& node) {
        const Path path = pathOfShape(*pair[1].node)->transformed(*toText * pair[1].toDocument());
        Style style = *node.style;
        fitToPath(style.typesetting, path);
        node.style = std::move(style);
        std::get<Text>(node.content).path = path;
    });
    editor.apply(QCoreApplication::translate("Commands", "Put on path"),
                 State{std::move(document), text, editor.committed().layer});
}

void takeOffPath(Editor& editor) {
    changeTexts(editor, QCoreApplication::translate("Commands", "Take off path"),
                [](Node& node) { std::get<Text>(node.content).path = {}; });
}

void convertToOutlines(Editor& editor) {
    changeTexts(editor, QCoreApplication::translate("Commands", "Convert to outlines"), makeOutlines);
}

} // namespace burin
