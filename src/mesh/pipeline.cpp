#include "mesh/pipeline.h"

#include "mesh/blending.h"
#include "mesh/clipping.h"
#include "mesh/ink.h"
#include "mesh/rasterizing.h"
#include "mesh/shading.h"

namespace burin::mesh {
namespace {

int blocksOver(int begin, int end, int size) { return (end - 1) / size + 1 - begin / size; }

bool hasInk(const Body& body) { return body.ink.color.alpha > 0; }

bool isTranslucent(const Body& body, const Material& material) {
    return body.look == SolidLook::Faces && material.isTranslucent();
}

std::vector<PlacedBody> bodiesInSight(const Setting& setting) {
    std::vector<PlacedBody> bodies;
    for (const Body& body : setting.world.bodies) {
        const ViewVolume volume(setting.area, kBlockWidth + (hasInk(body) ? nibOf(body.ink, setting).radius : 0));
        if (volume.rejects(setting, body))
            continue;
        const bool isSeenThrough =
            std::ranges::any_of(body.materials, [&](const Material& each) { return isTranslucent(body, each); });
        const std::size_t count = body.mesh->vertices.size();
        bodies.push_back({&body, body.mesh->isClosed && !isSeenThrough && !volume.cutsInto(setting, body),
                          std::vector<Vertex>(count), std::vector<Corner>(count)});
    }
    return bodies;
}

/// The same number of vertices, triangles or edges for each job, of which `countOf(body)` tells.
class Batches {
public:
    Batches(std::span<const PlacedBody> bodies, int threads, auto countOf) : m_firsts{0} {
        constexpr std::size_t kLeast = 2048;
        for (const PlacedBody& placed : bodies)
            m_firsts.push_back(m_firsts.back() + countOf(*placed.body));
        m_jobs = static_cast<int>(
            std::min<std::size_t>((m_firsts.back() + kLeast - 1) / kLeast, std::size_t{4} * threads));
    }

    int jobs() const { return m_jobs; }

    void forEachOf(int job, auto&& use) const {
        const std::size_t begin = m_firsts.back() * job / m_jobs;
        const std::size_t end = m_firsts.back() * (job + 1) / m_jobs;
        for (auto body =
                 static_cast<std::uint32_t>(std::ranges::upper_bound(m_firsts, begin) - m_firsts.begin() - 1);
             m_firsts[body] < end; ++body)
            use(Batch{body, static_cast<std::uint32_t>(std::max(begin, m_firsts[body]) - m_firsts[body]),
                      static_cast<std::uint32_t>(std::min(end, m_firsts[body + 1]) - m_firsts[body])});
    }

private:
    std::vector<std::size_t> m_firsts; ///< Of each body, and then the total.
    int m_jobs;
};

/// Takes rows of blocks through the last three stages.
class RowDrawer {
public:
    RowDrawer(const Setting& setting, std::span<const PlacedBody> bodies)
        : m_setting(setting), m_bodies(bodies), m_shader(makeShader(setting, bodies)),
          m_columns(blocksOver(setting.area.left, setting.area.right, kBlockWidth)) {}

    /// `culled` has the rows that each job of the third stage left.
    void draw(int row, std::span<const std::vector<Row>> culled, Pixmap& picture) {
        const PixelRect& area = m_setting.area;
        const auto forEachColumn = [&](const PixelRect& pixels, auto&& use) {
            forEachBlock(pixels.left, pixels.right, area.left, area.right, kBlockWidth,
                         [&](int i) { use(m_columns[i]); });
        };
        for (const std::vector<Row>& rows : culled) {
            for (const Piece& piece : rows[row].pieces)
                forEachColumn(piece.pixels(m_setting.grid),
                              [&](Column& column) { column.pieces.push_back(&piece); });
            for (const InkLine& line : rows[row].lines)
                forEachColumn(line.pixels, [&](Column& column) { column.lines.push_back(&line); });
        }

        const int top = (area.top / kBlockHeight + row) * kBlockHeight;
        int left = area.left / kBlockWidth * kBlockWidth;
        for (Column& column : m_columns) {
            m_block.pixels = {left, top, left + kBlockWidth, top + kBlockHeight};
            left += kBlockWidth;
            if (!column.pieces.empty() || !column.lines.empty())
                copy(drawBlock(column), picture);
            column.pieces.clear();
            column.lines.clear();
        }
    }

private:
    struct Column {
        std::vector<const Piece*> pieces;
        std::vector<const InkLine*> lines;
    };

    BlockPixels drawBlock(const Column& column) {
        Block& block = m_block;
        block.facets.clear();
        block.fragments.clear();
        m_translucent.clear();
        for (const Piece* piece : column.pieces) {
            const PlacedBody& placed = m_bodies[piece->body];
            const Facet facet = facetOf(*piece, placed, m_setting.world, block.corner());
            (isTranslucent(*placed.body, *facet.material) ? m_translucent : block.facets).push_back(facet);
        }
        rasterizeOpaque(m_setting.grid, block);
        m_shader->shade(block, 0);
        const std::size_t opaque = block.fragments.size();

        const InkFragments ink = rasterizeInk(m_setting, m_bodies, column.lines, block);
        block.fragments.append_range(ink.rear);
        if (!m_translucent.empty()) {
            const auto firstFacet = static_cast<std::uint32_t>(block.facets.size());
            const std::size_t firstFragment = block.fragments.size();
            std::ranges::sort(m_translucent, isFarther);
            block.facets.append_range(m_translucent);
            rasterizeTranslucent(m_setting.grid, firstFacet, block);
            m_shader->shade(block, firstFragment);
        }
        block.fragments.append_range(ink.front);
        return blend(m_setting.grid, opaque, block);
    }

    void copy(const BlockPixels& pixels, Pixmap& picture) const {
        const PixelRect& area = m_setting.area;
        const PixelRect& block = m_block.pixels;
        const PixelRect part = block.intersected(area);
        for (int y = part.top; y < part.bottom; ++y)
            std::copy_n(&pixels[(y - block.top) * kBlockWidth + part.left - block.left], part.width(),
                        &picture.pixels[std::size_t{1} * (y - area.top) * picture.width + part.left - area.left]);
    }

    Block m_block;
    const Setting& m_setting;
    std::span<const PlacedBody> m_bodies;
    std::unique_ptr<FragmentShader> m_shader;
    std::vector<Column> m_columns;
    std::vector<Facet> m_translucent;
};

} // namespace

Pixmap draw(const World& world, const Sight& sight, const PixelRect& area, const Crew& crew) {
    const Setting setting{world, sight, SampleGrid(sight.samples, sight.frame), area};
    std::vector<PlacedBody> bodies = bodiesInSight(setting);

    const Batches vertices(bodies, crew.threads, [](const Body& body) { return body.mesh->vertices.size(); });
    crew.run(vertices.jobs(), [&](int job, int) {
        vertices.forEachOf(job, [&](const Batch& batch) { transformVertices(setting, batch, bodies[batch.body]); });
    });

    const Batches triangles(bodies, crew.threads, [](const Body& body) { return body.mesh->triangles.size(); });
    const Batches edges(bodies, crew.threads, [](const Body& body) {
        const std::size_t count =
            body.look == SolidLook::Points ? body.mesh->vertices.size() : body.mesh->edges.size();
        return hasInk(body) ? count : 0;
    });
    const int rows = blocksOver(area.top, area.bottom, kBlockHeight);
    std::vector<std::vector<Row>> culled(triangles.jobs() + edges.jobs(), std::vector<Row>(rows));
    crew.run(static_cast<int>(culled.size()), [&](int job, int) {
        const bool hasTriangles = job < triangles.jobs();
        (hasTriangles ? triangles : edges)
            .forEachOf(hasTriangles ? job : job - triangles.jobs(), [&](const Batch& batch) {
                (hasTriangles ? cullTriangles : cullEdges)(setting, batch, bodies[batch.body], culled[job]);
            });
    });

    Pixmap picture{area.width(), area.height(), std::vector<Pixel>(std::size_t{1} * area.width() * area.height())};
    std::vector<std::unique_ptr<RowDrawer>> drawers(crew.threads);
    crew.run(rows, [&](int row, int thread) {
        if (!drawers[thread])
            drawers[thread] = std::make_unique<RowDrawer>(setting, bodies);
        drawers[thread]->draw(row, culled, picture);
    });
    return picture;
}

} // namespace burin::mesh
