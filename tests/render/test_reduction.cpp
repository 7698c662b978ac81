#include "render/reduction.h"
#include "support/results.h"
#include "support/suite.h"

#include <random>
#include <set>

using namespace burin;
using test::errorOf;

namespace {

using Channel = int (*)(QRgb);

constexpr std::array kDithers{Dither::None, Dither::Ordered, Dither::Diffusion};
constexpr std::array kRealDithers{Dither::Ordered, Dither::Diffusion};

Palette paletteOf(const QList<QRgb>& colors) {
    Palette palette;
    for (const QRgb color : colors)
        palette.push_back({Color::fromArgb(color)});
    return palette;
}

/// `color` gives straight alpha.
QImage painted(int width, int height, const std::function<QRgb(int, int)>& color) {
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.setPixel(x, y, Color::fromArgb(color(x, y)).premultiplied());
    }
    return image;
}

QImage flat(QRgb color) {
    return painted(128, 128, [color](int, int) { return color; });
}

/// Has too many colours to count.
QImage busy() {
    return painted(192, 128, [](int x, int y) { return qRgb(32 + x, 64 + y, 100 + x * y % 50); });
}

QImage toPalette(const QImage& picture, const QList<QRgb>& colors, Dither dither, ReductionOptions options = {}) {
    return reduced(picture, {.set = ColorSet::Palette, .dither = dither}, paletteOf(colors), options).value();
}

double meanOf(const QImage& image, Channel channel) {
    double sum = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            sum += channel(image.pixel(x, y));
    }
    return sum / image.width() / image.height();
}

std::set<QRgb> colorsOf(const QImage& image) {
    std::set<QRgb> colors;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colors.insert(image.pixel(x, y));
    }
    return colors;
}

QList<QRgb> cubeCorners() {
    QList<QRgb> corners;
    for (int i = 0; i < 8; ++i)
        corners << qRgb(i & 1 ? 255 : 0, i & 2 ? 255 : 0, i & 4 ? 255 : 0);
    return corners;
}

class TestReduction : public QObject {
    Q_OBJECT
private slots:
    void theNearestEntryIsFound() {
        std::mt19937 random(1);
        const auto anyColor = [&](int = 0, int = 0) { return static_cast<QRgb>(random()) | 0xff000000; };
        QList<QRgb> colors(200);
        std::ranges::generate(colors, anyColor);
        const QImage picture = painted(40, 40, anyColor);
        const QImage image = toPalette(picture, colors, Dither::None);
        for (int i = 0; i < 1600; ++i) {
            const auto distance = [own = picture.pixel(i % 40, i / 40)](QRgb other) {
                return 0.299 * std::pow(qRed(own) - qRed(other), 2) +
                       0.587 * std::pow(qGreen(own) - qGreen(other), 2) +
                       0.114 * std::pow(qBlue(own) - qBlue(other), 2);
            };
            QCOMPARE_NEAR(distance(image.pixel(i % 40, i / 40)), distance(std::ranges::min(colors, {}, distance)),
                          0.05);
        }
    }

    void aColorOfTheSetStaysItself() {
        const QList<QRgb> colors{0xff000000, 0xffffffff, 0xff818181, 0xff828282, 0x80ff0000, 0};
        const QImage ground = busy();
        const QImage picture =
            painted(192, 128, [&](int x, int y) { return x % 7 ? ground.pixel(x, y) : colors[y % 6]; });
        for (const Dither dither : kDithers) {
            for (const bool isLinear : {false, true}) {
                const QImage image = toPalette(picture, colors, dither, {.isLinear = isLinear});
                for (int y = 0; y < 128; ++y) {
                    for (int x = 0; x < 192; ++x)
                        QVERIFY(x % 7 ? qAlpha(image.pixel(x, y)) == 255 : image.pixelIndex(x, y) == y % 6);
                }
            }
        }
    }

    // A pattern of 64 pixels comes within half of 255 / 64.
    void aFlatAreaKeepsItsMean() {
        std::mt19937 random(2);
        for (int round = 0; round < 8; ++round) {
            const QRgb color = static_cast<QRgb>(random()) | 0xff000000;
            QList<QRgb> colors = cubeCorners();
            for (int i = 0; i < 5 * round; ++i)
                colors << (static_cast<QRgb>(random()) | 0xff000000);
            for (const Dither dither : kRealDithers) {
                const QImage image = toPalette(flat(color), colors, dither);
                for (const Channel channel : std::array<Channel, 3>{qRed, qGreen, qBlue})
                    QCOMPARE_NEAR(meanOf(image, channel), channel(color), 2);
            }
        }
    }

    void aBusyPictureKeepsItsMean() {
        const QImage picture = busy();
        for (const Dither dither : kRealDithers) {
            const QImage image = toPalette(picture, cubeCorners(), dither);
            for (const Channel channel : std::array<Channel, 3>{qRed, qGreen, qBlue})
                QCOMPARE_NEAR(meanOf(image, channel), meanOf(picture, channel), 2);
        }
    }

    void aColorOutOfReachKeepsItsBrightnessAndDoesNotBleed() {
        const QImage picture = painted(128, 128, [](int, int y) { return y < 64 ? 0xffff0000 : 0xffc0c0c0; });
        for (const Dither dither : kRealDithers) {
            const QImage image = toPalette(picture, {0xff000000, 0xffffffff}, dither);
            QCOMPARE_NEAR(meanOf(image.copy(0, 0, 128, 64), qRed), 0.299 * 255, 2);
            // A row hands down 9/16 of an error of at most half a step, here shared among eight rows.
            QCOMPARE_NEAR(meanOf(image.copy(0, 64, 128, 8), qRed), 0xc0, 127.5 * 9 / 16 / 8);
        }
    }

    void linearLightKeepsTheMeanOfTheLight() {
        for (const Dither dither : kRealDithers) {
            const ColorReduction oneBit{.set = ColorSet::Gray, .bits = 1, .dither = dither};
            QCOMPARE_NEAR(meanOf(*reduced(flat(0xffbcbcbc), oneBit, {}), qRed), 0xbc, 2);
            QCOMPARE_NEAR(meanOf(*reduced(flat(0xffbcbcbc), oneBit, {}, {.isLinear = true}), qRed), 127.5, 2);
        }
        // A luminance of 0.2126 is 127 in sRGB.
        QCOMPARE(reduced(flat(0xffff0000), {ColorSet::Gray}, {}, {.isLinear = true})->pixel(0, 0), 0xff7f7f7f);
    }

    void eightBitsKeepEveryGray() {
        const QImage ramp = painted(256, 2, [](int x, int) { return qRgb(x, x, x); });
        for (const bool isLinear : {false, true}) {
            QImage image = ramp;
            QVERIFY(reduceColors(image, {.set = ColorSet::Gray, .dither = Dither::Diffusion}, {},
                                 {.isLinear = isLinear}));
            QCOMPARE(image, ramp);
        }
    }

    void fewColorsAreKeptExactly() {
        std::mt19937 random(3);
        for (const int count : {2, 17, 256}) {
            std::vector<QRgb> colors(count);
            std::ranges::generate(colors, [&] { return static_cast<QRgb>(random()); });
            colors[0] = 0;
            const QImage picture = painted(32, 32, [&](int x, int y) { return colors[(32 * y + x) % count]; });
            for (const Dither dither : kDithers) {
                QImage image = picture;
                QVERIFY(reduceColors(image, {.set = ColorSet::Best, .count = count, .dither = dither}, {}));
                QCOMPARE(image, picture);
            }
        }
    }

    void theBestColorsAreGoodAndKeepFlatAreas() {
        const QImage ramp = painted(256, 4, [](int x, int) { return qRgb(x, x, x); });
        const QImage image = *reduced(ramp, {ColorSet::Best, 16}, {});
        for (int x = 0; x < 256; ++x)
            QCOMPARE_NEAR(qRed(image.pixel(x, 0)), x, 8);
        const QImage onPaper = painted(256, 4, [](int x, int y) { return y > 0 ? 0xffffffff : qRgb(x, x, x); });
        QCOMPARE(reduced(onPaper, {ColorSet::Best, 4}, {})->pixel(0, 1), 0xffffffff);
    }

    void softEdgesTakeNoFringe() {
        const QImage fade = painted(256, 8, [](int x, int) { return qRgba(255, 255, 255, x); });
        const QList<QRgb> colors{0xff000000, 0xff808080, 0x80ff0000, 0xffffffff};
        const QImage image = toPalette(fade, colors, Dither::None);
        QCOMPARE(image.colorTable(), colors + QList<QRgb>{0});
        for (int x = 0; x < 256; ++x)
            QVERIFY(image.pixel(x, 0) == (x < 128 ? 0 : 0xffffffff));
        const QImage best = *reduced(fade, {ColorSet::Best, 18}, {});
        for (int x = 0; x < 256; ++x) {
            QCOMPARE_NEAR(qAlpha(best.pixel(x, 0)), x, x % 255 == 0 ? 0 : 10);
            QVERIFY(best.pixel(x, 0) == 0 || (best.pixel(x, 0) & 0xffffff) == 0xffffff);
        }
    }

    void hardAlphaIsDitheredToo() {
        for (const Dither dither : kRealDithers) {
            const QImage image =
                *reduced(flat(0x40ff0000), {.set = ColorSet::Best, .dither = dither}, {}, {.hasSoftAlpha = false});
            QCOMPARE(colorsOf(image), (std::set<QRgb>{0, 0xffff0000}));
            QCOMPARE_NEAR(meanOf(image, qAlpha), 0x40, 2);
        }
    }

    void anEmptyPictureIsClear() {
        for (const Dither dither : kDithers) {
            for (const ColorSet set : {ColorSet::Palette, ColorSet::Best, ColorSet::Gray}) {
                QImage image = flat(0);
                QVERIFY(reduceColors(image, {.set = set, .dither = dither}, paletteOf({0xff102030})));
                QCOMPARE(image, flat(0));
            }
        }
    }

    void threadsChangeNothing() {
        for (const Dither dither : kDithers) {
            const ColorReduction best{.set = ColorSet::Best, .count = 20, .dither = dither};
            const QImage image = *reduced(busy(), best, {}, {.threads = 1});
            QCOMPARE(image.colorCount(), 20);
            QCOMPARE(*reduced(busy(), best, {}, {.threads = 3}), image);
        }
    }

    void unusablePalettesAreRefused() {
        QImage image = flat(0);
        QVERIFY(errorOf(reduceColors(image, {ColorSet::Palette}, {})).contains("empty"));
        QVERIFY(errorOf(reduceColors(image, {ColorSet::Palette}, Palette(257))).contains("257 entries"));
        QVERIFY(errorOf(reduceColors(image, {ColorSet::Palette}, Palette(256))).contains("transparent"));
        QCOMPARE(image, flat(0));
        QCOMPARE(reduced(flat(0xff000000), {ColorSet::Palette}, Palette(256))->colorCount(), 256);
    }
};

const test::Suite<TestReduction> suite;

} // namespace

#include "test_reduction.moc"
