#pragma once

#include "editor/styling/restyle.h"

#include <QScrollArea>

namespace burin {

class AttributeField;
class Editor;
class InspectorSection;
class PageSection;
class PlacementFields;
class TextPanel;

/// A field for each row of the attribute table that applies to the selection. With nothing selected, it shows the
/// current attributes and the page.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    explicit Inspector(Editor& editor);

    void refresh(const Readings& readings);
    /// Selects nothing, and gives the keyboard to the page's settings.
    void showPage();

private:
    using Section = InspectorSection;

    /// Fields that share a caption. It shows while any of them applies.
    struct Row {
        Section* section;
        QWidget* widget;
        std::vector<AttributeField*> fields;
    };

    Section* addSection(const QString& title, const QString& name = {});
    void addAttributes();
    void addRow(Section* section, const Attribute& first, const Attribute* second);
    void refreshEffects(const Readings& readings);
    void refreshHeading();

    Editor& m_editor;
    std::vector<Row> m_rows;
    Section* m_heading = nullptr;
    PlacementFields* m_placement = nullptr;
    Section* m_text = nullptr;
    TextPanel* m_textPanel = nullptr;
    Section* m_stroke = nullptr;
    Section* m_effects = nullptr;
    Selection m_effectsOf;
    PageSection* m_page = nullptr;
};

} // namespace burin
