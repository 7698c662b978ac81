#include "mesh/light.h"
#include "support/random.h"
#include "support/suite.h"
#include "worlds.h"

#include <numbers>

using namespace burin;
using namespace burin::mesh;
using namespace burin::test;

namespace {

/// The formula, in doubles.
Pixel blinnPhong(const World& world, const Material& material, Vec3 position, Vec3 normal) {
    const auto channel = [&](std::uint8_t Color::* part) {
        const Finish& finish = material.finish;
        double sum = material.color.*part * finish.ambient;
        for (const Light& light : world.lights) {
            const Vec3 toLight = light.isPoint ? light.position - position / world.radius : light.position;
            const double strength =
                light.color.*part / 255.0 * light.intensity / (light.isPoint ? dot(toLight, toLight) : 1);
            const Vec3 l = normalized(toLight);
            const Vec3 h = normalized(l + normalized(world.toEye(position)));
            if (dot(normal, l) > 0)
                sum +=
                    strength * (material.color.*part * finish.diffuse * dot(normal, l) +
                                255 * finish.specular * std::pow(std::max(0.0, dot(normal, h)), finish.shininess));
        }
        return static_cast<std::uint8_t>(std::lround(std::min(sum, 255.0)));
    };
    return Color{channel(&Color::red), channel(&Color::green), channel(&Color::blue)}.argb();
}

/// Two by two squares of `side` texels.
Material checkered(int side) {
    Pixmap texels{2 * side, 2 * side, {}};
    for (int i = 0; i < 4 * side * side; ++i)
        texels.pixels.push_back((i / side + i / (2 * side * side)) % 2 ? kBlack.argb() : kWhite.argb());
    Material material = unlit(kWhite);
    material.texture = std::make_shared<raster::Texture>(std::make_shared<Pixmap>(texels));
    return material;
}

class TestShading : public QObject {
    Q_OBJECT
private slots:
    /// The light is 60° from the normal, so the half vector is 30° from it: cos 60° = 1/2, and cos² 30° = 3/4.
    void aLitPixelIsAsWorkedOutByHand() {
        const Material material{.color = {200, 100, 0}, .finish = {0.1, 0.6, 0.2, 2}};
        World world{{bodyOf(square(9), material)}, {{{std::numbers::sqrt3, 0, 1}}}};
        const Color expected{118, 78, 38}; // Colour × (0.1 + 0.3) + 255 × 0.15
        QCOMPARE(litColor(world, material, {}, {0, 0, 1}), expected);
        for (const Shading shading : {Shading::Flat, Shading::Gouraud, Shading::PerPixel}) {
            world.bodies[0].shading = shading;
            QCOMPARE(pictureOf(world).at(47, 53), expected.argb());
        }
    }

    void aPointLightFallsWithTheSquareOfItsDistance() {
        const Material material{.color = {200, 200, 200}, .finish = {0, 1, 0}};
        for (const auto& [distance, gray] : {std::pair{1.0, 200}, {2.0, 50}, {10.0, 2}})
            QCOMPARE(litColor({.lights = {{{0, 0, distance}, true}}, .radius = 30}, material, {}, {0, 0, 1}).red,
                     gray);
    }

    void eachPixelFollowsTheFormula() {
        Random random(1);
        const auto color = [&] {
            return Color::fromArgb(static_cast<Pixel>(random.number(0, 0xffffff)) | 0xff000000);
        };
        const auto place = [&] { return Vec3{random.number(-2, 2), random.number(-2, 2), random.number(0.3, 2)}; };
        for (int round = 0; round < 20; ++round) {
            const Material material{
                .color = color(), .finish = {0.1, random.number(0, 1), random.number(0, 1), random.number(1, 300)}};
            World world{{bodyOf(square(400), material)},
                        {{place(), false, color(), 0.7}, {place(), true, color(), 1.5}},
                        50,
                        300};
            const Transform3 turn = Transform3::rotation({0, 1, 0}, {random.number(-30, 30)});
            // Half the time it is seen from behind, which looks the same.
            world.bodies[0].transform = turn * Transform3::rotation({0, 1, 0}, {180.0 * round});
            const Pixmap picture = pictureOf(world);
            for (int i = 0; i < 10'000; i += 7) {
                const Vec3 eye{0, 0, 300};
                const Vec3 ray = centerOf(i % 100, i / 100) - eye;
                const Vec3 hit = eye - ray * (dot(eye, turn.z) / dot(ray, turn.z));
                COMPARE_PIXELS(picture.pixels[i], blinnPhong(world, material, hit, turn.z), 1);
            }
        }
    }

    /// The normals fan out by 60° to each side, and the light is straight ahead.
    void theThreeShadingsLightDifferentPlaces() {
        std::vector<Spot> spots = square(40.5);
        for (Spot& spot : spots)
            spot.normal = {std::copysign(std::sqrt(0.75), spot.position.x), 0, 0.5};
        World world{{bodyOf(spots, {.color = {200, 200, 200}, .finish = {0, 1, 0}})}, {{{0, 0, 1}}}};
        const auto grays = [&](Shading shading) {
            world.bodies[0].shading = shading;
            const Pixmap picture = pictureOf(world);
            return std::pair(Color::fromArgb(picture.at(50, 50)).red + 0,
                             Color::fromArgb(picture.at(89, 50)).red + 0);
        };
        QCOMPARE(grays(Shading::Flat), std::pair(200, 200));
        QCOMPARE(grays(Shading::Gouraud), std::pair(100, 100));
        QCOMPARE(grays(Shading::PerPixel), std::pair(200, 102)); // 0.5 / √(0.25 + 0.75 × (39.5 / 40.5)²)
    }

    /// Each pixel's ray is followed to a floor 30 below the eye, whose squares have sides of 50.
    void aCheckerboardRecedesInPerspective() {
        World world{.bodies = {bodyOf(square(100), checkered(64))}, .eyeDistance = 150};
        world.bodies[0].transform = Transform3::translation({0, -30, 0}) * Transform3::rotation({1, 0, 0}, {-90});
        world.bodies[0].repeats = 2;
        const Pixmap picture = pictureOf(world);
        int checked = 0;
        for (int i = 0; i < 10'000; ++i) {
            const Vec3 eye{0, 0, 150};
            const Vec3 ray = centerOf(i % 100, i / 100) - eye;
            const Vec3 hit = eye + ray * (-30 / ray.y);
            // The filter reaches two pixels, whose length on the floor grows with the square of the distance.
            const double blur = 2 * std::pow(150 - hit.z, 2) / (150 * 30);
            const auto isClear = [&](double at) {
                return std::abs(at) < 100 && std::abs(std::remainder(at, 50)) > blur;
            };
            if (ray.y > 0 || !isClear(hit.x) || !isClear(hit.z))
                continue;
            const bool isBlack = static_cast<int>(std::floor(hit.x / 50) + std::floor(hit.z / 50)) % 2 != 0;
            COMPARE_PIXELS(picture.pixels[i], (isBlack ? kBlack : kWhite).argb(), 2);
            ++checked;
        }
        QVERIFY(checked > 500);
    }

    void aShrunkenTextureIsItsMean() {
        World world{{bodyOf(square(50), checkered(1))}};
        world.bodies[0].repeats = 137;
        for (const Pixel pixel : pictureOf(world).pixels)
            COMPARE_PIXELS(pixel, 0xff808080u, 1);
    }

    /// The texels' centres are 50 pixels apart, and the first follows the last.
    void anEnlargedTextureIsBilinearAndRepeats() {
        World world{{bodyOf(square(50), checkered(1))}};
        world.bodies[0].transform = Transform3::translation({0.5, -0.5, 0});
        const Pixmap picture = pictureOf(world);
        QCOMPARE(picture.at(25, 25), kWhite.argb());
        QCOMPARE(picture.at(75, 25), kBlack.argb());
        COMPARE_PIXELS(picture.at(35, 25), 0xffccccccu, 1);
        COMPARE_PIXELS(picture.at(15, 25), 0xffccccccu, 1);
        COMPARE_PIXELS(picture.at(35, 35), 0xffadadadu, 1); // 0.8² + 0.2²
    }
};

const Suite<TestShading> suite;

} // namespace

#include "test_shading.moc"
