#include "scene/keying.h"
#include "scene/resolve_paint.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

Pixel keyed(Color color, const ChromaKey& key) {
    return scene::keyed({1, 1, {color.premultiplied()}}, key).at(0, 0);
}

class TestKeying : public QObject {
    Q_OBJECT
private slots:
    void aScreenVanishesInLightAndInShadow() {
        const ChromaKey key{{40, 180, 80}, 0.02, 0, 0};
        for (const Color color : {Color{40, 180, 80}, Color{20, 90, 40}, Color{10, 45, 20}, Color{54, 243, 108}})
            QCOMPARE(keyed(color, key), 0U);
        // The last is black with a little noise.
        for (const Color color : {kWhite, kBlack, Color{230, 180, 150}, Color{2, 9, 4}})
            QCOMPARE(keyed(color, key), color.premultiplied());
    }

    void aGreyKeyGoesByBrightness() {
        QCOMPARE(keyed({250, 250, 250}, {kWhite}), 0U);
        QCOMPARE(keyed({128, 128, 128}, {kWhite}), 0xff808080);
        QCOMPARE(keyed({6, 3, 0}, {kBlack}), 0U);
        QCOMPARE(keyed({128, 128, 128}, {kBlack}), 0xff808080);
    }

    void softnessFadesBeyondTheTolerance() {
        // (0.4, 1, 0.4) lies 0.4 from green: a fifth of the way from 0.3 to 0.8.
        QCOMPARE(keyed({102, 255, 102}, {{0, 255, 0}, 0.3, 0.5, 0}), (Color{102, 255, 102, 51}.premultiplied()));
        QCOMPARE(keyed({0, 255, 0}, {{0, 255, 0}, 0, 0, 0}), 0U);
    }

    void spillTakesOnlyTheCast() {
        QCOMPARE(keyed({160, 200, 140}, {{0, 255, 0}, 0, 0, 1}), qRgb(160, 160, 140));
        QCOMPARE(keyed({160, 200, 140}, {{0, 255, 0}, 0, 0, 0.5}), qRgb(160, 180, 140));
        QCOMPARE(keyed({255, 255, 0}, {{0, 255, 0}, 0, 0, 1}), qRgb(255, 255, 0));
        QCOMPARE(keyed({200, 150, 180}, {{255, 0, 255}, 0, 0, 1}), qRgb(170, 150, 150));
    }

    void nothingGrows() {
        test::Random random(1);
        for (int i = 0; i < 5000; ++i) {
            const Color color = random.color();
            const Pixel after =
                keyed(color, {random.color(), random.number(0, 0.5), random.number(0, 1), random.number(0, 1)});
            for (int shift = 0; shift < 32; shift += 8)
                QCOMPARE_LE(after >> shift & 255, std::min(after >> 24, color.premultiplied() >> shift & 255));
        }
    }

    void eachKeyIsAppliedOnce() {
        const auto textureOf = [](const ImagePaint& image) {
            const scene::Paint paint = scene::resolve(image, {Path::rectangle({0, 0, 1, 1})});
            return std::get<raster::Picture>(std::get<Shared<scene::Pattern>>(paint)->source).texture;
        };
        ImagePaint image{.key = ChromaKey{}};
        const auto first = textureOf(image);
        QVERIFY(textureOf(image) == first);
        image.key = ChromaKey{.spill = 1};
        QVERIFY(textureOf(image) != first);
    }
};

const test::Suite<TestKeying> suite;

} // namespace

#include "test_keying.moc"
