#include "document/edit.h"
#include "document/solid.h"
#include "exchange/open.h"
#include "support/random.h"
#include "support/suite.h"
#include "viewers.h"

using namespace burin;
using namespace burin::test;

namespace {

using Nodes = std::vector<NodePtr>;

constexpr Color kRose{230, 90, 90};
constexpr Color kNavy{20, 40, 160};
constexpr Color kGreen{20, 160, 40};
constexpr Rect kBox{23, 23, 73, 73};
constexpr Turn kAskew{{30}, {25}, {7}};

Solid flat(SolidForm form, Turn turn = kAskew) { return {.form = form, .turn = turn, .shading = Shading::Flat}; }

Solid with(Solid solid, auto change) {
    change(solid);
    return solid;
}

NodePtr solidOf(Content content, const Solid& solid, const Paint& fill, const Paint& stroke = {}) {
    const Style style{.stroke = {{.width = 2}, stroke}, .fill = {fill}, .font = {"DejaVu Sans", 60, 700}};
    return share({.content = std::move(content), .style = style, .solid = solid});
}

NodePtr together(const Nodes& members) { return solidOf(Group{Children(members)}, flat(SolidForm::Extrusion), {}); }

Document pageOf(const NodePtr& node) {
    Document document = newDocument();
    document.page = {{kSide, kSide}, kWhite};
    return inserted(document, document.layers[0]->id, {&node, 1});
}

NodePtr modelOf(const std::vector<Float3>& corners) {
    Model model{{corners}, {{kRose}, {kNavy}, {kGreen}}};
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        model.surface.corners.push_back({i});
        if (i % 3 == 2)
            model.surface.faces.push_back({i + 1, i / 3 % 3});
    }
    return solidOf(Rectangle{{4, 4, 92, 92}}, {.form = SolidForm::Model, .model = model, .shading = Shading::Flat},
                   kRose);
}

/// Three triangles, each of which lies over the next.
NodePtr cycle() {
    std::vector<Float3> corners;
    for (const double angle : {0, 120, 240}) {
        for (const Vec3 corner : {Vec3{-3, -1.6, -1}, Vec3{4, -1, 1}, Vec3{-3, -0.2, -1}})
            corners.push_back(narrowed(Transform3::rotation({0, 0, 1}, {angle})(corner)));
    }
    return modelOf(corners);
}

NodePtr heap(unsigned seed) {
    Random random(seed);
    std::vector<Float3> corners(36);
    for (Float3& corner : corners)
        corner = narrowed({random.number(0, 1), random.number(0, 1), random.number(0, 1)});
    return modelOf(corners);
}

QImage seenIn(const Document& document, const QString& format) {
    const QByteArray bytes = bytesOf(document, format);
    return format == "svg" ? exportImage(openSvg(bytes).value().document).value() : viewed(bytes);
}

class TestVectorSolids : public QObject {
    Q_OBJECT
private slots:
    void looksAsThePng_data() {
        using enum SolidForm;
        QTest::addColumn<Document>("document");
        QTest::addColumn<bool>("isAllVectors");
        const auto row = [](const char* name, const NodePtr& node, bool isAllVectors = true) {
            QTest::newRow(name) << pageOf(node) << isAllVectors;
        };
        const Rectangle square{kBox};
        const auto torusAs = [&](SolidLook look) {
            return solidOf(square, {.form = Torus, .facets = 8, .turn = kAskew, .look = look}, kNavy);
        };
        const NodePtr ball = solidOf(square, {.form = Sphere, .facets = 24}, kRose);
        const NodePtr cone = solidOf(Rectangle{{8, 10, 58, 80}}, flat(Cone, {}), kNavy);
        const auto inside = [](Solid& solid) {
            solid.projection = Projection::Perspective;
            solid.distance = 0.6;
        };
        row("inked box", solidOf(square, flat(Box), kRose, kBlack));
        row("mirrored", share({Group{Children(Nodes{solidOf(square, flat(Torus), kRose)})},
                               {},
                               Transform::scaling(-1.5, 1).about({48, 48})}));
        row("letter", solidOf(Text{"B", {25, 70}}, flat(Extrusion), kRose));
        row("vase", solidOf(Polygon{{{48, 80}, {70, 80}, {55, 50}, {75, 25}}, false}, flat(Revolution), kRose));
        row("crossing", together({solidOf(square, flat(Box), kRose, kBlack), cone}));
        row("in one plane", together({share({square, Style{.fill = {kRose}}}),
                                      solidOf(Star{{48, 48}, 20}, flat(Extrusion, {}), kNavy)}));
        row("cycle", cycle());
        row("heap", heap(1));
        row("another heap", heap(2));
        row("near plane", solidOf(square, with(flat(Box), inside), kRose, kBlack));
        row("wireframe", torusAs(SolidLook::Wireframe));
        row("clear faces hide", together({solidOf(square, flat(Box), {}, kBlack), cone}));
        row("translucent", solidOf(square, flat(Box), kRose.faded(0.5), kBlack));
        row("translucent and opaque", together({solidOf(square, flat(Box), kRose.faded(0.5)), cone}));
        row("translucent crossing",
            together(
                {solidOf(square, flat(Box), kRose.faded(0.1)), solidOf(square, flat(Box, {}), kNavy.faded(0.1))}),
            false);
        row("smooth", ball, false);
        row("textured", solidOf(square, flat(Box), Gradient{}), false);
        const Motif motif{share({Group{Children({&ball, 1})}})};
        row("in a mask", share({Group{Children({&cone, 1}), {}, motif, MaskMode::Alpha}}), false);
        row("in a tile",
            share({Rectangle{{0, 0, 96, 96}}, Style{.fill = {VectorTile{motif, {0, 0, 96, 96}, {0.5}}}}}), false);
    }

    void looksAsThePng() {
        QFETCH(Document, document);
        QFETCH(bool, isAllVectors);
        QCOMPARE(!bytesOf(document, "svg").contains("<image"), isAllVectors);
        QCOMPARE(imagesIn(bytesOf(document, "pdf")) == 0, isAllVectors);
        const QImage expected = exportImage(document).value();
        for (const QString format : {"svg", "pdf", "eps"}) {
            const QImage seen = seenIn(document, format);
            int wrong = 0;
            for (int i = 0; i < kSide * kSide; ++i) {
                // Readers smooth edges in their own ways, but never by a quarter of the whole range.
                wrong += differenceOf(expected.pixel(i % kSide, i / kSide), seen.pixel(i % kSide, i / kSide)) > 64;
            }
            QVERIFY2(wrong <= 4, qPrintable(format + ' ' + QString::number(wrong)));
        }
    }

    /// This reader draws a shape of no width a whole pixel wide.
    void cutsLeaveNoThreads() {
        const NodePtr cone = solidOf(Rectangle{{8, 10, 58, 80}}, flat(SolidForm::Cone, {}), kNavy);
        for (const NodePtr& node :
             {together({solidOf(Rectangle{kBox}, flat(SolidForm::Box), {}), cone}), heap(1), heap(2)}) {
            const QImage expected = exportImage(pageOf(node)).value();
            const QImage seen =
                QImage::fromData(outputOf("pdftoppm -png -r 96 FILE", bytesOf(pageOf(node), "pdf")));
            for (int i = 0; i < (kSide - 2) * (kSide - 2); ++i) {
                const QPoint pixel(1 + i % (kSide - 2), 1 + i / (kSide - 2));
                bool isFlat = true;
                for (int near = 0; near < 9; ++near)
                    isFlat &= expected.pixel(pixel + QPoint(near % 3 - 1, near / 3 - 1)) == expected.pixel(pixel);
                QCOMPARE_LE(isFlat ? differenceOf(expected.pixel(pixel), seen.pixel(pixel)) : 0, 2);
            }
        }
    }

    void eachPolygonIsOnePath() {
        const auto pathsOf = [](const NodePtr& node) { return bytesOf(pageOf(node), "svg").count("<path"); };
        QCOMPARE(pathsOf(solidOf(Rectangle{kBox}, flat(SolidForm::Box), kRose)), 3);
        // The top, and half of the sides.
        QCOMPARE(pathsOf(solidOf(Rectangle{kBox}, flat(SolidForm::Cylinder, {{}, {30}}), kRose)), 13);
    }

    void onlyPointsInSightAreWritten() {
        const Solid dots{.form = SolidForm::Box, .turn = kAskew, .look = SolidLook::Points};
        QCOMPARE(bytesOf(pageOf(solidOf(Rectangle{kBox}, dots, kRose)), "svg").count('M'), 7);
    }

    void facesLeaveNoSeams() {
        Document document = pageOf(solidOf(Rectangle{{8, 8, 88, 88}}, flat(SolidForm::Sphere), kNavy));
        document.page = {{kSide, kSide}, kTransparent};
        const QImage seen = QImage::fromData(
            outputOf("pdftocairo -png -transp -singlefile -r 96 FILE -", bytesOf(document, "pdf")));
        for (int i = 0; i < kSide * kSide; ++i) {
            if (std::hypot(i % kSide - 48, (i - i % kSide) / 96.0 - 48) < 37)
                QCOMPARE_GE(qAlpha(seen.pixel(i % kSide, i / kSide)), 245);
        }
    }

    void aTextIsNoLongerLive() {
        const NodePtr word = solidOf(Text{"B", {25, 70}}, flat(SolidForm::Extrusion), kRose);
        QVERIFY(!outputOf("pdffonts FILE", bytesOf(pageOf(word), "pdf")).contains("DejaVu"));
    }

    void anImageHasThreePixelsToThePx() {
        const QByteArray pdf =
            bytesOf(pageOf(solidOf(Rectangle{kBox}, {.form = SolidForm::Sphere, .facets = 24}, kRose)), "pdf");
        QVERIFY(QString(outputOf("pdfimages -list FILE", pdf)).contains(QRegularExpression(R"( 288 +288 )")));
    }
};

const Suite<TestVectorSolids> kSuite;

} // namespace

#include "test_vector_solids.moc"
