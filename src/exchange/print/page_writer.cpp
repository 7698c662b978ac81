#include "exchange/print/page_writer.h"

#include "base/limits.h"
#include "exchange/portable/portable_page.h"
#include "exchange/print/flattening.h"
#include "storage/refusal.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>

namespace burin {
namespace {

using namespace print;

constexpr double kPointsPerPx = 0.75;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) {
    try {
        static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

/// In points.
Vec2 sizeOf(const VectorPage& page) {
    const Vec2 size = page.area.size() * page.scale;
    const bool isAllowed =
        size.x > 0 && size.y > 0 && size.x <= limits::kPrintedSide && size.y <= limits::kPrintedSide;
    if (!isAllowed)
        throw Refusal(
            {phrase("Export", "a page's sides must be greater than zero and at most %1 px"), limits::kPrintedSide});
    return size * kPointsPerPx;
}

Place placeOf(const VectorPage& page) {
    return Place::ofScene(Transform::scaling(kPointsPerPx) * pageTransformOf(page), Rect::at({}, sizeOf(page)),
                          kPointsPerPx);
}

void finish(const Context& cairo, const Surface& surface) {
    cairo_show_page(cairo.get());
    check(cairo_status(cairo.get()));
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
}

/// Puts `lines` in the place of the first line that starts with `key`.
void replaceLine(QByteArray& eps, const QByteArray& key, const QString& lines) {
    if (const qsizetype at = eps.indexOf('\n' + key); at >= 0)
        eps.replace(at + 1, eps.indexOf('\n', at + 1) - at, lines.toLatin1());
}

} // namespace

Result<QByteArray> writePdf(const VectorPage& given) {
    return guarded({}, [&] {
        const Vec2 size = sizeOf(given);
        const VectorPage page = portable(given);
        QByteArray pdf;
        Painter painter(page.smoothing, true);
        const Surface surface(cairo_pdf_surface_create_for_stream(append, &pdf, size.x, size.y));
        cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_5);
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Burin");
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
        const Context cairo(cairo_create(surface.get()));
        setColor(cairo.get(), page.paper);
        cairo_paint(cairo.get());
        painter.draw(cairo.get(), *page.scene, placeOf(page));
        finish(cairo, surface);
        return pdf;
    });
}

Result<QByteArray> writeEps(const VectorPage& given) {
    return guarded({}, [&] {
        const Vec2 size = sizeOf(given);
        const VectorPage page = portable(given);
        const Vec2 whole{std::ceil(size.x), std::ceil(size.y)};
        QByteArray eps;
        Painter painter(page.smoothing, false);
        const Surface surface(cairo_ps_surface_create_for_stream(append, &eps, whole.x, whole.y));
        cairo_ps_surface_set_eps(surface.get(), true);
        const Context cairo(cairo_create(surface.get()));
        // PostScript's origin is at the bottom, so that is where a page of fractional height must lie.
        Place place = placeOf(page);
        const Transform down = Transform::translation({0, whole.y - size.y});
        place = Place::ofScene(down * place.toSurface, down(place.visible), place.pixel);
        cairo_rectangle(cairo.get(), 0, down.f, size.x, size.y);
        cairo_clip(cairo.get());
        drawFlattened(cairo.get(), painter, page, place);
        finish(cairo, surface);

        const auto box = [](Vec2 v) {
            return QString("BoundingBox: 0 0 %1 %2\n").arg(v.x, 0, 'g', 10).arg(v.y, 0, 'g', 10);
        };
        replaceLine(eps, "%%CreationDate", {});
        replaceLine(eps, "%%BoundingBox", "%%" + box(whole) + "%%HiRes" + box(size));
        replaceLine(eps, "%%PageBoundingBox", "%%Page" + box(whole));
        return eps;
    });
}

} // namespace burin
