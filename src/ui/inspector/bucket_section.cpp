#include "ui/inspector/bucket_section.h"

#include "base/limits.h"
#include "editor/bucket/bucket_tool.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/paints/paint_picker.h"

namespace burin {

using Source = BucketOptions::Source;

BucketSection::BucketSection(Editor& editor) : InspectorSection(tr("Bucket")), m_editor(editor) {
    setObjectName("bucketSection");
    addSourceRows();
    addPixelRows();
    connect(&editor, &Editor::settled, this, &BucketSection::refresh);
    hide();
}

void BucketSection::addSourceRows() {
    auto* source = new Segments;
    source->add("bucket-automatic", tr("Auto"));
    source->add("bucket-geometry", tr("Shapes"));
    source->add("bucket-pixels", tr("Pixels"));
    connect(source, &Segments::chosen, this, [this](int index) {
        change([index](BucketOptions& options) { options.source = static_cast<Source>(index); });
    });
    addRow(tr("Follow"), {source});

    auto* gap = new NumberField(Measure::Length, 0, limits::kBucketGap);
    describe(gap, "bucket-gap", tr("The widest gap between lines that a fill does not leak through"));
    connect(gap, &NumberField::entered, this,
            [this](double value) { change([value](BucketOptions& options) { options.gap = value; }); });
    QWidget* gapRow = addRow(tr("Close gaps"), {gap});

    m_displays.emplace_back([=, this](const BucketOptions& options) {
        const Document& document = m_editor.document();
        source->setCurrent(static_cast<int>(options.source));
        gap->setUnits(document.units);
        gap->setValue(options.gap);
        gapRow->setVisible(options.source == Source::Geometry || (options.source == Source::Automatic &&
                                                                  document.smoothing.method != Antialiasing::None));
    });
}

void BucketSection::addPixelRows() {
    auto* method = new Segments;
    method->add("bucket-flood", tr("Flood"));
    method->add("bucket-boundary", tr("Boundary"));
    connect(method, &Segments::chosen, this, [this](int index) {
        change([index](BucketOptions& options) { options.stopsAtBoundary = index == 1; });
    });
    QWidget* methodRow = addRow(tr("On pixels"), {method});

    auto* boundary = new PaintPicker("bucket-limit", tr("Boundary"), PaintPicker::Form::ColorOnly);
    connect(boundary, &PaintPicker::picked, this, [this](const Paint& paint) {
        change([&](BucketOptions& options) { options.boundary = std::get<Color>(paint); });
    });
    QWidget* boundaryRow = addRow(tr("Up to"), {boundary});

    auto* tolerance = new NumberField(Measure::Fraction, 0, 1);
    describe(tolerance, "bucket-tolerance", tr("How far a colour may differ and still count as the same"));
    connect(tolerance, &NumberField::entered, this,
            [this](double value) { change([value](BucketOptions& options) { options.tolerance = value; }); });
    QWidget* toleranceRow = addRow(tr("Tolerance"), {tolerance});

    auto* neighbors = new Segments;
    neighbors->add("bucket-four", tr("4 ways"));
    neighbors->add("bucket-eight", tr("8 ways"));
    connect(neighbors, &Segments::chosen, this, [this](int index) {
        change([index](BucketOptions& options) { options.crossesCorners = index == 1; });
    });
    QWidget* neighborRow = addRow(tr("Spread"), {neighbors});

    m_displays.emplace_back([=](const BucketOptions& options) {
        method->setCurrent(options.stopsAtBoundary ? 1 : 0);
        boundary->setPaint(options.boundary);
        tolerance->setValue(options.tolerance);
        neighbors->setCurrent(options.crossesCorners ? 1 : 0);
        const bool applies = options.source != Source::Geometry;
        for (QWidget* row : {methodRow, toleranceRow, neighborRow})
            row->setVisible(applies);
        boundaryRow->setVisible(applies && options.stopsAtBoundary);
    });
}

void BucketSection::change(const std::function<void(BucketOptions&)>& edit) {
    if (BucketTool* bucket = bucketInHand(m_editor)) {
        BucketOptions options = bucket->options();
        edit(options);
        bucket->setOptions(options);
    }
}

void BucketSection::refresh() {
    const BucketTool* bucket = bucketInHand(m_editor);
    setVisible(bucket != nullptr);
    if (!bucket)
        return;
    for (const auto& display : m_displays)
        display(bucket->options());
}

} // namespace burin
