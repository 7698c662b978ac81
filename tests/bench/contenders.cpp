#include "bench/contenders.h"

#include "render/renderer.h"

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

template <Antialiasing kMethod>
DrawerPtr prepareBurin(const Workload& workload, int threads) {
    return std::make_unique<Burin>(workload.root,
                                   View{.smoothing = {kMethod}, .paper = kPaper, .threads = threads});
}

} // namespace

std::vector<Contender> contenders() {
    return {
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
}

QImage blankFrame() {
    QImage frame(kFrame.width(), kFrame.height(), QImage::Format_ARGB32_Premultiplied);
    frame.fill(0);
    return frame;
}

} // namespace burin::bench
