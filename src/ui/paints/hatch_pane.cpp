#include "document/wording.h"
#include "ui/controls/swatch.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/paints/paint_pane.h"

#include <QCoreApplication>

namespace burin {
namespace {

class HatchPane : public PaintPane {
    Q_DECLARE_TR_FUNCTIONS(HatchPane)
public:
    explicit HatchPane(const PaintTarget& paintTarget) : PaintPane(paintTarget) {
        Swatch* preview = newPreview(tr("Hatch presets"));
        connect(preview, &Swatch::clicked, this, [this, preview] {
            PaintGallery* gallery = target().newGallery(preview, 4);
            addHatchPresets(*gallery, target(), first());
            gallery->present();
        });
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(kGap);
        grid->setVerticalSpacing(kPaneSpacing);
        grid->setColumnStretch(1, 1);
        grid->setColumnStretch(2, 1);
        grid->addWidget(preview, 0, 0, 2, 1);
        grid->addWidget(newNumber("angle", tr("Angle, anticlockwise"), tr("Angle"), Measure::Angle, ranges::kTurn,
                                  partOf<Hatch, &Hatch::angle, &Angle::degrees>),
                        0, 1);
        grid->addWidget(newNumber("gap", tr("Gap, from the middle of one line to the middle of the next"),
                                  tr("Gap"), Measure::Length, ranges::kSize, partOf<Hatch, &Hatch::gap>),
                        0, 2);
        grid->addWidget(newNumber("line", tr("Line width"), tr("Line"), Measure::Length, ranges::kLength,
                                  partOf<Hatch, &Hatch::lineWidth>),
                        1, 1);
        QHBoxLayout* rest = newRow(nullptr, {}, 1);
        grid->addLayout(rest, 1, 2);
        rest->addWidget(newColor("color", tr("Colour of the lines"), partOf<Hatch, &Hatch::color>));
        rest->addWidget(newColor("background", tr("Background"), partOf<Hatch, &Hatch::background>));
        QWidget* crossed = newToggle("crossed", tr("Cross"), partOf<Hatch, &Hatch::crossed>);
        crossed->setStyleSheet("QCheckBox { font-size: 11px; spacing: 2px; }");
        rest->addWidget(crossed, 1);
    }
};

} // namespace

PaintPane* newHatchPane(const PaintTarget& target) { return new HatchPane(target); }

void addHatchPresets(PaintGallery& gallery, const PaintTarget& target, const Paint& shown) {
    gallery.addHeading(PaintPane::tr("Hatches"));
    for (const auto& [name, hatch] : hatchPresets())
        gallery.add(target.entry("hatch-" + toQt(name.key), translated(name.label), shown, adopting(hatch)));
}

} // namespace burin
