#include "render/renderer.h"

#include "base/limits.h"
#include "base/progress.h"
#include "raster/rasterizer.h"
#include "render/display_list.h"
#include "render/parallel.h"

namespace burin {

struct Renderer::Workspace {
    struct alignas(64) Worker {
        Tracer tracer;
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
        bins[run].reset(frame.area, frame.damage);
        for (std::uint32_t mark = firstMark(run), end = firstMark(run + 1); mark < end; ++mark)
            list.bin(mark, workers[thread].tracer, bins[run]);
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
    const PixelView target{reinterpret_cast<Pixel*>(image.bits()), image.width(), image.height(),
                           image.bytesPerLine() / 4};
    const PixelRect wanted{area.left(), area.top(), area.right() + 1, area.bottom() + 1};
    const raster::Filter filter = raster::filterOf(view.smoothing);
    frame.area = {0, 0, target.width * filter.across, target.height * filter.down};
    frame.damage = raster::fineAreaOf(wanted, filter).intersected(frame.area);
    frame.isExact = !filter.isSampled && view.smoothing.method != Antialiasing::Area &&
                    view.smoothing.method != Antialiasing::None;
    frame.isLinear = view.smoothing.isLinear;
    frame.background = view.paperArea ? 0 : view.paper.premultiplied();
    // A filter's margin costs two bands for each job, so its jobs are taller.
    const int jobHeight = raster::kBandHeight * (filter.margin > 0 ? 3 : 1);
    const int firstJob = wanted.top / jobHeight;
    const int jobs = (wanted.bottom - 1) / jobHeight + 1 - firstJob;
    const Stage stage(jobs);
    workspace->list.begin(view, filter, frame);
    workspace->list.add(root, view.transform);
    if (view.paperArea)
        workspace->list.addPaper();

    const int threads = threadCount(view.threads);
    workspace->workers.resize(threads);
    StampCache& stamps = workspace->list.stamps();
    std::vector<Workspace::Worker>& workers = workspace->workers;
    const auto drawStamp = [&](int stamp, int thread) {
        stamps.drawMissing(stamp, workers[thread].tracer.outliner(), workers[thread].rasterizer);
    };
    const auto drawRows = [&](int job, int thread) {
        stage.advance();
        const int top = (firstJob + job) * jobHeight;
        if (filter.weights.empty())
            workers[thread].rasterizer.draw(frame, firstJob + job, target);
        else
            workers[thread].rasterizer.draw(frame, filter,
                                            wanted.intersected({0, top, target.width, top + jobHeight}), target);
    };
    runInParallel({{stamps.missingCount(), drawStamp}, workspace->binning(threads), {jobs, drawRows}}, threads);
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
