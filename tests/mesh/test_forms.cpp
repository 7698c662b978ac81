#include "geometry/polygons.h"
#include "mesh/forms/meshing.h"
#include "mesh/forms/primitives.h"
#include "mesh/forms/sweeps.h"
#include "mesh/forms/triangulation.h"
#include "support/random.h"
#include "support/suite.h"

#include <set>

using namespace burin;
using namespace burin::mesh;

namespace {

constexpr Angle kCrease{40};
constexpr double kPi = std::numbers::pi;
constexpr Finishing kFinishing{{0, 0, 10, 10}, Wrap::Projected, kCrease};

std::array<Vec3, 3> cornersOf(const Mesh& mesh, const Mesh::Triangle& triangle) {
    const auto at = [&](int i) { return widened(mesh.vertices[triangle.vertices[i]].position); };
    return {at(0), at(1), at(2)};
}

double volumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Mesh::Triangle& triangle : mesh.triangles) {
        const auto [a, b, c] = cornersOf(mesh, triangle);
        volume += dot(a, cross(b, c)) / 6;
    }
    return volume;
}

double areaOf(const Mesh& mesh) {
    double area = 0;
    for (const Mesh::Triangle& triangle : mesh.triangles) {
        const auto [a, b, c] = cornersOf(mesh, triangle);
        area += length(cross(b - a, c - a)) / 2;
    }
    return area;
}

/// Of a closed surface of triangles, which has three edges to every two.
long eulerCountOf(const Mesh& mesh) {
    std::set<Float3> positions;
    for (const Mesh::Vertex& vertex : mesh.vertices)
        positions.insert(vertex.position);
    return std::ssize(positions) - std::ssize(mesh.triangles) / 2;
}

long creasesOf(const Mesh& mesh) { return std::ranges::count_if(mesh.edges, &Mesh::Edge::isCrease); }

/// Of a regular polygon in a circle of radius 1.
double polygonArea(int sides) { return sides * std::sin(2 * kPi / sides) / 2; }

Profile profile(const Path& path, FillRule rule = FillRule::NonZero, int facets = 24) {
    return profileOf(path, rule, facets, 1'000'000);
}

Path both(Path first, const Path& second) {
    first.add(second);
    return first;
}

Polyhedron polyhedron(std::vector<Float3> positions, const std::vector<std::vector<std::uint32_t>>& faces) {
    Polyhedron surface{std::move(positions)};
    for (const auto& face : faces) {
        for (const std::uint32_t position : face)
            surface.corners.push_back({position});
        surface.faces.push_back({static_cast<std::uint32_t>(surface.corners.size())});
    }
    return surface;
}

const std::vector<Float3> kTetrahedron{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

class TestForms : public QObject {
    Q_OBJECT
private slots:
    void trianglesCoverAConcavePolygonOnce() {
        test::Random random(1);
        for (int round = 0; round < 200; ++round) {
            const int count = 5 + random.below(60);
            std::vector<Point> ring(count);
            double area = 0;
            for (int i = 0; i < count; ++i)
                ring[i] = Point{} + direction({360.0 * i / count}) * random.number(1, 10);
            for (int i = 0; i < count; ++i)
                area += cross(ring[i] - Point{}, ring[(i + 1) % count] - Point{});
            const std::vector<Triple> triangles = triangulated(ring);
            QCOMPARE(std::ssize(triangles), count - 2);
            for (const auto& [a, b, c] : triangles) {
                const double own = cross(ring[b] - ring[a], ring[c] - ring[a]);
                QCOMPARE_GT(own, 0);
                area -= own;
            }
            QCOMPARE_NEAR(area, 0, 1e-9);
        }
    }

    /// On a small grid, corners lie on sides and sides on each other.
    void capsCoverWhatTheFillDoes() {
        test::Random random(2);
        for (int round = 0; round < 300; ++round) {
            const FillRule rule = round % 2 ? FillRule::EvenOdd : FillRule::NonZero;
            Path path;
            Polygons given;
            for (int contour = 0; contour < 3; ++contour) {
                std::vector<Point> points = random.points(3 + random.below(6), {0, 0, 7, 7});
                for (Point& point : points)
                    point = round % 3 ? Point{std::round(point.x), std::round(point.y)} : point;
                path.add(Path::polyline(points, true));
                given.points.insert(given.points.end(), points.begin(), points.end());
                given.endContour();
            }
            const Profile strands = profile(path, rule);
            const Mesh mesh = meshOf(extruded(strands, 2, kFinishing), kCrease);
            // A contour of only two points is a line, and gives a sheet.
            QCOMPARE(mesh.isClosed, std::ranges::all_of(strands, &Strand::isClosed));
            for (const Point probe : random.points(40, {0, 0, 7, 7})) {
                const auto covers = [&](const Mesh::Triangle& triangle) {
                    const auto [a, b, c] = cornersOf(mesh, triangle);
                    const auto isLeft = [&](Vec3 p, Vec3 q) {
                        return cross(q - p, Vec3{probe.x, probe.y} - p).z > 0;
                    };
                    return a.z + b.z + c.z == 3 && isLeft(a, b) && isLeft(b, c) && isLeft(c, a);
                };
                QCOMPARE(std::ranges::count_if(mesh.triangles, covers), given.touches(probe, rule) ? 1 : 0);
            }
        }
    }

    void aScribbleGivesFewTriangles() {
        const std::vector<Point> ring = test::Random(3).points(5000, {0, 0, 1, 1});
        QCOMPARE_LE(triangulated(ring).size(), 10 * ring.size());
    }

    void aFrameHasAHoleAndNoBridge() {
        const Path path = both(Path::rectangle({0, 0, 10, 10}), Path::rectangle({2, 2, 6, 6}));
        const Mesh frame = meshOf(extruded(profile(path, FillRule::EvenOdd), 3, kFinishing), kCrease);
        QVERIFY(frame.isClosed);
        QCOMPARE_NEAR(volumeOf(frame), 84 * 3, 1e-9);
        QCOMPARE_NEAR(areaOf(frame), 2 * 84 + 3 * 56, 1e-9);
        QCOMPARE(eulerCountOf(frame), 0);
        QCOMPARE(frame.faces.size(), 10);
        QCOMPARE(frame.edges.size(), 24);
        QCOMPARE(creasesOf(frame), 24);
        QCOMPARE_NEAR(frame.faces[0].center[0], (100 * 5 - 16 * 4) / 84.0, 1e-6);
        QCOMPARE_NEAR(volumeOf(meshOf(extruded(profile(path), 3, kFinishing), kCrease)), 300, 1e-9);
    }

    void straightSidesKeepTheirNormalsBesideCurves() {
        const Mesh mesh =
            meshOf(extruded(profile(Path::rectangle({0, 0, 10, 10}, {2, 2})), 1, kFinishing), kCrease);
        QCOMPARE(creasesOf(mesh), 2 * (24 + 4));
        for (const auto& [position, normal, uv] : mesh.vertices) {
            const Vec3 fromCore{position[0] - std::clamp(position[0], 2.F, 8.F),
                                position[1] - std::clamp(position[1], 2.F, 8.F)};
            if (normal[2] == 0)
                QCOMPARE_NEAR(length(widened(normal) - fromCore / 2), 0, 1e-5);
            else
                QCOMPARE_NEAR(length(Vec2{uv[0] - position[0] / 10, uv[1] - 1 + position[1] / 10}), 0, 1e-6);
        }
    }

    void openPathsGiveSheets() {
        const Profile line = profile(Path::polyline(std::array{Point{0, 0}, Point{3, 0}, Point{3, 5}}, false));
        const Mesh bent = meshOf(extruded(line, 2, kFinishing), kCrease);
        QVERIFY(!bent.isClosed);
        QCOMPARE_NEAR(areaOf(bent), 16, 1e-9);
        const Mesh cup = meshOf(revolved(line, {360}, 24, kFinishing), kCrease);
        QVERIFY(!cup.isClosed);
        QCOMPARE_NEAR(areaOf(cup), 9 * polygonArea(24) + 5 * 24 * 6 * std::sin(kPi / 24), 1e-4);
        QCOMPARE(cup.faces.size(), 25);
    }

    void revolutionsHaveTheirVolumes() {
        for (const double inner : {0.0, 2.0}) {
            for (const double sweep : {90.0, 270.0, 360.0}) {
                const Mesh mesh =
                    meshOf(revolved(profile(Path::rectangle({inner, 0, 5, 3})), {sweep}, 24, kFinishing), kCrease);
                QVERIFY(mesh.isClosed);
                QCOMPARE_NEAR(volumeOf(mesh), (25 - inner * inner) * 3 * polygonArea(24) * sweep / 360, 1e-3);
                QCOMPARE(eulerCountOf(mesh), inner > 0 && sweep == 360 ? 0 : 2);
            }
        }
    }

    void primitivesHaveTheirVolumes() {
        const auto check = [](const Polyhedron& surface, double volume, double error, long euler, long creases) {
            const Mesh mesh = meshOf(surface, kCrease);
            QVERIFY(mesh.isClosed);
            QCOMPARE_NEAR(volumeOf(mesh), volume, error);
            QCOMPARE(eulerCountOf(mesh), euler);
            QCOMPARE(creasesOf(mesh), creases);
        };
        check(box(), 8, 1e-9, 2, 12);
        check(cylinder(24, kCrease), 2 * polygonArea(24), 1e-5, 2, 48);
        check(cylinder(6, kCrease), 2 * polygonArea(6), 1e-5, 2, 18);
        check(cone(24, kCrease), 2 * polygonArea(24) / 3, 1e-5, 2, 24);
        check(sphere(96, kCrease), 4 * kPi / 3, 0.01, 2, 0);
        check(torus(0.25, 48, kCrease), 0.0625 * polygonArea(48) * 0.75 * 2 * polygonArea(48), 1e-5, 0, 0);
    }

    void roundFormsHaveTrueNormalsUnlessFaceted() {
        for (const auto& [position, normal, uv] : meshOf(sphere(24, kCrease), kCrease).vertices)
            QCOMPARE_NEAR(length(widened(normal) - widened(position)), 0, 1e-6);
        const Mesh prism = meshOf(cylinder(6, kCrease), kCrease);
        for (const Mesh::Triangle& triangle : prism.triangles) {
            for (const std::uint32_t vertex : triangle.vertices)
                QCOMPARE_NEAR(
                    dot(widened(prism.vertices[vertex].normal), widened(prism.faces[triangle.face].normal)), 1,
                    1e-6);
        }
    }

    void normalsAreAveragedUpToTheCrease() {
        Polyhedron cube = box();
        for (Polyhedron::Corner& corner : cube.corners)
            corner.uv = Polyhedron::kNone;
        QCOMPARE(meshOf(cube, {89}).vertices.size(), 24);
        const Mesh round = meshOf(cube, {90});
        QCOMPARE(round.vertices.size(), 8);
        QCOMPARE(creasesOf(round), 0);
        QCOMPARE_NEAR(round.radius, std::sqrt(3), 1e-6);
        for (const auto& [position, normal, uv] : round.vertices)
            QCOMPARE_NEAR(dot(widened(normal), widened(position)), std::sqrt(3), 1e-6);
    }

    void onlyWhatFacesOutwardsIsClosed() {
        const auto isClosed = [](const std::vector<std::vector<std::uint32_t>>& faces) {
            return meshOf(polyhedron(kTetrahedron, faces), kCrease).isClosed;
        };
        QVERIFY(isClosed({{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}));
        QVERIFY(!isClosed({{0, 1, 2}, {0, 3, 1}, {0, 2, 3}, {1, 3, 2}}));
        QVERIFY(!isClosed({{0, 1, 2}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}));
        QVERIFY(!isClosed({{0, 1, 3}, {0, 3, 2}, {1, 2, 3}}));
    }

    void aFaceWoundTheOtherWayIsStillSmooth() {
        const Mesh mesh =
            meshOf(polyhedron({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, {{0, 1, 2}, {1, 2, 3}}), kCrease);
        QCOMPARE(creasesOf(mesh), 4);
        for (const Mesh::Triangle& triangle : mesh.triangles) {
            for (const std::uint32_t vertex : triangle.vertices)
                QCOMPARE(mesh.vertices[vertex].normal, mesh.faces[triangle.face].normal);
        }
    }

    void aDartIsCutThroughItsNotch() {
        for (std::uint32_t i = 0; i < 4; ++i) {
            const Polyhedron dart = polyhedron({{0, 0, 0}, {2, 1, 0}, {4, 0, 0}, {2, 3, 0}},
                                               {{i, (i + 1) % 4, (i + 2) % 4, (i + 3) % 4}});
            QCOMPARE_NEAR(areaOf(meshOf(dart, kCrease)), 4, 1e-9);
        }
    }

    void survivesDegenerateFaces() {
        test::Random random(4);
        for (int round = 0; round < 200; ++round) {
            std::vector<Float3> positions(12);
            for (Float3& position : positions)
                position = narrowed({1.0 * random.below(3), 1.0 * random.below(3), 1.0 * random.below(2)});
            positions[0][0] = round % 2 ? std::numeric_limits<float>::quiet_NaN() : 0;
            std::vector<std::vector<std::uint32_t>> faces(10);
            for (auto& face : faces)
                std::generate_n(std::back_inserter(face), 3 + random.below(9), [&] { return random.below(12); });
            const Mesh mesh = meshOf(polyhedron(positions, faces), kCrease);
            QVERIFY(std::isfinite(areaOf(mesh) + mesh.radius));
            for (const Mesh::Vertex& vertex : mesh.vertices)
                QCOMPARE_LE(length(widened(vertex.normal)), 1.001);
            for (const Mesh::Edge& edge : mesh.edges)
                QVERIFY(mesh.vertices.at(edge.vertices[0]).position != mesh.vertices.at(edge.vertices[1]).position);
        }
    }

    void tooManyKnotsAreThinned() {
        const Profile circle = profileOf(Path::ellipse({}, {1, 1}), FillRule::NonZero, 720, 100);
        QCOMPARE_LE(std::ssize(circle.at(0).knots), 100);
        QCOMPARE_NEAR(volumeOf(meshOf(extruded(circle, 1, kFinishing), kCrease)), kPi, 0.01);
    }
};

const test::Suite<TestForms> kSuite;

} // namespace

#include "test_forms.moc"
