#include "editor/camera.h"
#include "base/limits.h"

namespace burin {

Camera Camera::fitting(const Rect& area, Vec2 size) {
    // A file can hold an object at any distance, but the pointer must stay where numbers still work.
    const auto near = [](double at) { return std::fmin(std::fmax(at, -limits::kFarthest), limits::kFarthest); };
    const Rect shown{near(area.left), near(area.top), near(area.right), near(area.bottom)};
    constexpr double kMargin = 40;
    const auto zoomFor = [](double room, double length) { return std::max(room - 2 * kMargin, 1.0) / length; };
    double zoom = std::clamp(std::min(zoomFor(size.x, shown.width()), zoomFor(size.y, shown.height())), kLeastZoom,
                             kMostZoom);
    // A little room is worth less than seeing the pixels that an export will have.
    if (zoom < 1.2 && shown.width() + kMargin / 2 <= size.x && shown.height() + kMargin / 2 <= size.y)
        zoom = 1;
    const Vec2 offset = size / 2 - (shown.center() - Point{}) * zoom;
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
