#pragma once

#include "ui/controls/late_place.h"
#include "ui/inspector/attribute_field.h"

namespace burin {

/// The fields of all the attributes in the Text section.
class TextPanel : public LatePlace {
    Q_OBJECT
public:
    explicit TextPanel(Editor& editor);

    /// Returns whether any of them applies.
    bool refresh(const Readings& readings);

private:
    void build();

    struct Row {
        QWidget* widget;
        std::vector<AttributeField*> fields;
    };

    /// Each part comes with its share of the width.
    void addRow(std::initializer_list<std::pair<QWidget*, int>> parts);

    Editor& m_editor;
    QWidget* m_content = nullptr; ///< Until a text is first shown.
    std::vector<Row> m_rows;
};

} // namespace burin
