#pragma once

#include "editor/shaping/shape_fields.h"
#include "ui/inspector/inspector_section.h"

#include <map>

namespace burin {

class Editor;

/// The fields of a shape's own parameters. It shows while all that is selected is of one kind, and before drawing
/// where the tool has parameters to set. It keeps itself up to date.
class ShapeSection : public InspectorSection {
    Q_OBJECT
public:
    explicit ShapeSection(Editor& editor);

private:
    using Rows = std::vector<ShapeRow>;

    struct Control {
        QWidget* widget;
        /// Takes nothing where the shapes differ.
        std::function<void(const std::optional<ShapeValue>&)> display;
    };

    struct Row {
        QWidget* widget;
        std::vector<Control> controls;
    };

    void refresh();
    std::vector<Row> newRows(const Rows& rows);
    Control newNumber(const Rows& rows, const ShapeField& field);
    Control newChoice(const Rows& rows, const ShapeField& field);
    Control newWords(const Rows& rows, const ShapeField& field);

    Editor& m_editor;
    std::map<const Rows*, std::vector<Row>> m_made; ///< When first needed, so that the window opens sooner.
};

} // namespace burin
