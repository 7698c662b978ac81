#include "editor/copying.h"
#include "editor/selecting/selections.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/layers/layer_tree.h"
#include "ui/layers/thumbnails.h"

#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

constexpr Color kRose{204, 102, 102};

void addBox(Driver& user, Point corner, Color color) {
    const Node box{Rectangle{Rect::at(corner, {200, 200})}, Style{.fill = {color}}};
    user.editor().apply("", withObject(user.editor().committed(), box));
}

void choose(Driver& user, const char* field, const QString& text) {
    user.click(field);
    auto& list = user.widget<QListWidget>("choices");
    const QListWidgetItem* item = list.findItems(text, Qt::MatchExactly).at(0);
    list.scrollToItem(item);
    user.click(*list.viewport(), list.visualItemRect(item).center());
}

void trigger(Driver& user, const char* action) { user.window().findChild<QAction*>(action)->trigger(); }

bool survivesSaving(const Driver& user) {
    const QByteArray bytes = encodeDrawing(user.editor().document()).value();
    const auto backmostOf = [](const Document& document) { return *document.layers[0]->children()[0]->style; };
    const Document reopened = decodeDrawing(bytes).value();
    const std::size_t top = reopened.layers.size() - 1;
    return backmostOf(reopened) == backmostOf(user.editor().document()) &&
           *reopened.layers[top]->style == *user.editor().document().layers[top]->style;
}

/// Thirds of green, dark green and red, which fill the page's width.
void placeScreen(Driver& user, QSize size) {
    const QTemporaryDir folder;
    QImage image(3, 1, QImage::Format_RGB32);
    image.setPixel(0, 0, qRgb(0, 200, 0));
    image.setPixel(1, 0, qRgb(0, 90, 0));
    image.setPixel(2, 0, qRgb(200, 0, 0));
    QVERIFY(image.scaled(size).save(folder.filePath("screen.bmp")));
    user.willChooseFile(folder.filePath("screen.bmp"));
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
}

QColor thirdOf(const Driver& user, int third) {
    const Rect box = user.objects()[0]->as<Rectangle>()->rect;
    return user.pixel({box.left + box.width() * (third + 0.4) / 3, box.center().y + 20});
}

class TestCompositing : public QObject {
    Q_OBJECT
private slots:
    void aLayerBlendsByFactors() {
        Driver user;
        addBox(user, {100, 100}, kRose);
        trigger(user, "addLayer");
        addBox(user, {150, 150}, {255, 255, 0, 153});
        QVERIFY(!user.find("layer-source-factor"));
        choose(user, "layer-blend", "By factors");
        // 0.6 × (1, 1, 0) + 0.4 × (0.8, 0.4, 0.4) = (0.92, 0.76, 0.16)
        QCOMPARE(user.pixel({200, 200}), QColor(235, 194, 41));
        choose(user, "layer-source-factor", "Destination colour");
        choose(user, "layer-destination-factor", "0");
        QCOMPARE(user.pixel({200, 200}), QColor(204, 102, 0));
        QCOMPARE(user.window().findChild<LayerTree*>()->noteOf(0), "D, 0");
        QVERIFY(survivesSaving(user));

        user.click("layer-destination-factor");
        user.key(Qt::Key_Down); // One.
        QCOMPARE(user.pixel({200, 200}), QColor(255, 204, 102));
        user.key(Qt::Key_Escape);
        trigger(user, "mergeLayers");
        QCOMPARE(user.editor().document().layers.size(), 1U);
        QCOMPARE(user.pixel({200, 200}), QColor(204, 102, 0));
        QVERIFY(!user.find("layer-source-factor"));
    }

    void anErasersThumbnailShowsItsShape() {
        const Style style{.blend = BlendMode::Erase, .fill = {kBlack}};
        const scene::ItemPtr eraser = scene::build(share({Rectangle{{0, 0, 9, 9}}, style}));
        QCOMPARE(thumbnailOf(*eraser, {}, {20, 20}).pixel(10, 10), qRgb(0, 0, 0));
    }

    void factorsGoWithTheStyle() {
        Driver user;
        addBox(user, {100, 100}, kRose);
        user.key(Qt::CTRL | Qt::Key_G);
        user.click("section-effects");
        QVERIFY(!user.find("source-factor"));
        choose(user, "blend", "By factors");
        choose(user, "source-factor", "Source colour");
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QVERIFY(user.objects()[0]->as<Rectangle>());
        QCOMPARE(user.pixel({150, 150}), QColor(163, 41, 41)); // Squared.
        const Document model = excerpt(user.editor().committed());

        addBox(user, {350, 100}, kBlack);
        pasteStyle(user.editor(), model);
        QCOMPARE(user.pixel({400, 150}), QColor(163, 41, 41));
        choose(user, "source-factor", "1");
        selectSame(user.editor(), Likeness::Style);
        QCOMPARE(user.editor().selection().size(), 1U);
        QVERIFY(survivesSaving(user));
    }

    void aKeyIsPickedFromTheImageItself() {
        Driver user;
        placeScreen(user, {300, 100});
        QVERIFY(!user.find("fill-key-tolerance"));
        user.click("fill-key");
        QCOMPARE(thirdOf(user, 0), QColor(Qt::white));
        QCOMPARE(thirdOf(user, 1), QColor(Qt::white));
        QCOMPARE(thirdOf(user, 2), QColor(200, 0, 0));

        const auto pick = [&](int x) {
            user.click("fill-key-dropper");
            user.click(user.widget("imageDropper"), {x, 20});
        };
        pick(300);
        QCOMPARE(thirdOf(user, 0), QColor(0, 200, 0));
        QCOMPARE(thirdOf(user, 2), QColor(Qt::white));
        QVERIFY(survivesSaving(user));
        pick(160);
        user.enter("fill-key-spill", "100");
        QVERIFY(std::get<ImagePaint>(user.objects()[0]->style->fill.paint).key ==
                (ChromaKey{.color = {0, 90, 0}, .spill = 1}));
        QCOMPARE(user.undoSteps(), 5);
        user.click("fill-key");
        QCOMPARE(thirdOf(user, 1), QColor(0, 90, 0));
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(thirdOf(user, 1), QColor(Qt::white));
    }

    void aSliderPreviewsOnADraftAndEndsInOneStep() {
        Driver user;
        placeScreen(user, {1800, 600});
        user.click("fill-key");
        const auto widthOf = [](const Document& document) {
            return std::get<ImagePaint>(document.layers[0]->children()[0]->style->fill.paint).file->pixels->width;
        };
        auto& slider = user.widget<QSlider>("fill-key-tolerance-slider");
        slider.setSliderDown(true);
        slider.setSliderPosition(50);
        slider.setSliderPosition(100);
        QCOMPARE(thirdOf(user, 2), QColor(Qt::white));
        QCOMPARE_LT(widthOf(user.editor().shown().document), 1800);
        QCOMPARE(user.undoSteps(), 2);
        slider.setSliderDown(false);
        QCOMPARE(user.undoSteps(), 3);
        QCOMPARE(widthOf(user.editor().shown().document), 1800);
        QCOMPARE(thirdOf(user, 2), QColor(Qt::white));
        QVERIFY(survivesSaving(user));
    }
};

const test::Suite<TestCompositing> suite;

} // namespace

#include "test_compositing.moc"
