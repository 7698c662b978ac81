#include "ui/files/printing.h"

#include "base/limits.h"
#include "base/progress.h"
#include "exchange/export.h"
#include "render/renderer.h"
#include "storage/refusal.h"
#include "ui/conversions.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace burin {
namespace {

constexpr int kBandHeight = 512;

/// Paper sizes are rounded to whole points, so a page may be this much larger and still be of the same size.
constexpr double kSlackInInches = 1.0 / 72;

} // namespace

Result<Printout> Printout::draw(const VectorPage& page, const QPageLayout& paper, int dpi) {
    const double scale = dpi / kPxPerInch;
    const Vec2 size = page.area.size() * scale;
    const QRect whole = paper.fullRectPixels(dpi);
    const bool fits = std::max(size.x - whole.width(), size.y - whole.height()) <= kSlackInInches * dpi;
    const QRect room = fits ? whole : whole.marginsRemoved(paper.marginsPixels(dpi));
    const double across = fits ? 1 : std::ceil(size.x / std::max(room.width(), 1));
    const double down = fits ? 1 : std::ceil(size.y / std::max(room.height(), 1));
    if (across * down > limits::kPrintedSheets)
        return failure(
            {phrase("Print", "the page would take more than the limit of %1 sheets"), limits::kPrintedSheets});

    // In the pixels of all the sheets' rooms, laid edge to edge.
    const QRect placed(qRound((across * room.width() - size.x) / 2), qRound((down * room.height() - size.y) / 2),
                       qCeil(size.x), qCeil(size.y));
    return guarded({}, [&] {
        Printout printout;
        Renderer renderer;
        const Stage stage(across * placed.height());
        for (int sheet = 0; sheet < across * down; ++sheet) {
            const QPoint corner(sheet % qRound(across) * room.width(), sheet / qRound(across) * room.height());
            const QRect part = placed & QRect(corner, room.size());
            Sheet& bands = printout.m_sheets.emplace_back();
            for (int top = part.top(); top <= part.bottom(); top += kBandHeight) {
                const QRect band = part & QRect(part.left(), top, part.width(), kBandHeight);
                const Vec2 shift = fromQt(placed.topLeft()) - fromQt(band.topLeft());
                const View view{.transform = Transform::translation(shift) * Transform::scaling(scale) *
                                             Transform::translation(Point{} - page.area.topLeft()),
                                .smoothing = {.isLinear = page.smoothing.isLinear},
                                .paper = onWhite(page.paper)};
                QImage image(band.size(), QImage::Format_ARGB32_Premultiplied);
                if (image.isNull())
                    throw std::bad_alloc();
                renderer.draw(*page.scene, view, image);
                bands.push_back({band.translated(room.topLeft() - corner),
                                 qCompress(image.constBits(), image.sizeInBytes(), 1)});
                stage.advance(band.height());
            }
        }
        return printout;
    });
}

bool Printout::sendTo(QPagedPaintDevice& printer) const {
    QPainter painter;
    if (!painter.begin(&printer))
        return false;
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (const Sheet& sheet : m_sheets) {
        if (&sheet != m_sheets.data())
            printer.newPage();
        for (const auto& [place, packed] : sheet) {
            const QByteArray pixels = qUncompress(packed);
            painter.drawImage(place, QImage(reinterpret_cast<const uchar*>(pixels.constData()), place.width(),
                                            place.height(), QImage::Format_RGB32));
        }
    }
    return painter.end();
}

} // namespace burin
