#include "exchange/portable/solid_faces.h"

#include "base/progress.h"
#include "geometry/clipping.h"
#include "geometry/hull.h"
#include "mesh/forms/triangulation.h"

namespace burin::portability {
namespace {

void add(Polygons& polygons, std::span<const Point> contour) {
    polygons.points.append_range(contour);
    polygons.endContour();
}

/// Without the corners that lie on a straight line, to within `slack`, and so without slivers.
Polygons tidied(const Polygons& polygons, double slack) {
    const auto isStraight = [&](Point a, Point b, Point c) {
        return std::abs(cross(b - a, c - b)) <= slack * std::max(distance(a, b), distance(b, c));
    };
    Polygons tidy;
    polygons.forEachContour([&](std::span<const Point> contour) {
        std::vector<Point> all;
        for (const Point point : contour) {
            while (all.size() > 1 && isStraight(all.end()[-2], all.back(), point))
                all.pop_back();
            all.push_back(point);
        }
        std::span<const Point> kept = all;
        while (kept.size() > 2) {
            if (isStraight(kept.end()[-2], kept.back(), kept[0]))
                kept = kept.first(kept.size() - 1);
            else if (isStraight(kept.back(), kept[0], kept[1]))
                kept = kept.subspan(1);
            else
                break;
        }
        add(tidy, kept);
    });
    return tidy;
}

Polygons regionOf(const SolidView& view, const OrderedFace& face) {
    std::array<FilledPolygons, 2> operands;
    // Rounding would leave threads between exact cuts, and some readers draw a thread a whole pixel wide.
    for (const Convex& cut : face.cuts) {
        Convex grown;
        for (const Point point : cut)
            grown.append_range(Rect::spanning(point, point).inflated(view.slack / 8).corners());
        add(operands[1].polygons, convexHull(std::move(grown)));
    }
    for (const std::size_t shard : view.faces[face.face].shards)
        add(operands[0].polygons, view.shards[shard].corners);
    return tidied(clipped(SetOperation::Difference, operands), view.slack);
}

/// What the opaque faces paint, as triangles.
class Cover {
public:
    Cover(const std::vector<Polygons>& regions, std::size_t opaque) {
        std::vector<Rect> boxes;
        for (std::size_t turn = 0; turn < opaque; ++turn) {
            std::vector<Point> ring;
            regions[turn].forEachContour([&](std::span<const Point> contour) {
                ring.append_range(contour);
                ring.insert(ring.end(), {contour[0], ring[0]});
            });
            for (const auto& [a, b, c] : mesh::triangulated(ring)) {
                m_triangles.push_back({{ring[a], ring[b], ring[c]}, turn});
                boxes.push_back(boundsOf(m_triangles.back().corners));
            }
        }
        m_tree = BoxTree(boxes);
    }

    /// With what is painted after `turn` within `lap` of it.
    Polygons widened(const Polygons& region, std::size_t turn, double lap, double slack) const {
        FilledPolygons all{region};
        region.forEachContour([&](std::span<const Point> contour) {
            for (std::size_t i = 0, last = contour.size() - 1; i < contour.size(); last = i++) {
                const Vec2 along = normalized(contour[i] - contour[last]);
                const Point from = contour[last] - along * lap;
                const Point to = contour[i] + along * lap;
                // It starts a little inside, so that rounding leaves no gap.
                const Vec2 inner = perpendicular(along) * (slack / 2);
                const Vec2 outer = perpendicular(along) * -lap;
                const std::array strip{from + outer, to + outer, to + inner, from + inner};
                m_tree.forEachTouching(boundsOf(strip), [&](std::size_t index) {
                    if (m_triangles[index].turn > turn)
                        add(all.polygons, overlapOf(strip, m_triangles[index].corners, slack));
                });
            }
        });
        return tidied(clipped(SetOperation::Union, {&all, 1}), slack);
    }

private:
    struct Triangle {
        std::array<Point, 3> corners;
        std::size_t turn = 0; ///< Of its face, in the order of painting.
    };

    std::vector<Triangle> m_triangles;
    BoxTree m_tree{{}};
};

} // namespace

std::vector<Path> outlinesOf(const SolidView& view, const std::vector<OrderedFace>& faces, double lap) {
    std::vector<Polygons> regions;
    std::size_t opaque = 0;
    for (const OrderedFace& face : faces) {
        stopIfCancelled();
        regions.push_back(regionOf(view, face));
        opaque += view.faces[face.face].layer == SolidView::Layer::Opaque ? 1 : 0;
    }
    const Cover cover(regions, opaque);
    std::vector<Path> paths(faces.size());
    for (std::size_t turn = 0; turn < faces.size(); ++turn) {
        stopIfCancelled();
        Polygons& region = regions[turn];
        // A tiny face would otherwise reach under very many.
        if (turn < opaque)
            region = cover.widened(region, turn, std::min(lap, length(region.bounds().size())), view.slack);
        region.forEachContour(
            [&](std::span<const Point> contour) { paths[turn].add(Path::polyline(contour, true)); });
    }
    return paths;
}

} // namespace burin::portability
