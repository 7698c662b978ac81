#include "bench/contenders.h"

#include "render/renderer.h"

#include <hwy/targets.h>

namespace burin::bench {
namespace {

class Burin final : public Drawer {
public:
    Burin(scene::ItemPtr root, const View& view) : m_root(std::move(root)), m_view(view) {}

    void draw() override { m_renderer.draw(*m_root, m_view, m_picture); }
    const QImage& picture() const override { return m_picture; }

private:
    scene::ItemPtr m_root;
    View m_view;
    Renderer m_renderer;
    QImage m_picture = blankFrame();
};

/// As on a processor without AVX-512.
class OnAvx2 final : public Drawer {
public:
    explicit OnAvx2(DrawerPtr drawer) : m_drawer(std::move(drawer)) {}

    void draw() override {
        hwy::SetSupportedTargetsForTest(HWY_AVX2);
        m_drawer->draw();
        hwy::SetSupportedTargetsForTest(0);
    }
    const QImage& picture() const override { return m_drawer->picture(); }

private:
    DrawerPtr m_drawer;
};

template <Antialiasing kMethod>
DrawerPtr prepareBurin(const Workload& workload, int threads) {
    return std::make_unique<Burin>(workload.root,
                                   View{.smoothing = {kMethod}, .paper = kPaper, .threads = threads});
}

template <Antialiasing kMethod>
DrawerPtr prepareOnAvx2(const Workload& workload, int threads) {
    return std::make_unique<OnAvx2>(prepareBurin<kMethod>(workload, threads));
}

} // namespace

std::vector<Contender> contenders() {
    std::vector<Contender> all{
        {"burin-area", 1, prepareBurin<Antialiasing::Area>},
        {"burin-area", 2, prepareBurin<Antialiasing::Area>},
        {"burin-exact", 1, prepareBurin<Antialiasing::Exact>},
        {"burin-exact", 2, prepareBurin<Antialiasing::Exact>},
        {"qpainter", 1, prepareQPainter},
        {"cairo", 1, prepareCairo},
        {"agg", 1, prepareAgg},
#ifdef BURIN_WITH_BLEND2D
        {"blend2d", 1, prepareBlend2d},
        {"blend2d", 2, prepareBlend2d},
#endif
    };
    if (hwy::SupportedTargets() & HWY_AVX3) {
        all.push_back({"avx2-area", 1, prepareOnAvx2<Antialiasing::Area>});
        all.push_back({"avx2-exact", 1, prepareOnAvx2<Antialiasing::Exact>});
    }
    return all;
}

QImage blankFrame() {
    QImage frame(kFrame.width(), kFrame.height(), QImage::Format_ARGB32_Premultiplied);
    frame.fill(0);
    return frame;
}

} // namespace burin::bench
