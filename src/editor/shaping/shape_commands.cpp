#include "editor/shaping/shape_commands.h"

#include "document/edit.h"
#include "document/selected.h"
#include "editor/drawing/shape_tool.h"
#include "editor/solids/flat_outlines.h"

namespace burin {
namespace {

bool areAlike(const ShapeValue& a, const ShapeValue& b) {
    const auto* number = std::get_if<double>(&a);
    return number ? std::abs(*number - std::get<double>(b)) < 1e-9 : a == b;
}

Document withValue(const Editor& editor, const std::vector<ShapeRow>& rows, const ShapeField& field,
                   const ShapeValue& value) {
    return changed(editor.document(), editor.selection(), [&](Node& node, const Transform& parentToDocument) {
        const Transform toDocument = parentToDocument * node.transform;
        if (&shapeRowsOf(node.content) == &rows && !areAlike(field.get(node.content, toDocument), value))
            field.set(node.content, toDocument, value);
    });
}

} // namespace

std::vector<Placed> shownShapes(const Editor& editor) {
    if (auto next = editor.tool().product(); next && editor.selection().isEmpty())
        return {Placed{share({std::move(*next)})}};
    const std::vector<ShapeRow>* rows = nullptr;
    const auto isOdd = [&](const Node& node) {
        const auto* before = std::exchange(rows, &shapeRowsOf(node.content));
        return (before && before != rows) || (isPrimitive(node) && !node.as<Ellipse>());
    };
    if (anySelected(editor.document(), editor.selection(), isOdd))
        return {};
    return locate(editor.document(), editor.selection());
}

std::optional<ShapeValue> readShapes(std::span<const Placed> shapes, const ShapeField& field) {
    std::optional<ShapeValue> first;
    for (const Placed& shape : shapes) {
        ShapeValue value = field.get(shape.node->content, shape.toDocument());
        if (!first)
            first = std::move(value);
        else if (!areAlike(*first, value))
            return std::nullopt;
    }
    return first;
}

void previewShapes(Editor& editor, const std::vector<ShapeRow>& rows, const ShapeField& field,
                   const ShapeValue& value) {
    if (!editor.selection().isEmpty())
        editor.preview(withValue(editor, rows, field, value));
}

void commitShapes(Editor& editor, const std::vector<ShapeRow>& rows, const ShapeField& field,
                  const ShapeValue& value, MergeToken token) {
    auto* tool = dynamic_cast<ShapeTool*>(&editor.tool());
    if (!editor.selection().isEmpty()) {
        editor.apply(QCoreApplication::translate("ShapeHandles", "Change shape"),
                     withValue(editor, rows, field, value), token);
    } else if (auto model = editor.tool().product(); tool && model && &shapeRowsOf(*model) == &rows) {
        field.set(*model, {}, value);
        tool->setModel(std::move(*model));
    }
}

} // namespace burin
