#include "document/edit.h"
#include "editor/drawing/edges.h"
#include "editor/shaping/grips.h"
#include "editor/shaping/shape_fields.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "support/results.h"
#include "support/suite.h"

using namespace burin;

namespace {

std::vector<Content> samples() {
    return {Line{{0, 0}, {90, 40}},
            Arc{{10, 10}, {80, 80}, {20}, {200}},
            Arc{{10, 10}, {80, 30}, {-100}, {-75}, {25}},
            Rectangle{{0, 0, 200, 100}},
            Ellipse{{0, 0}, {50, 70}},
            Star{{5, 5}, 60},
            Mark{{3, 4}, MarkShape::Ring, 40},
            Dimension{DimensionKind::Aligned, {0, 0}, {100, 30}, {60, -40}},
            Dimension{DimensionKind::Vertical, {0, 0}, {100, 30}, {160, 90}},
            Dimension{DimensionKind::Angular, {100, 0}, {0, 100}, {40, 40}}};
}

Document documentOf(Node node) {
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, std::array{share(std::move(node))});
}

class TestShaping : public QObject {
    Q_OBJECT
private slots:
    void numberReadsBackUnderAnyTransform() {
        test::Random random(3);
        for (int round = 0; round < 40; ++round) {
            const Transform toDocument = Transform::translation({30, -8}) *
                                         Transform::rotation({random.number(0, 360)}) *
                                         Transform::scaling(random.number(0.5, 2), round % 2 ? 1 : -1);
            for (Content shape : samples()) {
                for (const ShapeRow& row : shapeRowsOf(shape)) {
                    for (const ShapeField& field : row.fields) {
                        if (field.kind != ShapeField::Kind::Number)
                            continue;
                        const double value = std::min(4.0 + random.below(170), field.range.maximum);
                        field.set(shape, toDocument, value);
                        QVERIFY2(std::abs(std::get<double>(field.get(shape, toDocument)) - value) < 1e-7,
                                 std::string(field.key).c_str());
                    }
                }
            }
        }
    }

    void anyDragOfAGripCanBeSaved() {
        test::Random random(4);
        constexpr std::array kModifiers{Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier};
        for (const Content& sample : samples()) {
            Content shape = sample;
            for (int step = 0; step < 200; ++step) {
                const auto grips = gripsOf(shape, 1);
                if (grips.empty()) {
                    shape = sample;
                    continue;
                }
                const auto anyGrip = [&] { return grips[random.below(static_cast<int>(grips.size()))]; };
                // Points that coincide are what divides by zero.
                const std::array targets{anyGrip().position, anyGrip().anchor,
                                         random.point({-200, -200, 200, 200})};
                shape = anyGrip().moved({targets[random.below(3)], kModifiers[random.below(3)]});
                QCOMPARE(test::errorOf(encodeDrawing(documentOf({shape}))), QString());
            }
        }
    }

    void circleOfCubicsIsOneEdge() {
        constexpr double kArm = 55.22847498;
        Path path;
        path.moveTo({100, 0});
        for (const double quarter : {0, 90, 180, 270}) {
            const Transform turn = Transform::rotation({quarter});
            path.cubicTo(turn(Point{100, kArm}), turn(Point{kArm, 100}), turn(Point{0, 100}));
        }
        path.close();
        const auto root = scene::build(documentOf({.content = Shared<Path>(path), .locked = true}));
        const auto circle = std::get<Arc>(edgeAt(*root, {{0, -101}}).value_or(Arc{}));
        QCOMPARE(circle.sweep.degrees, 360);
        QCOMPARE_NEAR(circle.radii.x, 100, 1e-6);
        QVERIFY(!edgeAt(*root, {{0, -110}}));
        QVERIFY(!edgeAt(*scene::build(documentOf({Ellipse{{}, {100, 98}}})), {{70, 69}}));
    }
};

const test::Suite<TestShaping> suite;

} // namespace

#include "test_shaping.moc"
