#include "render/renderer.h"

#include "base/limits.h"
#include "base/progress.h"
#include "raster/rasterizer.h"
#include "render/display_list.h"
#include "render/parallel.h"

namespace burin {

struct Renderer::Workspace {
    struct alignas(64) Worker {
        scene::Outliner outliner;
        raster::Rasterizer rasterizer;
    };

    raster::Frame frame;
    DisplayList list;
    std::vector<raster::Bins> bins;
    std::vector<Worker> workers;

    Jobs binning(int threads);
};

/// Shares the marks out in runs of equal effort, several to a thread since the effort is only a guess.
Jobs Renderer::Workspace::binning(int threads) {
    constexpr std::size_t kLeastEffort = 100;
    const std::span effort = list.effortBefore();
    const std::size_t runs =
        threads == 1 ? 1 : std::clamp<std::size_t>(effort.back() / kLeastEffort, 1, 16 * threads);
    const auto firstMark = [=](std::size_t run) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(effort, effort.back() * run / runs) -
                                          effort.begin());
    };
    bins.resize(std::max(bins.size(), runs));
    frame.bins = std::span(bins).first(runs);
    const auto binRun = [this, firstMark](int run, int thread) {
        bins[run].reset(frame.target.rect(), frame.damage);
        for (std::uint32_t mark = firstMark(run), end = firstMark(run + 1); mark < end; ++mark)
            list.bin(mark, workers[thread].outliner, bins[run]);
    };
    return {static_cast<int>(runs), binRun};
}

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::draw(const scene::Item& root, const View& view, QImage& image, const QRect& damage) {
    const QRect area = damage & image.rect();
    if (area.isEmpty())
        return;
    // Memory that a failed frame leaves half used is not kept.
    auto workspace = m_workspace ? std::move(m_workspace) : std::make_unique<Workspace>();
    raster::Frame& frame = workspace->frame;
    frame.target = {reinterpret_cast<Pixel*>(image.bits()), image.width(), image.height(),
                    image.bytesPerLine() / 4};
    frame.damage = {area.left(), area.top(), area.right() + 1, area.bottom() + 1};
    frame.antialiasing = view.antialiasing;
    frame.background = view.paperArea ? 0 : view.paper.premultiplied();
    const Stage stage(frame.bandCount());
    workspace->list.begin(view, frame);
    workspace->list.add(root, view.transform);
    scene::ItemPtr paper;
    if (view.paperArea) {
        paper =
            scene::share({scene::Shape{Path::rectangle(Rect::of(*view.paperArea)), FillRule::NonZero, view.paper}});
        workspace->list.add(*paper, {});
    }

    const int threads = threadCount(view.threads);
    workspace->workers.resize(threads);
    StampCache& stamps = workspace->list.stamps();
    std::vector<Workspace::Worker>& workers = workspace->workers;
    const auto drawStamp = [&](int stamp, int thread) {
        stamps.drawMissing(stamp, workers[thread].outliner, workers[thread].rasterizer);
    };
    const auto drawBand = [&](int band, int thread) {
        stage.advance();
        workers[thread].rasterizer.draw(frame, frame.firstBand() + band);
    };
    runInParallel({{stamps.missingCount(), drawStamp}, workspace->binning(threads), {frame.bandCount(), drawBand}},
                  threads);
    m_workspace = std::move(workspace);
}

Pixmap renderPixmap(const scene::Item& root, const View& view, QSize size) {
    Pixmap pixmap{size.width(), size.height(), std::vector<Pixel>(std::size_t{1} * size.width() * size.height())};
    QImage image(reinterpret_cast<uchar*>(pixmap.pixels.data()), pixmap.width, pixmap.height,
                 QImage::Format_ARGB32_Premultiplied);
    Renderer().draw(root, view, image);
    return pixmap;
}

Result<QSize> pictureSize(Vec2 pixels) {
    const auto fits = [](double side) { return side >= 1 && side <= limits::kImageSide; };
    if (fits(pixels.x) && fits(pixels.y) && pixels.x * pixels.y <= limits::kImagePixels)
        return QSize(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
    return failure(
        {phrase("Render", "a picture of %1 × %2 pixels is outside the limits of 1 to %3 a side and %4 in all"),
         QString::number(pixels.x, 'g', 10), QString::number(pixels.y, 'g', 10), limits::kImageSide,
         limits::kImagePixels});
}

Result<QImage> render(const scene::Item& root, const View& view, QSize size) {
    if (const auto allowed = pictureSize({1.0 * size.width(), 1.0 * size.height()}); !allowed)
        return tl::unexpected(allowed.error());
    const auto outOfMemory = failure(
        {phrase("Render", "there is not enough memory to draw %1 × %2 pixels"), size.width(), size.height()});
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return outOfMemory;
    try {
        Renderer().draw(root, view, image);
    } catch (const std::bad_alloc&) {
        return outOfMemory;
    }
    return image;
}

} // namespace burin
