#include "editor/placing.h"

#include "document/reshape.h"
#include "scene/build.h"
#include "scene/query.h"

namespace burin {
namespace {

Point cornerFor(Vec2 size, const Page& page, Point center) {
    const auto kept = [](double middle, double side, double room) {
        return side <= room ? std::clamp(middle, side / 2, room - side / 2) : middle;
    };
    if (page.rect().contains(center))
        center = {kept(center.x, size.x, page.size.x), kept(center.y, size.y, page.size.y)};
    return {std::round(center.x - size.x / 2), std::round(center.y - size.y / 2)};
}

} // namespace

Node placedImage(const Shared<ImageFile>& file, const Page& page, Point center) {
    const Vec2 natural{1.0 * file->pixels->width, 1.0 * file->pixels->height};
    const Vec2 size = natural * std::min({1.0, page.size.x / natural.x, page.size.y / natural.y});
    return {.content = Rectangle{Rect::at(cornerFor(size, page, center), size)},
            .style = Style{.fill = {ImagePaint{file}}}};
}

Node placedModel(const Document& source, const Page& page, Point center) {
    const Vec2 frame = source.page.size;
    const double scale = std::min(page.size.x / frame.x, page.size.y / frame.y) / 2;
    const Vec2 shift = cornerFor(frame * scale, page, center) - Point{};
    return reshaped(*source.layers[0]->children()[0], {},
                    Transform::translation(shift) * Transform::scaling(scale));
}

Node placedDrawing(const Document& source, bool keepsToItsPage, const Page& page, Point center) {
    // A lone layer that adds nothing needs no group of its own.
    const Node& first = *source.layers[0];
    const Node bare{.content = Group{first.children()}, .name = first.name, .id = first.id};
    Group group{source.layers.size() == 1 && first == bare ? first.children() : source.layers};

    Rect box = scene::inkBounds(*scene::build(source));
    constexpr double kUnseenOverhang = 0.01;
    if (keepsToItsPage && !box.isNull() && !source.page.rect().inflated(kUnseenOverhang).contains(box)) {
        group.clip = Clip{Path::rectangle(source.page.rect())};
        box = box.intersected(source.page.rect());
    }
    if (box.isNull())
        box = source.page.rect();
    const Vec2 shift = cornerFor(box.size(), page, center) - box.topLeft();
    return {.content = std::move(group),
            .transform = Transform::translation({std::round(shift.x), std::round(shift.y)})};
}

} // namespace burin
