#include "support/random.h"
#include "support/suite.h"
#include "worlds.h"

#include <hwy/targets.h>
#include <ranges>

using namespace burin;
using namespace burin::mesh;
using namespace burin::test;

namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};
constexpr Color kHalfWhite{255, 255, 255, 128};

/// Triangles that cross each other, some translucent and some textured, in perspective.
World jumble(Random& random) {
    const auto point = [&] {
        return Vec3{random.number(-70, 70), random.number(-70, 70), random.number(-60, 140)};
    };
    Mesh mesh;
    for (std::uint32_t i = 0; i < 60; ++i)
        addFace(mesh, {{point(), {0, 0}, point()}, {point(), {3, 0}, point()}, {point(), {0, 9}, point()}}, i % 4);
    Pixmap texels{5, 3, {}};
    for (Pixel i = 0; i < 15; ++i)
        texels.pixels.push_back(0xff000000 | i * 0x0b1107);
    const Material textured{.texture = std::make_shared<raster::Texture>(std::make_shared<Pixmap>(texels))};
    World world{.lights = {{}, {{1, 1, 2}, true, kRed, 3}}, .radius = 70, .eyeDistance = 120};
    world.bodies.push_back(bodyOf(mesh, {{kRed}, textured, {kHalfWhite}, {{0, 90, 200, 60}}}));
    world.bodies[0].ink = {kBlack, 1.5};
    return world;
}

class TestRasterizing : public QObject {
    Q_OBJECT
private slots:
    void sharedEdgesHaveNoCracksOrDoubleHits_data() {
        QTest::addColumn<int>("samples");
        QTest::addColumn<double>("cell");
        QTest::addColumn<double>("lattice"); // That the vertices lie on, so that samples fall on edges.
        for (const int samples : {1, 4, 16}) {
            QTest::addRow("%d, on pixel centres", samples) << samples << 8.0 << 0.5;
            QTest::addRow("%d, on samples", samples) << samples << 3.0 << 1.0 / 32;
            QTest::addRow("%d, anywhere", samples) << samples << 5.0 << 1e-6;
            QTest::addRow("%d, smaller than pixels", samples) << samples << 0.9 << 1e-6;
            QTest::addRow("%d, far larger than the frame", samples) << samples << 1e5 << 1e-6;
        }
    }

    /// A translucent sheet is darker where a sample is hit twice, and lighter where it is missed.
    void sharedEdgesHaveNoCracksOrDoubleHits() {
        QFETCH(int, samples);
        QFETCH(double, cell);
        QFETCH(double, lattice);
        Random random(samples);
        const int half = static_cast<int>(kHalfSide / cell) + 2;
        const auto near = [&](int i) {
            return std::round((i * cell + random.number(-0.2, 0.2) * std::min(cell, 99.0)) / lattice) * lattice;
        };
        std::map<std::pair<int, int>, Spot> spots;
        for (int y = -half; y <= half; ++y) {
            for (int x = -half; x <= half; ++x)
                spots[{x, y}] = {{near(x), near(y), 0}};
        }
        Mesh mesh;
        for (int y = -half; y < half; ++y) {
            for (int x = -half; x < half; ++x)
                addFace(mesh, {spots[{x, y}], spots[{x + 1, y}], spots[{x + 1, y + 1}], spots[{x, y + 1}]});
        }
        for (const Pixel pixel : pictureOf({{bodyOf(mesh, {unlit(kHalfWhite)})}}, samples).pixels)
            QCOMPARE(pixel, 0x80808080u);
    }

    void edgesHoldInTheLargestFrame() {
        const World world{{bodyOf(square(1e5), unlit(kHalfWhite))}};
        const Sight sight{Transform::translation({32768, 32768}), {0, 0, 65536, 65536}};
        // The square's diagonal passes through here.
        for (const Pixel pixel : draw(world, sight, {65000, 436, 65100, 536}).pixels)
            QCOMPARE(pixel, 0x80808080u);
    }

    void anEdgeCoversItsShareOfAPixel() {
        const Pixmap picture = pictureOf({{bodyOf(square(10.25), unlit(kWhite))}});
        for (const auto& [x, y] : {std::pair{60, 50}, {39, 50}, {50, 60}, {50, 39}})
            QCOMPARE(picture.at(x, y), 0x40404040u);
        QCOMPARE(picture.at(59, 59), 0xffffffffu);
        QCOMPARE(picture.at(61, 50), 0u);
    }

    void theOrderOfTrianglesChangesNothing() {
        Random random(1);
        for (int round = 0; round < 6; ++round) {
            World world = jumble(random);
            world.bodies[0].shading = static_cast<Shading>(round % 3);
            const Pixmap expected = pictureOf(world);
            Mesh mesh = *world.bodies[0].mesh;
            std::ranges::shuffle(mesh.triangles, std::mt19937(round));
            world.bodies[0].mesh = std::make_shared<Mesh>(mesh);
            QVERIFY(pictureOf(world) == expected);
        }
    }

    void theAreaAndTheProcessorChangeNothing() {
        Random random(2);
        const World world = jumble(random);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const int samples : {1, 4, 16}) {
            const Pixmap whole = pictureOf(world, samples);
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const Pixmap part = draw(world, sightOf(samples), {37, 21, 90, 70}, {.threads = 3});
                for (int i = 0; i < std::ssize(part.pixels); ++i)
                    QCOMPARE(part.pixels[i], whole.at(37 + i % part.width, 21 + i / part.width));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void bodiesPassThroughEachOther() {
        World world{{bodyOf(square(40), unlit(kRed)), bodyOf(square(40), unlit(kBlue))}};
        // The blue one's right half turns away behind the red one. They cross a quarter into pixel 50.
        world.bodies[1].transform = Transform3::translation({0.25, 0, 0}) * Transform3::rotation({0, 1, 0}, {45});
        const Pixmap picture = pictureOf(world);
        QCOMPARE(picture.at(49, 50), kBlue.argb());
        QCOMPARE(picture.at(50, 50), 0xffbf0040u);
        QCOMPARE(picture.at(51, 50), kRed.argb());
        std::ranges::reverse(world.bodies);
        QVERIFY(pictureOf(world) == picture);
    }

    void rankSettlesFacesInOnePlane() {
        World world{.bodies = {bodyOf(square(20, 7), unlit(kRed)), bodyOf(square(45, 7), unlit(kBlue))},
                    .radius = 70};
        world.bodies[0].rank = 1;
        for (Body& body : world.bodies)
            body.transform = Transform3::rotation(normalized(Vec3{1, 2, 0}), {50});
        const Pixmap picture = pictureOf(world);
        for (int i = 0; i < 100; ++i)
            QCOMPARE(picture.at(48 + i % 10, 47 + i / 10), kRed.argb());
    }

    void translucentFacesBlendBackToFront() {
        const World world{{bodyOf(square(9, 2), unlit({255, 0, 0, 128})),
                           bodyOf(square(9, -5), unlit({0, 255, 0, 128})), bodyOf(square(9, -3), unlit(kWhite)),
                           bodyOf(square(9, 1), unlit({0, 0, 255, 128}))}};
        // Half red, a quarter blue and a quarter white. The green is hidden.
        COMPARE_PIXELS(pictureOf(world).at(50, 50), 0xffbf4080u, 1);
    }

    void translucentFacesMayCross() {
        World world{{bodyOf(square(40), unlit({255, 0, 0, 128})), bodyOf(square(40), unlit({0, 0, 255, 128}))}};
        world.bodies[1].transform = Transform3::rotation({0, 1, 0}, {45});
        const Pixmap picture = pictureOf(world);
        for (int y = 12; y < 88; ++y) {
            COMPARE_PIXELS(picture.at(49, y), 0xc0400080u, 1);
            COMPARE_PIXELS(picture.at(50, y), 0xc0800040u, 1);
        }
    }

    void onlyAClosedMeshHidesItsBacks() {
        std::vector<Spot> away = square(9);
        std::ranges::reverse(away);
        Mesh mesh;
        addFace(mesh, away);
        QCOMPARE(pictureOf({{bodyOf(mesh, {unlit(kRed)})}}).at(50, 50), kRed.argb());
        mesh.isClosed = true;
        World world{{bodyOf(mesh, {unlit(kRed)})}};
        QCOMPARE(pictureOf(world).at(50, 50), 0u);
        // A mirror changes the winding, but not which side is the front.
        world.bodies[0].transform = Transform3::scaling({1, 1, -1});
        QCOMPARE(pictureOf(world).at(50, 50), kRed.argb());
        Sight mirrored = sightOf(4);
        mirrored.toPixels = mirrored.toPixels * Transform::scaling(-1, 1);
        QCOMPARE(draw(world, mirrored, mirrored.frame).at(50, 50), kRed.argb());
    }

    /// A floor one unit below the eye runs from the picture's plane to far behind the eye.
    void aTriangleIsCutAtTheNearPlane() {
        const World world{.bodies = {bodyOf({{{-900, -1, 0}}, {{0, -1, 5000}}, {{900, -1, 0}}}, unlit(kRed))},
                          .eyeDistance = 100};
        const Pixmap picture = pictureOf(world);
        // It shows from 1 below the middle, at its own size, down to where it is enlarged 32 times.
        for (int y = 0; y < 100; ++y) {
            for (const int x : {0, 50, 99})
                QCOMPARE(picture.at(x, y), y >= 51 && y < 82 ? kRed.argb() : 0u);
        }
    }

    void whatIsNotFiniteIsLeftOut() {
        for (const double wild : {1e30, qInf(), qQNaN()}) {
            World world{{bodyOf(square(9), unlit(kRed)),
                         bodyOf({{{0, 0, -5}}, {{wild, 0, -5}}, {{0, wild, -5}}}, unlit(kBlue))}};
            world.bodies[1].ink = {kBlack, 1};
            QCOMPARE(pictureOf(world).at(45, 55), kRed.argb());
        }
    }

    void aWireframeHidesWhatIsBehindItsFaces() {
        Mesh mesh;
        addFace(mesh, square(10.5, 5));
        addFace(mesh, {{{-30.5, -20.5, 0}}, {{0.5, -20.5, 0}}, {{0.5, 20.5, 0}}, {{-30.5, 20.5, 0}}});
        World world{{bodyOf(mesh, {unlit(kRed)})}};
        world.bodies[0].look = SolidLook::Wireframe;
        world.bodies[0].ink = {kBlue, 1};
        const Pixmap picture = pictureOf(world);
        QCOMPARE(picture.at(50, 35), kBlue.argb());
        QCOMPARE(picture.at(51, 35), 0u);
        QCOMPARE(picture.at(60, 50), kBlue.argb());
        for (int i = 0; i < 400; ++i)
            QCOMPARE(picture.at(40 + i % 20, 40 + i / 20), 0u);

        world.bodies[0].look = SolidLook::Points;
        world.bodies[0].ink.width = 3;
        QCOMPARE(pictureOf(world).at(60, 60), kBlue.argb());
        QCOMPARE(pictureOf(world).at(60, 50), 0u);
    }

    void aLineCarriesItsDepthThroughAFace() {
        World world{{bodyOf(square(40), unlit(kRed)),
                     bodyOf({{{-30, 0.5, -30}}, {{30, 0.5, 30}}, {{30, 30, 30}}}, unlit(kRed))}};
        world.bodies[1].ink = {kBlue, 1};
        const Pixmap picture = pictureOf(world);
        QCOMPARE(picture.at(48, 49), kRed.argb());
        QCOMPARE(picture.at(51, 49), kBlue.argb());
    }

    void aThinLineInPixelModeHasOnePixelAStep() {
        Random random(3);
        for (int round = 0; round < 50; ++round) {
            const Vec3 end{40, std::round(random.number(-39, 39)), 0};
            World world{{bodyOf({{-end}, {end}, {end}}, unlit(kRed))}};
            world.bodies[0].ink = {kBlue, 0};
            const Pixmap picture = pictureOf(world, 1);
            for (int x = 12; x < 88; ++x)
                QCOMPARE(
                    std::ranges::count_if(std::views::iota(0, 100), [&](int y) { return picture.at(x, y) != 0; }),
                    1);
        }
    }
};

const Suite<TestRasterizing> suite;

} // namespace

#include "test_rasterizing.moc"
