#include "exchange/gif.h"

#include "base/progress.h"

#include <gif_lib.h>

#include <memory>

namespace burin {
namespace {

/// Writing to memory fails in no other way.
template <class Outcome>
Outcome checked(Outcome outcome) {
    if (!outcome)
        throw std::bad_alloc();
    return outcome;
}

int append(GifFileType* file, const GifByteType* bytes, int count) {
    try {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

int finish(GifFileType* file) { return EGifCloseFile(file, nullptr); }

auto tableOf(const QImage& image) {
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(image.colorTable(), colors.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    return std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)>(
        checked(GifMakeMapObject(1 << GifBitSize(image.colorCount()), colors.data())), GifFreeMapObject);
}

int clearIndexOf(const QImage& image) {
    const QList<QRgb> colors = image.colorTable();
    const auto clear = std::ranges::find_if(colors, [](QRgb color) { return qAlpha(color) == 0; });
    return clear == colors.end() ? NO_TRANSPARENT_COLOR : static_cast<int>(clear - colors.begin());
}

void repeatForEver(GifFileType* file) {
    constexpr std::string_view kApplication = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kNoEnd{1, 0, 0};
    checked(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    checked(EGifPutExtensionBlock(file, kApplication.size(), kApplication.data()));
    checked(EGifPutExtensionBlock(file, kNoEnd.size(), kNoEnd.data()));
    checked(EGifPutExtensionTrailer(file));
}

void putFrame(GifFileType* file, const GifFrame& frame, const QImage& first) {
    const QImage& image = frame.image;
    const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, frame.centiseconds, clearIndexOf(image)};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    checked(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    checked(EGifPutImageDesc(file, 0, 0, image.width(), image.height(), false,
                             image.colorTable() == first.colorTable() ? nullptr : tableOf(image).get()));
    std::vector<GifPixelType> row(image.width()); // The library writes to it.
    for (int y = 0; y < image.height(); ++y) {
        stopIfCancelled();
        std::copy_n(image.constScanLine(y), row.size(), row.begin());
        checked(EGifPutLine(file, row.data(), image.width()));
    }
}

} // namespace

QByteArray encodeGif(std::span<const GifFrame> frames) {
    QByteArray bytes;
    int error = 0;
    std::unique_ptr<GifFileType, decltype(&finish)> file(checked(EGifOpen(&bytes, append, &error)), finish);
    EGifSetGifVersion(file.get(), true);
    const QImage& first = frames.front().image;
    checked(EGifPutScreenDesc(file.get(), first.width(), first.height(), 8, std::max(clearIndexOf(first), 0),
                              tableOf(first).get()));
    if (frames.size() > 1)
        repeatForEver(file.get());
    for (GifFrame frame : frames) {
        // Some readers wipe a frame that has no clear entry with a colour, which would show through the next.
        if (frames.size() > 1 && clearIndexOf(frame.image) < 0 && frame.image.colorCount() < 256)
            frame.image.setColorTable(frame.image.colorTable() << 0U);
        putFrame(file.get(), frame, first);
    }
    checked(finish(file.release()));
    return bytes;
}

} // namespace burin
