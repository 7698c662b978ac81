#include "exchange/png.h"

#include "exchange/png/chunks.h"
#include "render/image_rows.h"
#include "threads/parallel.h"

#include <atomic>

namespace burin {
namespace {

using png::Layout;

QByteArray fileOf(QByteArray file, const QByteArrayList& pieces) {
    for (const QByteArray& piece : pieces)
        png::appendChunk(file, "IDAT", piece);
    png::appendChunk(file, "IEND", {});
    return file;
}

} // namespace

QByteArray encodePng(const QImage& picture, bool areLevels, int threads) {
    const Layout layout = png::layoutOf(picture, areLevels);
    return fileOf(png::headOf(picture.size(), layout, picture.colorTable(), picture.dotsPerMeterX()),
                  png::packed(picture, layout, threads));
}

QByteArray drawPng(const scene::Item& root, const View& view, QSize size, int dotsPerMetre) {
    const int height = png::stripHeight(size.width());
    const int count = (size.height() + height - 1) / height;
    const int threads = threadCount(view.threads);
    if (count < 2 * threads) { // Too few strips to keep the threads busy.
        QImage picture = blankImage(size, dotsPerMetre);
        Renderer().draw(root, view, picture);
        return encodePng(picture, false, threads);
    }

    // While it is unknown whether alpha is needed, strips are kept both with it and without.
    const bool mayNeedAlpha = view.paper.alpha < 255 || view.paperArea || root.blends;
    std::atomic<bool> needsAlpha = false;
    std::vector<png::Strip> with(count);
    std::vector<png::Strip> without(count);
    std::vector<png::Packer> packers(threads);
    Renderer().drawStrips(root, view, size, height, [&](const QImage& strip, int number, int thread) {
        if (mayNeedAlpha) {
            with[number] = packers[thread].pack(strip, 0, strip.height(), {Layout::Type::Rgba});
            if (!needsAlpha && !isOpaque(strip))
                needsAlpha = true;
        }
        if (!needsAlpha)
            without[number] = packers[thread].pack(strip, 0, strip.height(), {Layout::Type::Rgb});
    });
    return fileOf(png::headOf(size, {needsAlpha ? Layout::Type::Rgba : Layout::Type::Rgb}, {}, dotsPerMetre),
                  png::joined(std::move(needsAlpha ? with : without)));
}

} // namespace burin
