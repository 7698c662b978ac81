#include "exchange/export.h"
#include "render/pixel_story.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "ui/conversions.h"
#include "ui/driver.h"

#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

void trigger(Driver& user, const QString& name) { user.window().findChild<QAction*>(name)->trigger(); }

void add(Driver& user, const QString& name, Content content, Color color) {
    Style style;
    style.fill.paint = color;
    user.editor().apply(
        {}, withObject(user.editor().committed(), {.content = std::move(content), .style = style, .name = name}));
    user.editor().select({});
}

QImage exported(const Document& document) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("out.png");
    return exportFile(document, path) ? QImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                      : QImage();
}

class TestPixelPreview : public QObject {
    Q_OBJECT
private slots:
    void itEqualsTheExportWhileEditingGoesOn_data() {
        QTest::addColumn<QString>("method");
        for (const char* method : {"exact", "area", "supersample-3", "weighted", "cone", "gaussian", "lcd", "none"})
            QTest::newRow(method) << QString(method);
    }
    void itEqualsTheExportWhileEditingGoesOn() {
        QFETCH(QString, method);
        Driver user;
        user.enter("page-width", "120.4");
        user.enter("page-height", "90");
        user.click("pixelPreview");
        trigger(user, "antialiasing-" + method);
        user.canvas().fitPage();
        user.key(Qt::Key_E);
        user.drag({20, 20}, {77, 61});
        user.click("swatch-c73838");
        QVERIFY(user.settle());
        user.key(Qt::Key_L);
        user.drag({10, 70}, {100, 13});
        QVERIFY(user.settle());
        QCOMPARE(user.canvas().viewport().picture(), exported(user.editor().document()));

        trigger(user, "linearLight");
        Document document = user.editor().document();
        document.colors = {.set = ColorSet::Gray, .bits = 2, .dither = Dither::Diffusion};
        user.editor().apply({}, document);
        QVERIFY(user.settle());
        const Document reopened = decodeDrawing(encodeDrawing(document).value()).value();
        QVERIFY(reopened.smoothing.isLinear);
        QCOMPARE(user.canvas().viewport().picture(), exported(reopened));
    }

    void eachPixelIsASquareWithinAGrid() {
        Driver user;
        user.enter("page-width", "16");
        user.enter("page-height", "16");
        add(user, {}, Rectangle{{4, 4, 8.5, 12}}, kBlack);
        user.key(Qt::Key_5);
        QCOMPARE(user.pixel({8.2, 6.5}), QColor(Qt::black));
        user.key(Qt::Key_X);
        QCOMPARE_NEAR(user.pixel({8.2, 6.5}).red(), 127.5, 0.5);
        QCOMPARE(user.pixel({8.8, 6.5}), user.pixel({8.2, 6.5}));
        const QImage shown = user.canvas().grab().toImage();
        const Transform toDevice = user.canvas().camera().toPixels(user.canvas().devicePixelRatio());
        QVERIFY(shown.pixelColor(toQt(toDevice(Point{12, 6.5})).toPoint()) != Qt::white);
        QCOMPARE(user.pixel({12.5, 6.5}), QColor(Qt::white));
    }

    void pixelModeTurnsItOn() {
        Driver user;
        trigger(user, "antialiasing-none");
        QVERIFY(user.widget<QAbstractButton>("pixelPreview").isChecked());
        user.click("pixelPreview");
        user.key(Qt::Key_L);
        user.drag({10, 10}, {90, 40});
        QVERIFY(!user.canvas().pixelPreview().isOn());
    }

    void theInspectorListsWhatTouchesThePixel() {
        Driver user;
        add(user, "Under", Rectangle{{50, 50, 100.8, 200}}, {255, 0, 0});
        add(user, "Beside", Rectangle{{101, 50, 200, 200}}, kBlack);
        add(user, "Veil", Rectangle{{50, 50, 100.2, 200}}, {0, 0, 255});
        user.key(Qt::SHIFT | Qt::Key_X);
        user.moveTo({100, 70});
        // A fifth is blue, three fifths red and a fifth white.
        QTRY_VERIFY(user.find("pixelInspector"));
        QTRY_COMPARE(user.widget("pixelInspector").accessibleDescription(),
                     QString("Pixel 100, 70\nVeil 20% #CC3366\nUnder 80% #FF3333\nPage #FFFFFF"));
        user.key(Qt::SHIFT | Qt::Key_X);
        QTRY_VERIFY(!user.find("pixelInspector"));
    }

    void aStoryEndsInThePicturesOwnColor() {
        test::Random random(4);
        const Rect page{0, 0, 30, 30};
        const auto anyNodes = [&](this const auto& self, int depth) -> std::vector<NodePtr> {
            std::vector<NodePtr> nodes;
            for (int i = 0; i < 4; ++i) {
                Style style;
                style.fill.paint = random.color();
                style.opacity = random.below(2) ? 1 : 0.6;
                style.blend = static_cast<BlendMode>(random.below(4) ? 0 : random.below(19));
                Node node{random.path(3, page), style};
                if (depth > 0 && random.below(2))
                    node.content = Group{Children(self(depth - 1))};
                nodes.push_back(share(std::move(node)));
            }
            return nodes;
        };
        PixelStoryteller storyteller;
        for (int round = 0; round < 8; ++round) {
            const scene::ItemPtr root = scene::build({.layers = Children(anyNodes(2))});
            const View view{.smoothing = {static_cast<Antialiasing>(round)}, .paper = kWhite};
            const QImage picture = render(*root, view, {30, 30}).value();
            for (int i = 0; i < 10; ++i) {
                const QPoint pixel(random.below(30), random.below(30));
                const PixelStory story = storyteller.storyOf(root, view, {30, 30}, pixel, 3);
                QCOMPARE_LE(story.steps.size(), 3U);
                QCOMPARE((story.steps.empty() ? story.before : story.steps.back().after).argb(),
                         picture.pixelColor(pixel).rgba());
            }
        }
    }
};

const test::Suite<TestPixelPreview> suite;

} // namespace

#include "test_pixel_preview.moc"
