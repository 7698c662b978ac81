#include "exchange/print/cairo_support.h"

#include "render/renderer.h"
#include "storage/refusal.h"

namespace burin::print {

void check(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY)
        throw std::bad_alloc();
    if (status != CAIRO_STATUS_SUCCESS)
        throw Refusal(
            {phrase("Export", "the page cannot be written: %1"), QString(cairo_status_to_string(status))});
}

Rect Place::shown(const Rect& bounds) const {
    return toSurface(bounds).inflated(kInkMargin * pixel).intersected(visible);
}

void setColor(cairo_t* cairo, Color color) {
    cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0);
}

void setSource(cairo_t* cairo, const Source& source, const Transform& toSurface) {
    const cairo_matrix_t matrix = matrixOf(inverseOf(toSurface));
    cairo_pattern_set_matrix(source.get(), &matrix);
    cairo_set_source(cairo, source.get());
}

} // namespace burin::print
