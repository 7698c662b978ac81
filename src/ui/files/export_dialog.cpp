#include "ui/files/export_dialog.h"

#include "base/limits.h"
#include "document/frames.h"
#include "document/wording.h"
#include "editor/layers.h"
#include "threads/disposal.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/files/export_preview.h"
#include "ui/files/long_work.h"
#include "ui/inspector/inspector_section.h"
#include "ui/inspector/reduction_fields.h"
#include "ui/paints/paint_picker.h"

#include <QListWidget>
#include <QPushButton>

namespace burin {
namespace {

using Area = ExportOptions::Area;
using Kind = ExportFormat::Kind;
using Sizing = ExportOptions::Size::Measure;

constexpr int kPanelWidth = 340;
constexpr int kSelectionIndex = 2;

QString framesNote(const Animation& played, double wantedRate) {
    const int count = frameCount(played);
    if (count == 1)
        return ExportDialog::tr("1 frame");
    return played.rate < wantedRate ? ExportDialog::tr("%1 frames, at %2 a second").arg(count).arg(played.rate)
                                    : ExportDialog::tr("%1 frames").arg(count);
}

} // namespace

ExportOptions ExportChoice::fittedOptions() const {
    ExportOptions fitted = options;
    if (format->kind != Kind::Pixels)
        fitted.size = {};
    if (!isFilm())
        fitted.time = time;
    return fitted;
}

ExportDialog::ExportDialog(QWidget* parent, State state, ExportChoice last)
    : QDialog(parent), m_state(std::move(state)), m_choice(std::move(last)), m_preview(new ExportPreview) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    auto* panel = new QFrame;
    panel->setObjectName("exportPanel");
    panel->setMinimumWidth(kPanelWidth);
    QVBoxLayout* column = newColumn(panel, {}, 0);
    column->addWidget(newFormatSection());
    column->addWidget(newMotionSection());
    column->addWidget(newContentSection());
    column->addWidget(newSizeSection());
    column->addStretch();
    column->addLayout(newButtons());
    QHBoxLayout* row = newRow(this, {}, 0);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(m_preview);
    row->addWidget(panel);

    connect(m_preview, &ExportPreview::failed, this, &ExportDialog::refuse);
    m_choice.isOfSelection &= !m_state.selection.isEmpty();
    takeContent();
    refresh();
    row->activate(); // So that it is centred by its real size.
    m_export->setFocus();
}

Segments* ExportDialog::newSegments(const QList<std::pair<QString, QString>>& keysAndLabels,
                                    const std::function<void(int)>& choose) {
    auto* segments = new Segments;
    for (const auto& [key, label] : keysAndLabels)
        segments->add("export-" + key, label);
    connect(segments, &Segments::chosen, this, [this, choose](int index) {
        choose(index);
        refresh();
    });
    return segments;
}

void ExportDialog::addFormatRow(InspectorSection& section, const QString& caption, Kind kind) {
    QList<const ExportFormat*> formats;
    QList<std::pair<QString, QString>> labels;
    for (const ExportFormat& format : exportFormats()) {
        if (format.kind == kind && &format != &exportFormatNamed("APNG")) {
            formats << &format;
            labels.emplace_back(format.extensions.first(), format.name);
        }
    }
    Segments* row = newSegments(labels, [this, formats](int index) { chooseFormat(*formats[index], false); });
    section.addRow(caption, {row});
    m_refreshers.emplace_back([=, this] {
        row->setCurrent(m_choice.areFrames ? -1 : static_cast<int>(formats.indexOf(m_choice.format)));
        // While something moves, it is in the row of films.
        if (auto* gif = row->findChild<QWidget*>("export-gif"))
            gif->setVisible(!m_moves);
    });
}

void ExportDialog::addFilmRow(InspectorSection& section) {
    const QList formats{&exportFormatNamed("GIF"), &exportFormatNamed("APNG"), &exportFormatNamed("PNG")};
    Segments* films =
        newSegments({{"animated-gif", formats[0]->name}, {"apng", formats[1]->name}, {"frames", tr("Frames")}},
                    [this, formats](int index) { chooseFormat(*formats[index], !formats[index]->canMove()); });
    films->findChild<QWidget*>("export-frames")->setToolTip(tr("A numbered PNG file for each frame"));
    QWidget* row = section.addRow(tr("Animated"), {films});
    m_refreshers.emplace_back([=, this] {
        films->setCurrent(m_choice.isFilm() ? static_cast<int>(formats.indexOf(m_choice.format)) : -1);
        row->setVisible(m_moves);
    });
}

InspectorSection* ExportDialog::newFormatSection() {
    auto* section = new InspectorSection(tr("Format"));
    addFormatRow(*section, tr("Pixels"), Kind::Pixels);
    addFormatRow(*section, tr("Vectors"), Kind::Vectors);
    addFilmRow(*section);
    Segments* text = newSegments({{"outlines", tr("Outlines")}, {"live", tr("Live")}},
                                 [this](int index) { m_choice.options.text = static_cast<SvgText>(index); });
    QWidget* textRow = section->addRow(tr("Text"), {text});
    m_refreshers.emplace_back([=, this] {
        text->setCurrent(static_cast<int>(m_choice.options.text));
        textRow->setVisible(m_choice.format->extensions.contains("svg"));
    });

    auto* colors = new ReductionFields("export");
    connect(colors, &ReductionFields::changed, this, [this](const ColorReduction& reduction) {
        ColorReduction& own = m_state.document.colors;
        // Dithering a GIF should not take full colour from the other formats.
        const bool staysFull = own.set == ColorSet::Full && m_choice.format->isIndexed &&
                               reduction.set == ColorSet::Best && reduction.count == kIndexedColors;
        own = reduction;
        if (staysFull)
            own.set = ColorSet::Full;
        refresh();
    });
    QWidget* colorsRow = section->addRow(tr("Colours"), {colors});
    m_refreshers.emplace_back([=, this] {
        // What is wrong with the palette shows in the preview.
        colors->display(exportColors(*m_choice.format, m_state.document).reduction, m_choice.format->isIndexed);
        colorsRow->setVisible(m_choice.format->kind == Kind::Pixels);
    });
    return section;
}

InspectorSection* ExportDialog::newMotionSection() {
    const auto newField = [this](double* value, Range range, const char* name, const QString& prefix,
                                 const QString& label) {
        auto* field = new NumberField(Measure::Number, range.minimum, range.maximum, prefix);
        describe(field, name, label);
        connect(field, &NumberField::entered, this, [=, this](double entered) {
            *value = entered;
            takeContent();
            refresh();
        });
        m_refreshers.emplace_back([=] { field->setValue(*value); });
        return field;
    };
    auto* section = new InspectorSection(tr("Motion"));
    section->note().setObjectName("export-frame-count");
    Animation& own = m_state.document.animation;
    QWidget* loopRow = section->addRow(
        tr("Loop"),
        {newField(&own.duration, ranges::kDuration, "export-duration", tr("Seconds"), tr("Duration in seconds")),
         newField(&own.rate, ranges::kFrameRate, "export-rate", tr("FPS"), tr("Frames a second"))});
    QWidget* timeRow =
        section->addRow(tr("Still at"), {newField(&m_choice.time, kExportTime, "export-time", tr("Seconds"),
                                                  tr("The time that the picture shows"))});
    m_refreshers.emplace_back([=, this] {
        const Animation played = exportAnimation(*m_choice.format, m_state.document);
        section->note().setText(framesNote(played, m_state.document.animation.rate));
        section->note().setVisible(m_choice.isFilm());
        section->setVisible(m_moves);
        loopRow->setVisible(m_choice.isFilm());
        timeRow->setVisible(!m_choice.isFilm());
    });
    return section;
}

InspectorSection* ExportDialog::newContentSection() {
    auto* section = new InspectorSection(tr("Content"));
    Segments* area = newSegments({{"page", tr("Page")}, {"drawing", tr("Drawing")}, {"selection", tr("Selection")}},
                                 [this](int index) {
                                     m_choice.options.area = index == 0 ? Area::Page : Area::Drawing;
                                     m_choice.isOfSelection = index == kSelectionIndex;
                                     takeContent();
                                 });
    area->findChild<QWidget*>("export-selection")->setEnabled(!m_state.selection.isEmpty());
    section->addRow(tr("Area"), {area});

    m_layers = new QListWidget;
    describe(m_layers, "export-layers", tr("The layers to export"));
    m_layers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_layers->setSelectionMode(QAbstractItemView::NoSelection);
    const std::optional<Selection>& last = m_choice.options.only;
    for (const NodePtr& layer : m_state.document.layers.nodes()) {
        auto* item = new QListWidgetItem(layerName(*layer));
        const bool isChosen = last && !m_choice.isOfSelection ? last->contains(layer->id) : layer->visible;
        item->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
        m_layers->insertItem(0, item);
    }
    m_layers->ensurePolished();
    m_layers->setFixedHeight(m_layers->sizeHintForRow(0) * std::min(m_layers->count(), 4) +
                             2 * m_layers->frameWidth());
    connect(m_layers, &QListWidget::itemChanged, this, [this] {
        takeContent();
        refresh();
    });
    QWidget* layersRow = section->addRow(tr("Layers"), {m_layers});

    auto* color = new PaintPicker("export-background", tr("Background"), PaintPicker::Form::ColorOnly);
    connect(color, &PaintPicker::picked, this, [this](const Paint& paint) {
        m_choice.options.background = std::get<Color>(paint);
        refresh();
    });
    Segments* paper =
        newSegments({{"paper", tr("Page's")}, {"clear", tr("None")}, {"color", tr("Colour")}}, [this](int index) {
            m_choice.options.background =
                std::array<std::optional<Color>, 3>{std::nullopt, kTransparent, kWhite}.at(index);
        });
    section->addRow(tr("Paper"), {paper});
    QWidget* colorRow = section->addRow(tr("Colour"), {color});

    m_refreshers.emplace_back([=, this] {
        area->setCurrent(m_choice.isOfSelection ? kSelectionIndex : static_cast<int>(m_choice.options.area));
        layersRow->setVisible(
            !m_choice.isOfSelection &&
            (m_layers->count() > 1 || m_layers->item(0)->checkState() != Qt::Checked || m_choice.options.only));
        const auto background = m_choice.options.background;
        const bool isColor = background.value_or(kTransparent) != kTransparent;
        paper->setCurrent(isColor ? 2 : static_cast<int>(background.has_value()));
        color->setPaint(background.value_or(kWhite));
        colorRow->setVisible(isColor);
    });
    return section;
}

InspectorSection* ExportDialog::newSizeSection() {
    const auto newField = [this](Sizing sizing, const char* name, const QString& prefix, const QString& label) {
        const bool isSide = sizing == Sizing::Width || sizing == Sizing::Height;
        auto* field = new NumberField(Measure::Number, isSide ? 1 : 1e-3, limits::kLength, prefix);
        describe(field, name, label);
        connect(field, &NumberField::entered, this, [=, this](double value) {
            m_choice.options.size = {sizing, isSide ? std::round(value) : value};
            refresh();
        });
        return m_sizes.at(static_cast<std::size_t>(sizing)) = field;
    };
    auto* section = new InspectorSection(tr("Size"));
    m_trueSize = &section->note();
    m_trueSize->setObjectName("export-true-size");
    const std::array rows{
        section->addRow(tr("Sides"), {newField(Sizing::Width, "export-width", tr("W"), tr("Width in pixels")),
                                      newField(Sizing::Height, "export-height", tr("H"), tr("Height in pixels"))}),
        section->addRow(tr("Density"), {newField(Sizing::Scale, "export-scale", tr("Scale"), tr("Pixels to a px")),
                                        newField(Sizing::Dpi, "export-dpi", tr("dpi"), tr("Pixels to an inch"))})};
    m_refreshers.emplace_back([=, this] {
        for (QWidget* row : rows)
            row->setVisible(m_choice.format->kind == Kind::Pixels);
    });
    return section;
}

QLayout* ExportDialog::newButtons() {
    auto* cancel = new QPushButton(tr("Cancel"));
    m_export = new QPushButton(tr("Export…"));
    describe(cancel, "export-cancel", tr("Cancel (Esc)"));
    describe(m_export, "export-accept", tr("Choose a file and export to it (Enter)"));
    cancel->setAutoDefault(false);
    m_export->setAutoDefault(false); // Or it would stop being the default on losing the focus.
    m_export->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &QDialog::accept);
    QHBoxLayout* row = newRow(nullptr, QMargins() + kPanelMargin);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(m_export);
    return row;
}

void ExportDialog::chooseFormat(const ExportFormat& format, bool areFrames) {
    m_choice.format = &format;
    m_choice.areFrames = areFrames;
    if (m_moves)
        takeContent();
}

void ExportDialog::takeContent() {
    std::vector<NodeId> ticked;
    bool areTheVisible = true;
    for (int row = m_layers->count(); const NodePtr& layer : m_state.document.layers.nodes()) {
        const bool isTicked = m_layers->item(--row)->checkState() == Qt::Checked;
        areTheVisible &= isTicked == layer->visible;
        if (isTicked)
            ticked.push_back(layer->id);
    }
    std::optional<Selection>& only = m_choice.options.only;
    only = m_choice.isOfSelection ? m_state.selection : Selection(std::move(ticked));
    // So that exporting again takes in new layers.
    if (!m_choice.isOfSelection && areTheVisible)
        only.reset();

    ExportOptions content{.area = m_choice.options.area, .only = only};
    m_moves = exportMoves(m_state.document, content);
    if (!m_moves && (m_choice.areFrames || m_choice.format == &exportFormatNamed("APNG"))) {
        m_choice.format = &exportFormatNamed("PNG");
        m_choice.areFrames = false;
    }
    if (m_moves)
        content.time = m_choice.fittedOptions().time;
    // Building the scene of many objects can take long, and so can following them as they collide.
    m_page = resultOfLong(isVisible() ? this : parentWidget(), tr("Preparing the export"), [&] {
                 return m_moves && m_choice.isFilm() ? exportFilmPage(*m_choice.format, m_state.document, content)
                                                     : exportPage(m_state.document, content);
             }).value_or(failure(phrase("Export", "the preparation was cancelled")));
    if (m_page)
        m_page->scene = disposedAfterUse(std::move(m_page->scene));
}

void ExportDialog::refresh() {
    for (const auto& refresher : m_refreshers)
        refresher();
    m_trueSize->clear();
    const Result<> shown = m_page.and_then([this](const VectorPage& page) { return showPage(page); });
    if (shown)
        m_export->setEnabled(true);
    else
        refuse(shown.error());
}

void ExportDialog::refuse(const Error& error) {
    m_preview->showProblem(tr("This cannot be exported: %1.").arg(translated(error)));
    m_export->setEnabled(false);
}

Result<> ExportDialog::showPage(VectorPage page) {
    const ExportOptions options = m_choice.fittedOptions();
    page.scale = exportScale(options.size, page.area);
    page.paper = options.background.value_or(page.paper);
    if (!m_choice.format->hasAlpha)
        page.paper = onWhite(page.paper);
    const auto millimetres = [](double px) {
        return spelled(std::round(px / kPxPerInch * 254) / 10, Measure::Number);
    };
    m_trueSize->setText(tr("%1 × %2 mm").arg(millimetres(page.area.width()), millimetres(page.area.height())));
    if (m_choice.format->kind == Kind::Vectors) {
        m_preview->showPage(page, page.area, false);
        return {};
    }
    const Result<Rect> pixels = exportPixels(page, options);
    const Vec2 size = pixels ? pixels->size() : page.area.size() * page.scale;
    const std::array values{page.scale, page.scale * kPxPerInch, std::round(size.x), std::round(size.y)};
    for (std::size_t i = 0; i < values.size(); ++i)
        m_sizes.at(i)->setValue(values.at(i));
    const ExportColors colors = exportColors(*m_choice.format, m_state.document);
    return checkReduction(colors.reduction, *colors.palette).and_then([&] {
        return pixels.transform([&](const Rect& shown) { m_preview->showPage(page, shown, true, colors); });
    });
}

} // namespace burin
