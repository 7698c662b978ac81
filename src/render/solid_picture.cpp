#include "render/solid_picture.h"

#include "base/progress.h"
#include "mesh/pipeline.h"
#include "threads/parallel.h"

namespace burin {
namespace {

/// About how much longer a skin becomes where it wraps round a body.
constexpr double kStretch = 3;

/// Its longer side, in pixels. A larger one would not stay in the cache.
constexpr double kLargestSkin = 1600;

int samplesFor(Antialiasing method) {
    if (method == Antialiasing::None)
        return 1;
    return method == Antialiasing::Area ? 4 : 16;
}

mesh::World skinned(const scene::Solid& solid, const View& view, TileCache& tiles, Allowance& allowance) {
    mesh::World world = solid.world;
    for (std::size_t i = 0; i < solid.skins.size(); ++i) {
        const auto& skin = solid.skins[i];
        if (!skin)
            continue;
        mesh::Body& body = world.bodies[i];
        // In powers of two, so that one picture serves a range of zooms.
        const double wanted =
            std::exp2(std::ceil(std::log2(kStretch * view.transform.largestScale() / body.repeats)));
        const Vec2 size = skin->tile.cell.size();
        const double scale = std::min(wanted, kLargestSkin / std::max(size.x, size.y));
        const auto texture = tiles.pictureOf(skin->tile, Transform::scaling(scale), view, allowance).first.texture;
        for (std::size_t material = 0; material < skin->isSkinned.size(); ++material) {
            if (skin->isSkinned[material])
                body.materials[material].texture = texture;
        }
    }
    return world;
}

} // namespace

Pixmap pictureOf(const scene::Solid& solid, const View& view, const PixelRect& frame, const PixelRect& area,
                 TileCache& tiles, Allowance& allowance) {
    allowance.spend(sizeof(Pixel) * area.width() * area.height());
    const int threads = threadCount(view.threads);
    const auto run = [&](int jobs, const mesh::Crew::Work& work) {
        stopIfCancelled();
        runInParallel(jobs, threads, work);
    };
    return mesh::draw(skinned(solid, view, tiles, allowance),
                      {view.transform, frame, samplesFor(view.smoothing.method), view.pixel}, area, {threads, run});
}

} // namespace burin
