#include "ui/controls/swatch.h"
#include "ui/files/dialogs.h"
#include "ui/files/importing.h"
#include "ui/paints/paint_pane.h"

#include <QCoreApplication>

namespace burin {
namespace {

constexpr auto kFit = partOf<ImagePaint, &ImagePaint::fit>;

class ImagePane : public PaintPane {
    Q_DECLARE_TR_FUNCTIONS(ImagePane)
public:
    explicit ImagePane(const PaintTarget& paintTarget) : PaintPane(paintTarget) {
        Swatch* preview = newPreview(tr("Choose another image…"));
        connect(preview, &Swatch::clicked, this, [this] { chooseImage(this, target()); });
        QLabel* size = newLabel();
        size->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        size->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

        QVBoxLayout* column = newColumn(this, {}, kPaneSpacing);
        QHBoxLayout* top = newRow();
        QVBoxLayout* beside = newColumn(nullptr, {}, kPaneSpacing);
        QHBoxLayout* sampling = newRow();
        column->addLayout(top);
        top->addWidget(preview);
        top->addLayout(beside, 1);
        beside->addWidget(newChoice<ImagePaint::Fit>("fit-", kFit));
        beside->addLayout(sampling, 1);
        sampling->addWidget(newToggle("smooth", tr("Smooth"), partOf<ImagePaint, &ImagePaint::isSmooth>));
        sampling->addWidget(size, 1);
        QWidget* tiling = newTiling(partOf<ImagePaint, &ImagePaint::tiling>);
        column->addWidget(tiling);
        PaintPane* key = newKeyPane(paintTarget);
        column->addWidget(key);

        onDisplay([this, size, tiling, key] {
            key->display(paints());
            const auto file = read<Shared<ImageFile>>(partOf<ImagePaint, &ImagePaint::file>);
            const Pixmap& pixels = *(*file.value)->pixels;
            size->setText(file.mixed ? tr("Mixed") : tr("%L1 × %L2 pixels").arg(pixels.width).arg(pixels.height));
            const auto fit = read<ImagePaint::Fit>(kFit);
            tiling->setVisible(fit.mixed || fit.is(ImagePaint::Fit::Repeat));
        });
    }
};

} // namespace

PaintPane* newImagePane(const PaintTarget& target) { return new ImagePane(target); }

void chooseImage(QWidget* parent, const PaintTarget& target) {
    const auto path = askWhichImage(parent->window(), {});
    if (const auto file = path ? loadImage(target.editor, *path) : std::nullopt) {
        auto image = std::get<ImagePaint>(exampleOf(PaintKind::Image));
        image.file = *file;
        target.commit(adopting(image), 0);
    }
}

} // namespace burin
