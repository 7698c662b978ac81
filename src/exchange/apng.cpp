#include "exchange/apng.h"

#include "exchange/animation/changes.h"
#include "exchange/animation/film.h"
#include "exchange/png/chunks.h"
#include "render/image_rows.h"

namespace burin {
namespace {

enum class Blend : std::uint8_t { Replace, Over };

struct Patch {
    double start = 0;
    QRect area;
    Blend blend = Blend::Replace;
    QByteArrayList pieces;
};

struct Fraction {
    quint16 numerator;
    quint16 denominator;
};

/// The last convergent of its continued fraction that fits. `seconds` is below 65,536.
Fraction fractionOf(double seconds) {
    Fraction before{0, 1};
    Fraction best{1, 0};
    for (double rest = seconds;;) {
        const double whole = std::floor(rest + 1e-7);
        const double numerator = whole * best.numerator + before.numerator;
        const double denominator = whole * best.denominator + before.denominator;
        if (std::max(numerator, denominator) > std::numeric_limits<quint16>::max())
            return best;
        before = std::exchange(best, {static_cast<quint16>(numerator), static_cast<quint16>(denominator)});
        rest = 1 / std::max(rest - whole, 1e-9);
    }
}

/// Clears the pixels of `part` that `before` shows at `corner` already, so that they cost next to nothing. That
/// cannot be done where any other is translucent, since it would mix with the one before.
bool leaveOnlyChanges(QImage& part, const QImage& before, QPoint corner) {
    const QRect area(corner, part.size());
    const auto oldRow = [&](int y) { return rowsOf(before).row(corner.y() + y).subspan(corner.x(), area.width()); };
    for (int y = 0; y < part.height(); ++y) {
        if (!std::ranges::equal(rowsOf(part).row(y), oldRow(y),
                                [](Pixel now, Pixel old) { return now == old || qAlpha(now) == 255; }))
            return false;
    }
    for (int y = 0; y < part.height(); ++y)
        std::ranges::transform(rowsOf(part).row(y), oldRow(y), rowOf(part, y),
                               [](Pixel now, Pixel old) { return now == old ? 0 : now; });
    return true;
}

class ApngFile {
public:
    explicit ApngFile(const Film& film) : m_film(film) {}

    void add(const Shot& shot) {
        QImage part = copyOf(shot.picture, shot.changed);
        Blend blend = Blend::Replace;
        if (shot.number == 0) {
            if (part.format() != QImage::Format_ARGB32_Premultiplied)
                m_layout = png::layoutOf(part, m_film.colors().areLevels());
            m_head = png::headOf(part.size(), m_layout, part.colorTable(), shot.picture.dotsPerMeterX());
        } else {
            writeWaiting(shot.seconds);
            if (m_layout.type == png::Layout::Type::Rgba &&
                leaveOnlyChanges(part, shot.before, shot.changed.topLeft()))
                blend = Blend::Over;
        }
        m_waiting = {shot.seconds, shot.changed, blend, png::packed(part, m_layout, m_film.picture().view.threads)};
    }

    QByteArray bytes() && {
        constexpr quint32 kForEver = 0;
        writeWaiting(m_film.animation().duration);
        png::appendChunk(m_head, "acTL", png::fields(m_frames, kForEver));
        png::appendChunk(m_body, "IEND", {});
        return std::move(m_body.prepend(m_head));
    }

private:
    void writeWaiting(double end) {
        constexpr quint8 kKept = 0;
        const QRect& area = m_waiting.area;
        const Fraction delay = fractionOf(end - m_waiting.start);
        png::appendChunk(m_body, "fcTL",
                         png::fields(m_sequence++, area.width(), area.height(), area.left(), area.top(),
                                     delay.numerator, delay.denominator, kKept,
                                     static_cast<quint8>(m_waiting.blend)));
        for (const QByteArray& piece : std::as_const(m_waiting.pieces)) {
            if (m_frames == 0)
                png::appendChunk(m_body, "IDAT", piece);
            else
                png::appendChunk(m_body, "fdAT", png::fields(m_sequence++).append(piece));
        }
        ++m_frames;
    }

    const Film& m_film;
    png::Layout m_layout;
    QByteArray m_head;
    QByteArray m_body;
    Patch m_waiting; ///< Until it is known how long it is shown.
    quint32 m_frames = 0;
    quint32 m_sequence = 0;
};

} // namespace

QByteArray encodeAnimatedPng(Film& film) {
    ApngFile file(film);
    film.play([&](const Shot& shot) {
        if (!shot.changed.isEmpty())
            file.add(shot);
    });
    return std::move(file).bytes();
}

} // namespace burin
