#pragma once

// Plays animations as a viewer would, with none of Burin's code.

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <numeric>

namespace burin::test {

struct Reel {
    QList<QImage> pictures; ///< Format_ARGB32, with all clear pixels alike.
    QList<double> delays;   ///< In seconds.
    QList<QRect> areas;     ///< That an APNG's frames hold.
    bool loops = false;

    double duration() const { return std::reduce(delays.begin(), delays.end()); }

    QImage at(double seconds) const {
        qsizetype shown = 0;
        while (shown + 1 < delays.size() && (seconds -= delays[shown]) >= 0)
            ++shown;
        return pictures.value(shown);
    }
};

inline QImage plain(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace_if(row, row + image.width(), [](QRgb pixel) { return qAlpha(pixel) == 0; }, 0);
    }
    return image;
}

inline Reel playedGif(const QByteArray& bytes) {
    QBuffer file;
    file.setData(bytes);
    QImageReader reader(&file, "gif");
    Reel reel;
    reel.loops = reader.loopCount() == -1;
    for (int left = reader.imageCount(); left > 0; --left) {
        reel.pictures << plain(reader.read());
        reel.delays << reader.nextImageDelay() / 1000.0;
    }
    return reel;
}

inline QByteArray pngChunk(const QByteArray& typeAndData) {
    quint32 crc = ~0U;
    for (const char byte : typeAndData) {
        crc ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
    }
    QByteArray chunk = "size" + typeAndData + " crc";
    qToBigEndian(static_cast<quint32>(typeAndData.size() - 4), chunk.data());
    qToBigEndian(~crc, chunk.end() - 4);
    return chunk;
}

/// False where a translucent pixel would be blended, which is not exact.
inline bool layOn(QImage& screen, const QImage& part, QPoint corner, bool blends) {
    for (int y = 0; y < part.height(); ++y) {
        for (int x = 0; x < part.width(); ++x) {
            const int alpha = qAlpha(part.pixel(x, y));
            if (!blends || alpha == 255)
                screen.setPixel(corner + QPoint(x, y), part.pixel(x, y));
            else if (alpha > 0)
                return false;
        }
    }
    return true;
}

/// Each frame is made a PNG file of its own, for Qt to read. Empty where the chunks are not in order.
inline Reel playedApng(const QByteArray& bytes) {
    Reel reel;
    QByteArray header;
    QByteArray tables;
    QList<std::pair<QByteArray, QByteArray>> frames; // Control and data.
    int promised = 0;
    int sequence = 0;
    for (qsizetype place = 8; place < bytes.size();) {
        const QByteArray type = bytes.mid(place + 4, 4);
        const QByteArray data = bytes.mid(place + 8, qFromBigEndian<int>(bytes.constData() + place));
        const int first = qFromBigEndian<int>(bytes.constData() + place + 8);
        if (bytes.mid(place, data.size() + 12) != pngChunk(type + data) ||
            ((type == "fcTL" || type == "fdAT") && first != sequence++))
            return {};
        place += data.size() + 12;
        if (type == "IHDR") {
            header = data;
        } else if (type == "PLTE" || type == "tRNS") {
            tables += pngChunk(type + data);
        } else if (type == "acTL") {
            promised = first;
            reel.loops = data.endsWith(QByteArray(4, 0));
        } else if (type == "fcTL") {
            frames.emplace_back(data, QByteArray());
        } else if (type.endsWith("AT") && !frames.isEmpty()) {
            frames.last().second += data.mid(type == "fdAT" ? 4 : 0);
        }
    }
    QImage screen;
    for (const auto& [control, data] : frames) {
        const char* const fields = control.constData();
        const QImage part =
            plain(QImage::fromData(bytes.first(8) + pngChunk("IHDR" + control.mid(4, 8) + header.mid(8)) + tables +
                                   pngChunk("IDAT" + data) + pngChunk("IEND")));
        const QPoint corner(qFromBigEndian<int>(fields + 12), qFromBigEndian<int>(fields + 16));
        if (screen.isNull())
            screen = part;
        if (fields[24] != 0 || !layOn(screen, part, corner, fields[25] == 1))
            return {};
        reel.pictures << screen;
        reel.areas << QRect(corner, part.size());
        reel.delays << 1.0 * qFromBigEndian<quint16>(fields + 20) / qFromBigEndian<quint16>(fields + 22);
    }
    return promised == frames.size() ? reel : Reel();
}

} // namespace burin::test
