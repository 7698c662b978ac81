#pragma once

#include "editor/solids/solid_fields.h"
#include "ui/controls/late_place.h"

namespace burin {

class InspectorSection;
class LightList;

/// The settings of the selected solids, with the rarely needed ones folded away. While the solid tool is in hand,
/// it offers to extrude or revolve a flat selection. It keeps itself up to date.
class SolidSection : public LatePlace {
    Q_OBJECT
public:
    explicit SolidSection(Editor& editor);

private:
    struct Control {
        const SolidField* field;
        QWidget* widget;
        /// Takes nothing where the solids differ.
        std::function<void(std::optional<double>)> display;
    };

    struct Row {
        QWidget* widget;
        std::vector<Control> controls;
    };

    void refresh();
    void build();
    QWidget* newOffer(SolidForm form, const QString& name, const QString& text, const QString& label);
    Control newNumber(const SolidField& field);
    Control newChoice(const SolidField& field);
    void preview(const SolidField& field, double value);
    void commit(const SolidField& field, double value, MergeToken token = 0);

    Editor& m_editor;
    InspectorSection* m_rare = nullptr;
    QWidget* m_offers = nullptr;
    std::vector<Row> m_rows;
    LightList* m_lights = nullptr;
};

} // namespace burin
