#include "render/renderer.h"

#include "base/limits.h"
#include "base/progress.h"
#include "render/binner.h"
#include "render/image_rows.h"

namespace burin {
namespace {

static_assert(kStripRows % raster::kBandHeight == 0);

PixelView pixelsOf(QImage& image) {
    return {reinterpret_cast<Pixel*>(image.bits()), image.width(), image.height(), image.bytesPerLine() / 4};
}

} // namespace

struct Renderer::Workspace {
    struct alignas(64) Worker {
        raster::Rasterizer rasterizer;
    };

    raster::Frame frame;
    DisplayList list;
    Binner binner;
    std::vector<Worker> workers;
    raster::Filter filter;
    bool isListing = false;

    /// Draws `wanted` of a picture of `size`, by calling `draw(area, thread)` for its part of each strip of
    /// `height` rows. It takes as many strips at once as the allowance lets it.
    void run(const scene::Item& root, const View& view, QSize size, const PixelRect& wanted, int height,
             const std::function<void(const PixelRect&, int)>& draw);
    void drawListed(int threads, const Binner::Strips& strips, const Binner::Draw& draw);

    /// Where `area` is not all the damage, it is cut at bands. `target` holds the picture's rows from `top` on.
    void drawRows(int thread, const PixelRect& area, PixelView target, int top);
};

void Renderer::Workspace::run(const scene::Item& root, const View& view, QSize size, const PixelRect& wanted,
                              int height, const std::function<void(const PixelRect&, int)>& draw) {
    filter = raster::filterOf(view.smoothing);
    frame.area = {0, 0, size.width() * filter.across, size.height() * filter.down};
    frame.isExact = !filter.isSampled && view.smoothing.method != Antialiasing::Area &&
                    view.smoothing.method != Antialiasing::None;
    frame.isLinear = view.smoothing.isLinear;
    frame.background = view.paperArea ? 0 : view.paper.premultiplied();

    const auto strips = [&](int first, int count) {
        return wanted.intersected({0, first * height, size.width(), (first + count) * height});
    };
    const PixelRect whole{0, 0, size.width(), size.height()};
    const int end = (wanted.bottom - 1) / height + 1;
    int first = wanted.top / height;
    int count = end - first;
    bool isSplit = false;
    const Stage stage(count);
    const Binner::Draw drawStrip = [&](const PixelRect& strip, std::span<const raster::Bins* const> bins,
                                       int thread) {
        stage.advance();
        workers[thread].rasterizer.use(bins);
        draw(strip, thread);
    };
    while (first < end) {
        const PixelRect part = strips(first, count);
        frame.damage = raster::fineAreaOf(part, filter).intersected(frame.area);
        isListing = true;
        try {
            // Blurs that fill the picture serve later frames too.
            list.begin(view, filter, frame,
                       isSplit ? Rect::of(part).inflated(kFilterMargin).pixelsWithin(whole) : whole,
                       Allowance(!isSplit || count > 1));
            list.add(root, view.transform);
        } catch (const Allowance::Exceeded&) {
            list = {};
            count = (count + 1) / 2;
            isSplit = true;
            continue;
        }
        if (view.paperArea)
            list.addPaper();
        isListing = false;
        drawListed(threadCount(view.threads), {part, height}, drawStrip);
        first += count;
        count = std::min(count, end - first);
    }
}

void Renderer::Workspace::drawListed(int threads, const Binner::Strips& strips, const Binner::Draw& draw) {
    binner.plan(list, frame, filter, strips, threads);
    workers.resize(threads);
    StampCache& stamps = list.stamps();
    const auto drawStamp = [&](int stamp, int thread) {
        stamps.drawMissing(stamp, binner.tracer(thread).outliner(), workers[thread].rasterizer);
    };
    const Stage stage(0);
    runInParallel({{stamps.missingCount(), drawStamp}, binner.outlining(stage), binner.drawing(stage, draw)},
                  threads);
}

void Renderer::Workspace::drawRows(int thread, const PixelRect& area, PixelView target, int top) {
    raster::Rasterizer& rasterizer = workers[thread].rasterizer;
    if (!filter.weights.empty()) {
        rasterizer.draw(frame, filter, area, target, top);
        return;
    }
    for (int band = area.top / raster::kBandHeight; band * raster::kBandHeight < area.bottom; ++band)
        rasterizer.draw(frame, band, target, top);
}

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::draw(const scene::Item& root, const View& view, QImage& image, const QRect& damage) {
    const QRect area = damage & image.rect();
    if (area.isEmpty())
        return;
    // Memory that a failed frame leaves half used is not kept.
    auto workspace = m_workspace ? std::move(m_workspace) : std::make_unique<Workspace>();
    const PixelView target = pixelsOf(image);
    const PixelRect wanted{area.left(), area.top(), area.right() + 1, area.bottom() + 1};
    // A filter's margin costs two bands for each job, so its jobs are taller.
    const int jobHeight = raster::kBandHeight * (raster::filterOf(view.smoothing).margin > 0 ? 3 : 1);
    try {
        workspace->run(root, view, image.size(), wanted, jobHeight,
                       [&](const PixelRect& rows, int thread) { workspace->drawRows(thread, rows, target, 0); });
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        // Once it is listed, a frame is called off only between whole jobs.
        if (!workspace->isListing)
            m_workspace = std::move(workspace);
        throw;
    }
    m_workspace = std::move(workspace);
}

void Renderer::drawStrips(const scene::Item& root, const View& view, QSize size, int height,
                          const std::function<void(const QImage&, int, int)>& take) {
    auto workspace = m_workspace ? std::move(m_workspace) : std::make_unique<Workspace>();
    std::vector<std::vector<Pixel>> memory(threadCount(view.threads));
    const auto drawStrip = [&](const PixelRect& area, int thread) {
        memory[thread].resize(std::size_t{1} * area.width() * area.height());
        QImage strip(reinterpret_cast<uchar*>(memory[thread].data()), area.width(), area.height(),
                     QImage::Format_ARGB32_Premultiplied);
        workspace->drawRows(thread, area, pixelsOf(strip), area.top);
        take(strip, area.top / height, thread);
    };
    workspace->run(root, view, size, {0, 0, size.width(), size.height()}, height, drawStrip);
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
        return std::unexpected(allowed.error());
    try {
        QImage image = blankImage(size);
        Renderer().draw(root, view, image);
        return image;
    } catch (const std::bad_alloc&) {
        return failure(
            {phrase("Render", "there is not enough memory to draw %1 × %2 pixels"), size.width(), size.height()});
    }
}

} // namespace burin
