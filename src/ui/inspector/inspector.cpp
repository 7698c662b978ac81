#include "ui/inspector/inspector.h"

#include "base/limits.h"
#include "document/kinds.h"
#include "document/wording.h"
#include "editor/bucket/bucket_tool.h"
#include "ui/arranging/repeat_panel.h"
#include "ui/arranging/transform_panel.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/inspector/arrow_field.h"
#include "ui/inspector/bucket_section.h"
#include "ui/inspector/inspector_section.h"
#include "ui/inspector/page_section.h"
#include "ui/inspector/placement_fields.h"
#include "ui/inspector/shape_section.h"
#include "ui/inspector/text_panel.h"
#include "ui/motion/motion_section.h"
#include "ui/paths/point_section.h"
#include "ui/solids/solid_section.h"

#include <QApplication>
#include <QSet>
#include <QTimer>

namespace burin {
namespace {

using Kind = Attribute::Kind;

bool isShort(const Attribute& attribute) {
    return attribute.kind == Kind::Choice ? attribute.choices.size() <= 3
                                          : attribute.kind == Kind::Toggle || attribute.kind == Kind::Arrowhead ||
                                                std::holds_alternative<double>(attribute.fileDefault());
}

bool shareRow(const Attribute& first, const Attribute& second) {
    return first.section == second.section && isShort(first) && isShort(second);
}

} // namespace

Inspector::Inspector(Editor& editor) : m_editor(editor) {
    setObjectName("inspector");
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    QVBoxLayout* column = newColumn(content, {}, 0);
    setWidget(content);
    addAttributes();
    m_page = new PageSection(editor);
    column->addWidget(m_page);
    column->addStretch();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        // A field must not slide from under a click.
        if (isAncestorOf(now) && !QApplication::mouseButtons())
            ensureWidgetVisible(now, 0, kFieldHeight);
    });
}

void Inspector::showPage() {
    m_editor.select({});
    m_page->unfold();
    // Once the sections have their new sizes.
    QTimer::singleShot(0, this, [this] {
        ensureWidgetVisible(m_page);
        m_page->findChild<QWidget*>("page-preset")->setFocus();
    });
}

Inspector::Section* Inspector::addSection(const QString& title, const QString& name) {
    auto* section = new Section(title, name);
    widget()->layout()->addWidget(section);
    return section;
}

void Inspector::addAttributes() {
    widget()->layout()->addWidget(new PointSection(m_editor));
    widget()->layout()->addWidget(new BucketSection(m_editor));
    m_heading = addSection({});
    m_heading->title().setObjectName("inspectorTitle");
    AttributeField* opacity =
        AttributeField::create(m_editor, attributes().front(), AttributeField::Form::Labelled);
    m_placement = new PlacementFields(m_editor, opacity);
    m_rows.push_back({m_heading, m_heading->addRow({}, {m_placement}), {opacity}});
    widget()->layout()->addWidget(new TransformPanel(m_editor));
    widget()->layout()->addWidget(new RepeatPanel(m_editor));
    widget()->layout()->addWidget(new SolidSection(m_editor));
    widget()->layout()->addWidget(new MotionSection(m_editor, widget()));
    widget()->layout()->addWidget(new ShapeSection(m_editor));
    // It shows only for a text, whose font should need no scrolling to.
    m_text = addSection(sectionTitle(Attribute::Section::Text), "text");
    m_textPanel = new TextPanel(m_editor);
    m_text->addRow({}, {m_textPanel});
    m_stroke = addSection(sectionTitle(Attribute::Section::Stroke), "stroke");
    Section* fill = nullptr;
    for (auto rest = attributes().subspan(1); rest.front().section != Attribute::Section::Text;) {
        // Tab follows the order in which widgets are made.
        if (rest[0].section == Attribute::Section::Fill && !fill)
            fill = addSection(sectionTitle(Attribute::Section::Fill), "fill");
        const Attribute* second = shareRow(rest[0], rest[1]) ? &rest[1] : nullptr;
        addRow(rest[0].section == Attribute::Section::Fill ? fill : m_stroke, rest[0], second);
        rest = rest.subspan(second ? 2 : 1);
    }
    m_effects = addSection(sectionTitle(Attribute::Section::Effects), "effects");
    m_effects->suggestOpen(false);
    for (const std::string_view key :
         {"blend", "source-factor", "destination-factor", "blur", "shadow", "isolate", "crisp"})
        addRow(m_effects, *findAttribute(key), nullptr);
}

void Inspector::addRow(Section* section, const Attribute& first, const Attribute* second) {
    QString caption = first.kind == Kind::Paint ? QString() : translated(first.label);
    std::vector fields{AttributeField::create(m_editor, first)};
    if (second) {
        if (second->kind == Kind::Arrowhead) {
            caption = tr("Arrows");
            fields.push_back(newArrowSwap(m_editor, first));
        } else if (second->key == "join") {
            caption = tr("Cap, join");
        }
        fields.push_back(AttributeField::create(m_editor, *second, AttributeField::Form::Labelled));
    }
    m_rows.push_back({section, section->addRow(caption, {fields.begin(), fields.end()}), fields});
}

void Inspector::refresh(const Readings& readings) {
    QSet<Section*> used;
    for (const Row& row : m_rows) {
        bool applies = false;
        for (AttributeField* field : row.fields)
            applies |= field->refresh(readings);
        row.widget->setVisible(applies);
        if (applies)
            used.insert(row.section);
    }
    if (bucketInHand(m_editor) && m_editor.selection().isEmpty())
        used.remove(m_stroke);
    for (const Row& row : m_rows)
        row.section->setVisible(used.contains(row.section));
    refreshEffects(readings);
    const bool hadText = !m_text->isHidden();
    m_text->setVisible(m_textPanel->refresh(readings));
    if (!hadText && !m_text->isHidden())
        ensureVisible(0, 0);

    m_page->setVisible(m_editor.selection().isEmpty());
    m_page->refresh();
    refreshHeading();
}

void Inspector::refreshEffects(const Readings& readings) {
    bool isUsed = false;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const Attribute& attribute = attributes()[i];
        if (const auto& reading = readings[i]; reading && attribute.section == Attribute::Section::Effects)
            isUsed |= reading->mixed || attribute.get(*reading->style) != attribute.fileDefault();
    }
    // It does not fold under the hand that takes the last effect away.
    if (std::exchange(m_effectsOf, m_editor.selection()) != m_editor.selection() || isUsed)
        m_effects->suggestOpen(isUsed);
}

void Inspector::refreshHeading() {
    m_placement->refresh();
    const Selection& selection = m_editor.selection();
    if (selection.isEmpty()) {
        m_heading->title().setText(tr("New objects"));
        m_heading->note().setText(tr("Nothing selected"));
        return;
    }
    m_heading->title().setText(selection.size() == 1
                                   ? kindName(*burin::find(m_editor.document(), *selection.begin()))
                                   : tr("%L1 objects").arg(selection.size()));
    m_heading->note().setText(selectionNote(m_editor));
}

} // namespace burin
