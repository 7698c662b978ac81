#include "ui/driver.h"
#include "ui/layers/layer_tree.h"

#include <QSlider>
#include <QTemporaryDir>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

constexpr QColor kRed(0xc7, 0x38, 0x38);
constexpr QColor kBlue(0x2f, 0x6f, 0xed);

void drawFilledBox(Driver& user, Point corner, const QColor& color) {
    user.key(Qt::Key_R);
    user.click(qPrintable("swatch-" + color.name().mid(1)));
    user.drag(corner, corner + Vec2{100, 100});
}

void clickLayer(Driver& user, int row, LayerTree::Part part) {
    const auto& tree = user.widget<LayerTree>("layerList");
    user.click(*tree.viewport(), tree.rectOf(row, part).center());
}

void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

class TestWindow : public QObject {
    Q_OBJECT
private slots:
    void drawsUndoesSavesReopensAndExports() {
        const QTemporaryDir folder;
        Driver user;
        const Document empty = user.editor().document();
        user.enter("stroke-width", "6");
        user.key(Qt::Key_L);
        user.drag({100, 50}, {300, 50});
        user.enter("stroke-hex", "008000");
        user.key(Qt::Key_A);
        user.drag({400, 200}, {600, 200});
        user.click({500, 100});
        user.click("addLayer");
        drawFilledBox(user, {100, 100}, kRed);
        user.key(Qt::Key_E);
        user.drag({100, 300}, {300, 400});
        user.click("swatch-2f6fed");
        user.key(Qt::Key_G);
        for (const Point point : {Point{400, 300}, Point{600, 300}, Point{500, 450}, Point{400, 300}})
            user.click(point);
        const Document drawn = user.editor().document();

        const QColor green(0, 128, 0);
        const std::vector<std::pair<Point, QColor>> expected{{{250, 51}, green},  {{500, 101}, green},
                                                             {{150, 150}, kRed},  {{200, 350}, kBlue},
                                                             {{500, 350}, kBlue}, {{500, 200}, Qt::white}};
        QCOMPARE(user.undoSteps(), 8);
        for (int i = 0; i < 8; ++i)
            user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.editor().document() == empty && !user.window().isWindowModified());
        for (const auto& [point, color] : expected)
            QCOMPARE(user.pixel(point), QColor(Qt::white));
        for (int i = 0; i < 8; ++i)
            user.key(i % 2 == 0 ? Qt::CTRL | Qt::Key_Y : Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(user.editor().document() == drawn && user.window().isWindowModified());

        user.willChooseFile(folder.filePath("figure"));
        user.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(!user.window().isWindowModified());
        user.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(user.objects().empty());
        user.willChooseFile(folder.filePath("figure.burin"));
        user.key(Qt::CTRL | Qt::Key_O);
        QVERIFY(user.window().windowTitle().startsWith("figure.burin"));
        QCOMPARE(user.editor().document().layers.size(), 2U);

        user.willWork(&QDialog::accept);
        user.willChooseFile(folder.filePath("figure.png"));
        user.click("export");
        const QImage image(folder.filePath("figure.png"));
        QCOMPARE(image.size(), QSize(960, 640));
        for (const auto& [point, color] : expected) {
            QCOMPARE(user.pixel(point), color);
            QCOMPARE(image.pixelColor(qRound(point.x), qRound(point.y)), color);
        }
    }

    void layersStackHideAndFade() {
        Driver user;
        QVERIFY(!user.widget("removeLayer").isEnabled());
        drawFilledBox(user, {100, 100}, kRed);
        user.click("addLayer");
        drawFilledBox(user, {150, 150}, kBlue);
        const Point overlap{175, 175};
        QCOMPARE(user.pixel(overlap), kBlue);
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown);
        QCOMPARE(user.pixel(overlap), kRed);
        clickLayer(user, 0, LayerTree::Part::Eye);
        QCOMPARE(user.pixel(overlap), kBlue);
        user.enter("layer-opacity", "50");
        QCOMPARE_NEAR(user.pixel(overlap).red(), (kBlue.red() + 255) / 2.0, 1);

        const int steps = user.undoSteps();
        auto& slider = user.widget<QSlider>("layer-opacity-slider");
        const auto along = [&](int x) { return slider.mapTo(&user.window(), QPoint(x, slider.height() / 2)); };
        QTest::mousePress(user.window().windowHandle(), Qt::LeftButton, {}, along(slider.width() / 2));
        QTest::mouseMove(user.window().windowHandle(), along(slider.width() / 4));
        QTest::mouseMove(user.window().windowHandle(), along(0));
        QTest::mouseRelease(user.window().windowHandle(), Qt::LeftButton, {}, along(0));
        QCOMPARE(user.pixel(overlap), QColor(Qt::white));
        QCOMPARE(user.undoSteps(), steps + 1);

        clickLayer(user, 1, LayerTree::Part::Name);
        user.click("removeLayer");
        QCOMPARE(user.editor().layer().name, QString("Layer 1"));
        QVERIFY(user.editor().selection().isEmpty());
    }

    void lockedOrHiddenLayerSaysWhyItTakesNothing() {
        Driver user;
        drawFilledBox(user, {100, 100}, kRed);
        clickLayer(user, 0, LayerTree::Part::Lock);
        QVERIFY(user.editor().selection().isEmpty());
        user.drag({300, 300}, {400, 400});
        QVERIFY(user.banner().contains("“Layer 1” is locked"));
        user.key(Qt::Key_S);
        user.click({150, 150});
        user.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(user.editor().selection().isEmpty());

        clickLayer(user, 0, LayerTree::Part::Lock);
        QCOMPARE(user.banner(), QString());
        clickLayer(user, 0, LayerTree::Part::Eye);
        user.key(Qt::Key_G);
        user.click({300, 300});
        QVERIFY(user.banner().contains("is hidden"));
        QCOMPARE(user.objects().size(), 1U);
    }

    void unsavedWorkIsAskedAbout() {
        const QTemporaryDir folder;
        Driver user;
        drawFilledBox(user, {100, 100}, kRed);
        user.willAnswer(QMessageBox::Cancel);
        user.key(Qt::CTRL | Qt::Key_Q);
        user.willAnswer(QMessageBox::Save);
        user.willCancel();
        user.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(user.window().isVisible());
        QCOMPARE(user.objects().size(), 1U);
        user.willAnswer(QMessageBox::Discard);
        user.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(user.objects().empty());

        drawFilledBox(user, {100, 100}, kRed);
        user.willAnswer(QMessageBox::Save);
        user.willChooseFile(folder.filePath("kept.burin"));
        QVERIFY(user.window().close());
        QVERIFY(QFile::exists(folder.filePath("kept.burin")));
    }

    void svgIsNeverSavedOver() {
        const QTemporaryDir folder;
        const QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"/>)";
        write(folder.filePath("plan.svg"), svg);
        write(folder.filePath("other.burin"), "precious");
        Driver user;
        user.window().open(folder.filePath("plan.svg"));
        drawFilledBox(user, {100, 100}, kRed);
        QCOMPARE(user.pixel({150, 150}), kRed);

        user.willChooseFile(folder.filePath("other"));
        user.willAnswer(QMessageBox::No);
        user.willChooseFile(folder.filePath("plan.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(QFileInfo(folder.filePath("other.burin")).size(), 8);
        QCOMPARE(QFileInfo(folder.filePath("plan.svg")).size(), svg.size());
        QVERIFY(user.window().windowTitle().startsWith("plan.burin"));
    }

    void failuresAreShownAndLoseNothing() {
        QTemporaryDir folder;
        write(folder.filePath("broken.svg"), "<svg><path");
        Driver user;
        drawFilledBox(user, {100, 100}, kRed);
        user.willChooseFile(folder.filePath("gone.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        user.window().open(folder.filePath("broken.svg"));
        QVERIFY(user.banner().contains("broken.svg:1:"));
        QCOMPARE(user.objects().size(), 1U);

        QVERIFY(folder.remove());
        user.drag({300, 300}, {400, 400});
        user.willAnswer(QMessageBox::Save);
        QVERIFY(!user.window().close());
        QVERIFY(user.banner().contains("not saved") && user.banner().contains("gone.burin"));
        QVERIFY(user.window().isWindowModified());
    }

    void saveTakesWhatIsStillBeingTyped() {
        const QTemporaryDir folder;
        Driver user;
        user.click("page-width");
        user.type("500");
        user.willChooseFile(folder.filePath("page.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        user.key(Qt::CTRL | Qt::Key_W);
        user.window().open(folder.filePath("page.burin"));
        QCOMPARE(user.editor().document().page.size.x, 500);
    }
};

const test::Suite<TestWindow> suite;

} // namespace

#include "test_window.moc"
