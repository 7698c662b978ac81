#include "editor/camera.h"

namespace burin {

Camera Camera::fitting(const Rect& area, Vec2 size) {
    constexpr double kMargin = 40;
    const auto zoomFor = [](double room, double length) { return std::max(room - 2 * kMargin, 1.0) / length; };
    double zoom =
        std::clamp(std::min(zoomFor(size.x, area.width()), zoomFor(size.y, area.height())), kLeastZoom, kMostZoom);
    // A little room is worth less than seeing the pixels that an export will have.
    if (zoom < 1.2 && area.width() + kMargin / 2 <= size.x && area.height() + kMargin / 2 <= size.y)
        zoom = 1;
    const Vec2 offset = size / 2 - (area.center() - Point{}) * zoom;
    return {zoom, {std::round(offset.x), std::round(offset.y)}};
}

Camera Camera::zoomedTo(double wanted, Point pivot) const {
    const double next = std::clamp(wanted, kLeastZoom, kMostZoom);
    const Vec2 toPivot = pivot - Point{};
    return {next, toPivot + (offset - toPivot) * (next / zoom)};
}

Transform Camera::toPixels(double pixelRatio) const {
    // On a whole step of the mouse as well as a whole pixel, so that at 100% it can point at whole coordinates.
    const auto whole = [&](double length) { return std::round(std::round(length) * pixelRatio); };
    return Transform::translation({whole(offset.x), whole(offset.y)}) * Transform::scaling(zoom * pixelRatio);
}

} // namespace burin
