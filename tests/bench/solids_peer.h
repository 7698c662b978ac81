#pragma once

#include "bench/contenders.h"
#include "mesh/pipeline.h"

struct osmesa_context;

namespace burin::bench {

/// Mesa's llvmpipe, as the current OpenGL context. Throws std::runtime_error where there is none.
class Llvmpipe {
    Q_DISABLE_COPY_MOVE(Llvmpipe)
public:
    /// Besides these threads, which rasterize, the caller's own transforms the vertices.
    explicit Llvmpipe(int threads);
    ~Llvmpipe();

    /// `world` has one textured body and one directional light. The drawer must go before the next is prepared.
    /// Uploading the mesh and reading the picture back are not part of its drawing.
    DrawerPtr prepare(const mesh::World& world, const mesh::Sight& sight) const;

private:
    osmesa_context* m_context = nullptr;
    Pixel m_window = 0;
};

} // namespace burin::bench
