#include "document/edit.h"
#include "editor/bucket/bucket_tool.h"
#include "editor/commands.h"
#include "exchange/export.h"
#include "geometry/measures.h"
#include "ui/draughtsman.h"

#include <QBuffer>

using namespace burin;
using std::numbers::pi;
using test::Draughtsman;

namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 128, 0};
constexpr Color kYellow{255, 255, 0};

Node drawn(Content content, const Paint& fill = {}, double width = 4) {
    Style style;
    style.stroke.width = width;
    style.stroke.paint = width > 0 ? Paint(kBlack) : Paint();
    style.fill.paint = fill;
    return {std::move(content), std::move(style)};
}

Node groupOf(const std::vector<Node>& nodes, bool isLocked = false) {
    std::vector<NodePtr> members;
    std::ranges::transform(nodes, std::back_inserter(members), [](const Node& node) { return share(node); });
    return {.content = Group{Children(members)}, .locked = isLocked};
}

class Filler : public Draughtsman {
public:
    /// The last of `layers` is the current one.
    explicit Filler(const std::vector<Node>& layers, Antialiasing method = Antialiasing::Exact) {
        Document document = editor().document();
        document.layers = groupOf(layers).children();
        document.smoothing.method = method;
        editor().apply({}, State{document, {}, layers.back().id});
        take("bucket");
    }

    void fill(Point point, Color color) {
        paintWith(editor(), color, false);
        click(point);
    }

    /// Once saved, reopened and exported.
    QImage exported() const {
        const auto reopened = decodeDrawing(encodeDrawing(editor().document()).value_or(QByteArray()));
        return reopened ? exportImage(*reopened).value_or(QImage()) : QImage();
    }

    int pixelsOf(Color color) const {
        const QImage image = exported();
        const auto* pixels = reinterpret_cast<const Pixel*>(image.constBits());
        return static_cast<int>(std::count(pixels, pixels + image.sizeInBytes() / 4, color.premultiplied()));
    }

    const Path& pathAt(std::size_t index) const { return *std::get<Shared<Path>>(objects().at(index)->content); }
};

/// Four pixels by three. A black diagonal parts two whites; the last column is nearly white.
Node smallImage() {
    Pixmap pixmap{4, 3, std::vector<Pixel>(12, kWhite.premultiplied())};
    for (int y = 0; y < 3; ++y) {
        pixmap.pixels[y * 4 + 2 - y] = kBlack.premultiplied();
        pixmap.pixels[y * 4 + 3] = 0xfff0f0f0;
    }
    QBuffer file;
    QImage(reinterpret_cast<const uchar*>(pixmap.pixels.data()), 4, 3, QImage::Format_ARGB32).save(&file, "PNG");
    const ImageFile image{file.data(), std::make_shared<const Pixmap>(pixmap)};
    return drawn(Rectangle{{100, 100, 180, 160}}, ImagePaint{.file = image, .isSmooth = false}, 0);
}

class TestBucket : public QObject {
    Q_OBJECT
private slots:
    void fillsBelowItsBoundariesAndRecolors() {
        Node dashed = drawn(Line{{100, 200}, {300, 200}});
        Style style = *dashed.style;
        style.stroke.dash.lengths = {10, 20};
        dashed.style = style;
        Filler user({groupOf({drawn(Ellipse{{200, 200}, {80, 80}}), dashed,
                              drawn(Dimension{.from{200, 100}, .to{200, 300}, .through{200, 200}})})});
        const Document before = user.editor().document();
        QVERIFY(!user.find("section-stroke"));
        user.moveTo({170, 160});
        QVERIFY(user.pixel({230, 150}) != QColor(Qt::white));
        QCOMPARE(user.pixel({170, 250}), QColor(Qt::white));

        user.click({170, 160});
        QCOMPARE(user.objects().size(), 4U);
        QCOMPARE(user.undoSteps(), 2);
        QCOMPARE_NEAR(test::areaOf(user.pathAt(0)), 3200 * pi, 1e-4);
        QCOMPARE(test::segmentsOf(user.pathAt(0)).size(), 3U);
        QVERIFY(isNone(user.objects()[0]->style->stroke.paint));
        QVERIFY(!isNone(user.objects()[0]->style->fill.paint));

        user.fill({230, 150}, kRed);
        QCOMPARE(user.objects().size(), 4U);
        QVERIFY(user.reopensAlike());
        QCOMPARE(user.exported().pixel(170, 160), kRed.argb());
        user.fill({170, 250}, kGreen);
        QCOMPARE(user.exported().pixel(150, 199), kRed.argb());
        QCOMPARE(user.exported().pixel(150, 200), kGreen.argb());
        for (int i = 0; i < 3; ++i)
            user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.editor().document() == before);
    }

    void saysThatARegionIsOpen() {
        Filler user(
            {groupOf({drawn(Polygon{{{100, 106}, {100, 200}, {200, 200}, {200, 100}, {100, 100}}, false})})});
        user.moveTo({150, 150});
        QVERIFY(user.editor().tool().hint().contains("open"));
        user.click({150, 150});
        QVERIFY(user.banner().contains("open"));
        QCOMPARE(user.undoSteps(), 1);
        user.enter("bucket-gap", "6");
        user.click({150, 150});
        QCOMPARE_NEAR(test::areaOf(user.pathAt(0)), 10000, 1e-6);
    }

    void showsWithoutHidingAnyLine_data() {
        QTest::addColumn<std::vector<Node>>("layers");
        const Node frame = drawn(Rectangle{{100, 100, 300, 200}});
        const Node filled = drawn(Rectangle{{100, 100, 300, 200}}, kYellow);
        const Node line = drawn(Line{{200, 100}, {200, 200}});
        const Node backdrop = drawn(Rectangle{{50, 50, 400, 300}}, kYellow, 0);
        Node moved =
            groupOf({drawn(Rectangle{{0, 0, 100, 50}}, kYellow, 2), drawn(Line{{50, 0}, {50, 50}}, {}, 2)});
        moved.transform = Transform::translation({100, 100}) * Transform::scaling(2);
        Node clipped = groupOf({drawn(Line{{150, 0}, {150, 400}})});
        std::get<Group>(clipped.content).clip = Clip{Path::rectangle({0, 0, 400, 40})};
        const auto row = [](const char* name, const std::vector<Node>& layers) { QTest::newRow(name) << layers; };
        row("in a filled shape", {groupOf({filled, line})});
        row("over a backdrop", {groupOf({backdrop}), groupOf({frame, line})});
        row("lines on a lower layer", {groupOf({backdrop, frame, line}), groupOf({})});
        row("lines on a locked layer", {groupOf({frame, line}, true), groupOf({})});
        row("all on a locked layer", {groupOf({filled, line}, true), groupOf({})});
        row("in a scaled group", {groupOf({moved})});
        row("in a locked group", {groupOf({groupOf({backdrop, frame, line}, true)})});
        row("over a hidden line", {groupOf({drawn(Line{{150, 60}, {150, 250}}), backdrop, frame, line})});
        row("over a clipped line", {groupOf({frame, line, clipped})});
    }

    void showsWithoutHidingAnyLine() {
        QFETCH(const std::vector<Node>, layers);
        Filler user(layers);
        const int black = user.pixelsOf(kBlack);
        user.fill({120, 150}, kRed);
        QCOMPARE(user.pixelsOf(kRed), 96 * 96);
        QCOMPARE(user.pixelsOf(kBlack), black);
        const std::size_t count = Survey(user.editor().scene(), 0).objects().size();
        user.fill({180, 120}, kGreen);
        QCOMPARE(user.pixelsOf(kGreen), 96 * 96);
        QCOMPARE(Survey(user.editor().scene(), 0).objects().size(), count);
        QCOMPARE(user.undoSteps(), 3);
        for (const Node& layer : layers)
            QVERIFY(!layer.locked || *burin::find(user.editor().document(), layer.id) == layer);
    }

    void neverPoursIntoWhatErases() {
        for (const Antialiasing method : {Antialiasing::Exact, Antialiasing::None}) {
            Node eraser = groupOf({drawn(Rectangle{{120, 120, 140, 140}}, kBlack, 0)});
            eraser.style = Style{.blend = BlendMode::Erase};
            Filler user({groupOf({drawn(Rectangle{{100, 100, 200, 200}}, kGreen, 0)}), eraser}, method);
            user.fill({180, 180}, kRed);
            QCOMPARE(user.pixelsOf(kRed), 100 * 100 - 20 * 20);
            user.fill({130, 130}, kYellow);
            QCOMPARE(user.pixelsOf(kYellow), 20 * 20);
        }
    }

    void ditheringIsNoBoundary() {
        Filler user({groupOf({drawn(Rectangle{{100, 100, 200, 200}}, Color{128, 128, 128}, 0)})},
                    Antialiasing::None);
        Document document = user.editor().document();
        document.colors = {.set = ColorSet::Gray, .bits = 1, .dither = Dither::Ordered};
        user.editor().apply({}, document);
        user.fill({150, 150}, kBlack);
        QCOMPARE(user.pixelsOf(kBlack), 100 * 100);
    }

    void recolorsAWholeShape() {
        Filler user({groupOf({drawn(Ellipse{{200, 200}, {80, 50}}, kYellow)})});
        user.fill({200, 200}, kRed);
        QCOMPARE(user.objects().size(), 1U);
        QVERIFY(user.objects()[0]->style->fill.paint == Paint(kRed));
    }

    void fillsAnImagesOwnPixels() {
        constexpr int kTexel = 20 * 20;
        Filler user({groupOf({smallImage()})});
        user.fill({110, 110}, kRed);
        QCOMPARE(user.pixelsOf(kRed), 3 * kTexel);
        QVERIFY(user.objects()[1]->style->isCrisp);
        user.fill({130, 110}, kGreen);
        QCOMPARE(user.objects().size(), 2U);
        QCOMPARE(user.pixelsOf(kGreen), 3 * kTexel);

        user.click("bucket-eight");
        user.fill({110, 110}, kRed);
        QCOMPARE(user.pixelsOf(kRed), 6 * kTexel);
        user.enter("bucket-tolerance", "10");
        user.fill({110, 110}, kYellow);
        QCOMPARE(user.pixelsOf(kYellow), 9 * kTexel);

        user.enter("bucket-tolerance", "0");
        user.click("bucket-four");
        user.click("bucket-boundary");
        user.fill({170, 150}, kGreen);
        QCOMPARE(user.pixelsOf(kGreen), 6 * kTexel);
        user.click({150, 110});
        QVERIFY(user.banner().contains("boundary"));
        QCOMPARE(user.undoSteps(), 6);
    }

    void followsThePagesPixelsInPixelMode() {
        Filler user({groupOf({drawn(Ellipse{{200.3, 200.6}, {40, 25}}, kYellow, 1.5)}, true), groupOf({})},
                    Antialiasing::None);
        QImage expected = user.exported();
        for (int y = 170; y < 230; ++y) {
            for (int x = 150; x < 250; ++x) {
                if (expected.pixel(x, y) == kYellow.argb())
                    expected.setPixel(x, y, kRed.argb());
            }
        }
        user.fill({200, 200}, kGreen);
        user.fill({210, 205}, kRed);
        QCOMPARE(user.objects().size(), 1U);
        QCOMPARE(user.exported(), expected);
    }
};

const test::Suite<TestBucket> suite;

} // namespace

#include "test_bucket.moc"
