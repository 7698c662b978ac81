#include "exchange/open.h"
#include "exchange/png.h"
#include "exchange/png/deflate.h"
#include "scene/build.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

/// Noise, runs and copies, with lengths and distances on both sides of deflate's bounds.
std::vector<std::uint8_t> repetitive(test::Random& random, int size, int step) {
    std::vector<std::uint8_t> bytes;
    const int alphabet = std::array{1, 2, 5, 256}.at(random.below(4));
    while (std::ssize(bytes) < size) {
        const int distance =
            std::array{0, step, 1 + random.below(300), 32'766 + random.below(5)}.at(random.below(4));
        const int length =
            std::array{random.below(9), 255 + random.below(8), random.below(2000)}.at(random.below(3));
        for (int i = 0; i < length; ++i) {
            const bool copies = distance > 0 && distance <= std::ssize(bytes);
            bytes.push_back(static_cast<std::uint8_t>(copies ? bytes.end()[-distance] : random.below(alphabet)));
        }
    }
    bytes.resize(size);
    return bytes;
}

class TestPng : public QObject {
    Q_OBJECT
private slots:
    void zlibInflatesAnyStrips() {
        test::Random random(1);
        png::Deflater deflater;
        for (int round = 0; round < 90; ++round) {
            QByteArray all;
            std::vector<png::Strip> strips;
            for (int left = random.below(3); left >= 0; --left) {
                const int step = 1 + random.below(4);
                const auto bytes =
                    repetitive(random, 1 + random.below(std::array{8, 900, 400'000}.at(round % 3)), step);
                strips.push_back(
                    deflater.stripOf(bytes, round % 2 == 0 ? png::Search::Matches : png::Search::Runs));
                all.append(QByteArrayView(bytes));
            }
            QCOMPARE(qUncompress(QByteArray("\0\1\0\0", 4) + png::joined(strips).join()), all);
        }
    }

    void stripsMakeTheSameFileAsAWholePicture() {
        // Opaque throughout, translucent only in the last strip, and opaque by the paper.
        for (const auto& [height, paper] :
             {std::pair{"300", kTransparent}, {"290", kTransparent}, {"290", kWhite}}) {
            const auto scene = scene::build(
                openSvg(QByteArray("<svg width='4000' height='300'><rect width='4000' height='") + height +
                        "' fill='tan'/><ellipse cx='2000' cy='140' rx='1900' ry='130' fill='#0000ff80'/></svg>")
                    ->document);
            for (const Antialiasing method : {Antialiasing::Exact, Antialiasing::Gaussian}) {
                const View view{.smoothing = {method}, .paper = paper, .threads = 2};
                const QImage whole = render(*scene, view, {4000, 300}).value();
                const QByteArray file = drawPng(*scene, view, whole.size(), whole.dotsPerMeterX());
                QCOMPARE(file, encodePng(whole, false, 1));
                const QImage decoded = QImage::fromData(file);
                QCOMPARE(decoded.hasAlphaChannel(), qAlpha(whole.pixel(0, 299)) == 0);
                QCOMPARE(decoded.convertToFormat(whole.format()), whole);
            }
        }
    }

    void aGradientIsFiltered() {
        // No two pixels are alike, but each row is the one above plus one.
        test::Random random(1);
        QImage image(500, 200, QImage::Format_RGB32);
        for (int x = 0; x < 500; ++x) {
            const QRgb top = qRgb(random.below(56), random.below(56), random.below(56));
            for (int y = 0; y < 200; ++y)
                image.setPixel(x, y, top + 0x010101 * y);
        }
        const QByteArray file = encodePng(image);
        QVERIFY(file.size() < 3 * 1500);
        QCOMPARE(QImage::fromData(file), image);
    }
};

const test::Suite<TestPng> suite;

} // namespace

#include "test_png.moc"
