#include "mesh/culling.h"

#include "mesh/clipping.h"
#include "mesh/ink.h"
#include "mesh/inking.h"

namespace burin::mesh {
namespace {

void forEachRow(const PixelRect& pixels, const PixelRect& area, auto&& use) {
    if (pixels.right > area.left - kBlockWidth && pixels.left < area.right + kBlockWidth)
        forEachBlock(pixels.top, pixels.bottom, area.top, area.bottom, kBlockHeight, use);
}

} // namespace

void cullTriangles(const Setting& setting, const Batch& batch, const PlacedBody& placed, std::span<Row> rows) {
    const Body& body = *placed.body;
    const bool isMirrored = (body.transform.determinant() < 0) != (setting.sight.toPixels.determinant() < 0);
    const auto keep = [&](std::uint32_t triangle, Corner a, Corner b, Corner c) {
        const std::int64_t clockwise =
            std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
        const bool showsBack = (clockwise > 0) != isMirrored;
        if (clockwise == 0 || (showsBack && placed.culls))
            return;
        if (clockwise < 0)
            std::swap(b, c);
        const Piece piece{{a.x, b.x, c.x}, {a.y, b.y, c.y}, triangle, batch.body & 0x7fffffff, showsBack};
        forEachRow(piece.pixels(setting.grid), setting.area, [&](int row) { rows[row].pieces.push_back(piece); });
    };

    const ViewVolume volume(setting.sight.frame);
    // Rounding can leave a point that was cut from a vast triangle a little outside.
    const auto corner = [&, within = Rect::of(setting.sight.frame).inflated(3)](const ClipPoint& point) {
        const Point pixel = point.pixel();
        return snapped({std::fmin(std::fmax(pixel.x, within.left), within.right),
                        std::fmin(std::fmax(pixel.y, within.top), within.bottom)},
                       setting.grid);
    };
    std::vector<ClipPoint> polygon;
    for (std::uint32_t triangle = batch.begin; triangle < batch.end; ++triangle) {
        const auto [i, j, k] = body.mesh->triangles[triangle].vertices;
        const Corner& a = placed.corners[i];
        const Corner& b = placed.corners[j];
        const Corner& c = placed.corners[k];
        if ((a.outside | b.outside | c.outside) == 0) {
            keep(triangle, a, b, c);
        } else if ((a.outside & b.outside & c.outside) == 0) {
            polygon = {placed.vertices[i].clip, placed.vertices[j].clip, placed.vertices[k].clip};
            volume.clip(polygon);
            for (std::size_t last = 2; last < polygon.size(); ++last)
                keep(triangle, corner(polygon[0]), corner(polygon[last - 1]), corner(polygon[last]));
        }
    }
}

void cullEdges(const Setting& setting, const Batch& batch, const PlacedBody& placed, std::span<Row> rows) {
    const Body& body = *placed.body;
    const Mesh& mesh = *body.mesh;
    const double reach = nibOf(body.ink, setting).radius + 1;
    const ViewVolume volume(setting.sight.frame, reach);
    const auto keep = [&](std::uint32_t first, std::uint32_t second, bool isRear) {
        ClipPoint from = placed.vertices[first].clip;
        ClipPoint to = placed.vertices[second].clip;
        if ((isRear && placed.culls) || !volume.clip(from, to))
            return;
        // So that an edge has the same pixels whichever way it runs.
        if (std::pair(to.x, to.y) < std::pair(from.x, from.y))
            std::swap(from, to);
        const PixelRect pixels =
            Rect::spanning(from.pixel(), to.pixel()).inflated(reach).pixelsWithin(setting.sight.frame);
        const InkLine line{
            from.pixel(), to.pixel(), static_cast<float>(from.depth()), static_cast<float>(to.depth()), batch.body,
            isRear,       pixels};
        forEachRow(pixels, setting.area, [&](int row) { rows[row].lines.push_back(line); });
    };

    const Inking inking(setting.world, body);
    for (std::uint32_t i = batch.begin; i < batch.end; ++i) {
        if (body.look == SolidLook::Points) {
            // An averaged normal can look a little away from the eye while a face round it does not.
            keep(i, i, inking.facing(mesh.vertices[i].position, mesh.vertices[i].normal) < -0.3);
        } else if (const Inking::Place place = inking.placeOf(mesh.edges[i]); place != Inking::Place::Nowhere) {
            keep(mesh.edges[i].vertices[0], mesh.edges[i].vertices[1], place == Inking::Place::Rear);
        }
    }
}

} // namespace burin::mesh
