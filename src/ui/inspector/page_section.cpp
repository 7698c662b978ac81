#include "ui/inspector/page_section.h"

#include "document/choices.h"
#include "document/wording.h"
#include "editor/page.h"
#include "render/reduction.h"
#include "ui/controls/drop_list.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/icons.h"
#include "ui/inspector/reduction_fields.h"
#include "ui/paints/paint_picker.h"

namespace burin {
namespace {

bool isWide(Vec2 size) { return size.x > size.y; }

Vec2 turned(Vec2 size) { return {size.y, size.x}; }

std::ptrdiff_t presetOf(const Page& page) {
    const auto presets = pagePresets();
    const auto found = std::ranges::find_if(presets, [&](const PagePreset& preset) { return preset.fits(page); });
    return found == presets.end() ? -1 : found - presets.begin();
}

} // namespace

PageSection::PageSection(Editor& editor) : InspectorSection(tr("Page"), "page"), m_editor(editor) {
    addSizeRows();
    addColorRow();
    addUnitRows();
    addReductionRow();
}

void PageSection::refresh() const {
    for (const auto& display : m_displays)
        display(m_editor.document());
}

void PageSection::change(const QString& step, const std::function<void(Document&)>& edit, MergeToken token) {
    Document document = m_editor.document();
    edit(document);
    m_editor.apply(step, std::move(document), token);
}

QWidget* PageSection::newField(const Number& number) {
    auto* field = new NumberField(number.measure, number.range.minimum, number.range.maximum, number.prefix);
    describe(field, number.name, number.label);
    connect(field, &NumberField::previewed, this, [this, number](double value) {
        Document document = m_editor.document();
        number.set(document, value);
        m_editor.preview(std::move(document));
    });
    connect(field, &NumberField::entered, this, [this, number](double value, MergeToken token) {
        change(number.step, [&](Document& document) { number.set(document, value); }, token);
    });
    connect(field, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
    m_displays.emplace_back([field, number](const Document& document) {
        field->setUnits({document.units.unit, number.isToScale ? document.units.scale : 1});
        field->setValue(number.get(document));
    });
    return field;
}

void PageSection::addSizeRows() {
    auto* preset = new DropButton;
    describe(preset, "page-preset", tr("Page size"));
    connect(preset, &DropButton::clicked, this, [this, preset] {
        auto* list = new ListPopup(preset, false);
        for (const PagePreset& each : pagePresets())
            list->add(translated(each.label));
        connect(list, &ListPopup::chosen, this, [this](int row) {
            change(tr("Resize page"), [row](Document& document) { document.page.size = pagePresets()[row].size; });
        });
        list->openAt(static_cast<int>(presetOf(m_editor.document().page)));
    });
    auto* orientation = new Segments;
    orientation->add("page-portrait", tr("Portrait"), icon("portrait"));
    orientation->add("page-landscape", tr("Landscape"), icon("landscape"));
    orientation->setFixedWidth(60);
    connect(orientation, &Segments::chosen, this, [this](int index) {
        change(tr("Turn page"), [index](Document& document) {
            if (isWide(document.page.size) != (index == 1))
                document.page.size = turned(document.page.size);
        });
    });
    QToolButton* fit = newButton();
    describe(fit, "page-fit", tr("Fit the page to the drawing"));
    fit->setIcon(icon("fit-page"));
    connect(fit, &QToolButton::clicked, this, [this] { fitPageToDrawing(m_editor); });
    m_displays.emplace_back([preset, orientation](const Document& document) {
        const std::ptrdiff_t index = presetOf(document.page);
        preset->setText(index < 0 ? tr("Custom") : translated(pagePresets()[index].label));
        orientation->setCurrent(isWide(document.page.size) ? 1 : 0);
    });
    addRow(tr("Size"), {preset, orientation, fit});

    const auto side = [this](const QString& name, const QString& prefix, const QString& label,
                             double Vec2::* which) {
        return newField({name,
                         prefix,
                         label,
                         Measure::Length,
                         {1, ranges::kPageSide.maximum},
                         tr("Resize page"),
                         [which](const Document& document) { return document.page.size.*which; },
                         [which](Document& document, double length) { document.page.size.*which = length; }});
    };
    addRow(" ", {side("page-width", tr("W"), tr("Page width"), &Vec2::x),
                 side("page-height", tr("H"), tr("Page height"), &Vec2::y)});
}

void PageSection::addColorRow() {
    auto* picker = new PaintPicker("page", tr("Page"), PaintPicker::Form::ColorOnly);
    connect(picker, &PaintPicker::picked, this, [this](const Paint& paint, MergeToken token) {
        change(
            tr("Change page colour"), [&](Document& document) { document.page.color = std::get<Color>(paint); },
            token);
    });
    m_displays.emplace_back([picker](const Document& document) {
        // A clear page that is given some alpha should turn white, not black.
        picker->setPaint(document.page.color == kTransparent ? kWhite.faded(0) : document.page.color);
    });
    addRow(tr("Colour"), {picker});
}

void PageSection::addReductionRow() {
    auto* fields = new ReductionFields("page");
    connect(fields, &ReductionFields::changed, this, [this](const ColorReduction& reduction, MergeToken token) {
        change(ReductionFields::stepName(), [&](Document& document) { document.colors = reduction; }, token);
    });
    m_displays.emplace_back([fields](const Document& document) {
        fields->display(document.colors);
        fields->showUsable(checkReduction(document.colors, *document.palette));
    });
    addRow(tr("Export"), {fields});
}

void PageSection::addUnitRows() {
    auto* unit = new Segments;
    for (const Choice& choice : choicesOf(Unit{}))
        unit->add("unit-" + toQt(choice.key), translated(choice.label));
    connect(unit, &Segments::chosen, this, [this](int index) {
        const Document& document = m_editor.document();
        m_editor.apply(tr("Change unit"), withUnits(document, {static_cast<Unit>(index), document.units.scale}));
    });
    m_displays.emplace_back(
        [unit](const Document& document) { unit->setCurrent(static_cast<int>(document.units.unit)); });
    addRow(tr("Unit"), {unit});
    addRow(tr("Scale"), {newField({"page-scale", tr("1 :"), tr("Scale: how many times larger the real thing is"),
                                   Measure::Number, ranges::kDrawingScale, tr("Change scale"),
                                   [](const Document& document) { return document.units.scale; },
                                   [](Document& document, double scale) {
                                       document = withUnits(document, {document.units.unit, scale});
                                   }})});
    addRow(tr("Grid"),
           {newField({"grid-spacing",
                      {},
                      tr("Grid: spacing"),
                      Measure::Length,
                      ranges::kSize,
                      tr("Change grid"),
                      [](const Document& document) { return document.grid.spacing; },
                      [](Document& document, double spacing) { document.grid.spacing = spacing; },
                      true}),
            newField({"grid-major", tr("Major"), tr("Grid: lines from one stronger line to the next"),
                      Measure::Number, ranges::kGridMajors, tr("Change grid"),
                      [](const Document& document) { return static_cast<double>(document.grid.majorEvery); },
                      [](Document& document, double count) { document.grid.majorEvery = std::lround(count); }})});
}

} // namespace burin
