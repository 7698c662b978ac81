#include "exchange/obj/reader.h"

#include "document/edit.h"
#include "document/solid.h"
#include "exchange/obj/materials.h"
#include "exchange/obj/surface.h"

#include <QFileInfo>

namespace burin::obj {
namespace {

constexpr Turn kThreeQuarters{.yaw = Angle{-35}, .pitch = Angle{25}};
constexpr double kShareOfPage = 0.9;

Node framed(Solid solid, const Polyhedron& surface, const Page& page) {
    const Transform3 turn = solid.turn.transform();
    Rect seen;
    for (const Float3& position : surface.positions) {
        const Vec3 turned = turn(widened(position));
        const Point point{turned.x, -turned.y};
        seen = seen.united(Rect::spanning(point, point));
    }
    const double scale = kShareOfPage / std::max(seen.width() / page.size.x, seen.height() / page.size.y);
    const Point center = page.rect().center() - (seen.center() - Point{}) * scale;
    const Vec3 reach = reachOf(surface.positions) * scale;
    const Vec2 half{reach.x, reach.y};
    return {.content = Rectangle{Rect::at(center - half, half * 2)},
            .style = Style{.fill = {kPlainColor}},
            .solid = std::move(solid)};
}

} // namespace

Opened read(const QByteArray& bytes, const QString& path) {
    Warnings warnings;
    Geometry geometry = readGeometry(bytes, warnings);
    Materials materials = readMaterials(geometry, path, warnings);

    Solid solid{.form = SolidForm::Model, .turn = kThreeQuarters};
    if (std::ranges::all_of(geometry.smoothingGroups, [](std::uint32_t group) { return group == Geometry::kFlat; }))
        solid.crease = Angle{0};
    const Shared<Model> model =
        Model{finishedSurface(std::move(geometry), materials.mappings), std::move(materials.looks)};
    solid.model = model;

    Document document = newDocument();
    document.page.color = kTransparent;
    Node node = framed(std::move(solid), model->surface, document.page);
    node.name = QFileInfo(path).fileName();
    return {inserted(document, document.layers[0]->id, std::array{share(std::move(node))}), warnings.all(),
            materials.textureFiles};
}

} // namespace burin::obj
