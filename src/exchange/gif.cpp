#include "exchange/gif.h"

#include "base/progress.h"
#include "exchange/animation/changes.h"
#include "exchange/animation/film.h"
#include "render/image_rows.h"

#include <gif_lib.h>

#include <memory>

namespace burin {
namespace {

constexpr int kShortestDelay = static_cast<int>(100 / kGifRate);

/// Rounding when each frame starts, and not how long it lasts, keeps the total right.
int hundredthsOf(double seconds) { return qRound(100 * seconds + 1e-6); }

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

/// A file in memory, whose frames share a table and a clear entry.
class GifFile {
public:
    /// `picture` gives the size and the table.
    explicit GifFile(const QImage& picture) : m_clear(clearIndexOf(picture)) {
        int error = 0;
        m_file.reset(checked(EGifOpen(&m_bytes, append, &error)));
        EGifSetGifVersion(m_file.get(), true);
        checked(EGifPutScreenDesc(m_file.get(), picture.width(), picture.height(), 8, std::max(m_clear, 0),
                                  tableOf(picture).get()));
    }
    ~GifFile() = default;
    Q_DISABLE_COPY_MOVE(GifFile)

    /// Below zero where there is none.
    int clear() const { return m_clear; }

    void repeatForEver() {
        constexpr std::string_view kApplication = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> kNoEnd{1, 0, 0};
        checked(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
        checked(EGifPutExtensionBlock(m_file.get(), kApplication.size(), kApplication.data()));
        checked(EGifPutExtensionBlock(m_file.get(), kNoEnd.size(), kNoEnd.data()));
        checked(EGifPutExtensionTrailer(m_file.get()));
    }

    /// Adds `area` of `picture`. Pixels that the `screen` shows already, if there is one, are left clear.
    void put(const QImage& picture, const QRect& area, const QImage& screen, int disposal, int hundredths) {
        const GraphicsControlBlock control{disposal, false, hundredths, m_clear};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        checked(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        checked(
            EGifPutImageDesc(m_file.get(), area.left(), area.top(), area.width(), area.height(), false, nullptr));
        std::vector<GifPixelType> row(area.width()); // The library writes to it.
        for (int y = area.top(); y <= area.bottom(); ++y) {
            stopIfCancelled();
            std::copy_n(picture.constScanLine(y) + area.left(), row.size(), row.begin());
            if (m_clear >= 0 && !screen.isNull())
                std::ranges::transform(row, std::span(screen.constScanLine(y) + area.left(), row.size()),
                                       row.begin(), [clear = static_cast<uchar>(m_clear)](uchar own, uchar shown) {
                                           return own == shown ? clear : own;
                                       });
            checked(EGifPutLine(m_file.get(), row.data(), area.width()));
        }
    }

    QByteArray bytes() && {
        checked(finish(m_file.release()));
        return std::move(m_bytes);
    }

private:
    int m_clear;
    QByteArray m_bytes;
    std::unique_ptr<GifFileType, decltype(&finish)> m_file{nullptr, finish};
};

/// Writes each picture once the next is known. A frame cannot make a pixel clear, so the one before must wipe it.
class Projector {
public:
    explicit Projector(const QImage& first) : m_first(copyOf(first)), m_file(first), m_stale(first.rect()) {
        m_file.repeatForEver();
    }

    /// `picture` gives way at `seconds` to `next`, which is the same outside `changed`.
    void show(const QImage& picture, double seconds, const QImage& next, const QRect& changed) {
        const int clear = m_file.clear();
        const QRect wiped = clear < 0 ? QRect()
                                      : boxWhere<uchar>(
                                            picture, next, changed,
                                            [clear](int now, int then) { return now != clear && then == clear; });
        QRect area = (m_screen.isNull() ? m_stale : changedBox(m_screen, picture, m_stale)) | wiped;
        if (area.isEmpty()) // The last frame's wiping was all that changed.
            area = {0, 0, 1, 1};
        const int end = std::max(hundredthsOf(seconds), m_hundredths + kShortestDelay);
        m_file.put(picture, area, m_screen, wiped.isEmpty() ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND,
                   end - m_hundredths);
        m_hundredths = end;

        m_stale = changed;
        if (m_screen.isNull())
            m_screen = blankLike(picture, picture.format());
        copyArea(picture, m_screen, area);
        if (!wiped.isEmpty()) {
            m_stale |= area;
            for (int y = area.top(); y <= area.bottom(); ++y)
                std::fill_n(m_screen.scanLine(y) + area.left(), area.width(), clear);
        }
    }

    /// `last` is shown until `seconds`.
    QByteArray finish(const QImage& last, double seconds) && {
        show(last, seconds, m_first, last.rect());
        return std::move(m_file).bytes();
    }

private:
    QImage m_first;
    GifFile m_file;
    QImage m_screen; ///< What a viewer holds before it draws the next frame.
    QRect m_stale;   ///< Where that may differ from the next picture.
    int m_hundredths = 0;
};

} // namespace

QByteArray encodeGif(const QImage& picture) {
    GifFile file(picture);
    file.put(picture, picture.rect(), {}, DISPOSE_DO_NOT, 0);
    return std::move(file).bytes();
}

QByteArray encodeAnimatedGif(Film& film) {
    const double duration = film.animation().duration;
    std::unique_ptr<Projector> projector;
    QImage last;
    film.play([&](const Shot& shot) {
        if (!projector) {
            projector = std::make_unique<Projector>(shot.picture);
            last = blankLike(shot.picture, shot.picture.format());
        } else if (shot.changed.isEmpty() || hundredthsOf(duration) - hundredthsOf(shot.seconds) < kShortestDelay) {
            return;
        } else {
            projector->show(last, shot.seconds, shot.picture, shot.changed);
        }
        copyArea(shot.picture, last, shot.changed);
    });
    return std::move(*projector).finish(last, duration);
}

} // namespace burin
