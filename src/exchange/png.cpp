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

    std::vector<png::Strip> strips(count);
    std::vector<Layout::Type> types(count, Layout::Type::Rgb);
    std::vector<png::Packer> packers(threads);
    std::atomic<Layout::Type> type = Layout::Type::Rgb;
    const auto pack = [&](const QImage& strip, int number, int thread) {
        if (types[number] == Layout::Type::Rgba)
            return;
        if (type == Layout::Type::Rgb && !isOpaque(strip))
            type = Layout::Type::Rgba;
        types[number] = type;
        strips[number] = packers[thread].pack(strip, 0, strip.height(), {types[number]});
    };
    // Where alpha turns out to be needed, the strips that were packed without it are made again.
    do
        Renderer().drawStrips(root, view, size, height, pack);
    while (std::ranges::count(types, type.load()) < count);
    return fileOf(png::headOf(size, {type}, {}, dotsPerMetre), png::joined(std::move(strips)));
}

} // namespace burin
