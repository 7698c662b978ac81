#include "exchange/portable/solid_ink.h"

#include "base/progress.h"
#include "geometry/clip.h"
#include "mesh/inking.h"
#include "scene/solid_projection.h"

#include <set>

namespace burin::portability {
namespace {

/// On the picture. Its ends may be alike.
struct Stretch {
    std::array<Point, 2> ends;
    std::array<double, 2> depths{};

    Point at(double t) const { return lerp(ends[0], ends[1], t); }
};

/// Empty where its end is not past its beginning.
Interval hiddenPartOf(const Stretch& line, const SolidView::Shard& shard, const SolidView& view) {
    Interval hidden{0, 1};
    const auto keepWherePositive = [&](double first, double last) {
        if (first <= 0 && last <= 0)
            hidden.end = 0;
        else if (first < 0)
            hidden.begin = std::max(hidden.begin, first / (first - last));
        else if (last < 0)
            hidden.end = std::min(hidden.end, first / (first - last));
    };
    const auto [from, to] = line.ends;
    for (std::size_t i = 0, last = 2; i < 3; last = i++) {
        const Vec2 side = normalized(shard.corners[i] - shard.corners[last]);
        keepWherePositive(cross(side, from - shard.corners[i]) + view.slack,
                          cross(side, to - shard.corners[i]) + view.slack);
    }
    // That widening reaches a little way up a steep face.
    const double slack = view.depthSlack + 2 * view.slack * length(shard.slope);
    keepWherePositive(shard.depthAt(from) - line.depths[0] - slack, shard.depthAt(to) - line.depths[1] - slack);
    return hidden;
}

/// The parts of `line` that no face is in front of, other than a translucent one.
std::vector<Interval> visiblePartsOf(const Stretch& line, const SolidView& view) {
    std::vector<Interval> hidden{{1, 1}};
    view.tree.forEachTouching(boundsOf(line.ends).inflated(view.slack), [&](std::size_t index) {
        const SolidView::Shard& shard = view.shards[index];
        if (view.faces[shard.face].layer == SolidView::Layer::Translucent)
            return;
        if (const Interval part = hiddenPartOf(line, shard, view); part.begin < part.end)
            hidden.push_back(part);
    });
    std::ranges::sort(hidden, {}, &Interval::begin);
    // The slack leaves a speck where a hidden line starts from a visible corner.
    const double speck = std::min(0.5, 100 * view.depthSlack / distance(line.ends[0], line.ends[1]));
    std::vector<Interval> visible;
    double reached = 0;
    for (const Interval& part : hidden) {
        if (part.begin - reached > speck)
            visible.push_back({reached, part.begin});
        reached = std::max(reached, part.end);
    }
    return visible;
}

/// Calls `use(from, to, isRear)` with each edge or point that the pipeline inks, in the viewer's space.
void forEachInked(const mesh::World& world, const mesh::Body& body, auto use) {
    const mesh::Mesh& mesh = *body.mesh;
    const auto at = [&](std::uint32_t vertex) { return body.transform(widened(mesh.vertices[vertex].position)); };
    if (body.look == SolidLook::Points) {
        std::set<Float3> met;
        for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i) {
            if (met.insert(mesh.vertices[i].position).second)
                use(at(i), at(i), false);
        }
        return;
    }
    using enum mesh::Inking::Place;
    const mesh::Inking inking(world, body);
    for (const mesh::Mesh::Edge& edge : mesh.edges) {
        if (const mesh::Inking::Place place = inking.placeOf(edge); place != Nowhere)
            use(at(edge.vertices[0]), at(edge.vertices[1]), place == Rear && body.look == SolidLook::Faces);
    }
}

void addItem(std::vector<scene::ItemPtr>& items, Path path, const mesh::Body& body) {
    if (path.isEmpty())
        return;
    scene::Shape shape{std::move(path), FillRule::NonZero, body.ink.color};
    if (body.look != SolidLook::Points)
        shape.region = StrokeStyle{
            .width = body.ink.width, .cap = Cap::Round, .join = Join::Round, .isHairline = body.ink.width == 0};
    items.push_back(scene::share({std::move(shape)}));
}

} // namespace

SolidInk::SolidInk(const mesh::World& world, const SolidView& view) {
    for (const mesh::Body& body : world.bodies) {
        if (body.ink.color.alpha == 0)
            continue;
        Path rearPath;
        Path frontPath;
        forEachInked(world, body, [&](Vec3 from, Vec3 to, bool isRear) {
            stopIfCancelled();
            const std::vector<Vec3> seen = scene::withinSight(world, std::array{from, to});
            if (seen.empty())
                return;
            const Vec3 a = seen.end()[-2];
            const Vec3 b = seen.back();
            const Stretch line{{world.project(a), world.project(b)},
                               {a.z / world.weightAt(a), b.z / world.weightAt(b)}};
            Path& path = isRear ? rearPath : frontPath;
            for (const auto [begin, end] : visiblePartsOf(line, view)) {
                if (body.look == SolidLook::Points)
                    path.add(Path::ellipse(line.ends[0], Vec2{body.ink.width, body.ink.width} / 2));
                else
                    path.add(Path::polyline(std::array{line.at(begin), line.at(end)}, false));
            }
        });
        addItem(rear, std::move(rearPath), body);
        addItem(front, std::move(frontPath), body);
    }
}

} // namespace burin::portability
