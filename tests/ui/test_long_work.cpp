#include "document/edit.h"
#include "exchange/open.h"
#include "scene/build.h"
#include "scene/query.h"
#include "storage/drawing_file.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/files/long_work.h"

#include <QSemaphore>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

Document withSquare(const Document& document, double left) {
    const Node square{Rectangle{{left, 10, left + 40, 50}}, Style{.fill = {kBlack}}};
    return inserted(document, document.layers[0]->id, std::array{share(square)});
}

/// Calls `meanwhile` from the event loop, during work that lasts until it has returned.
void duringLongWork(Driver& user, const std::function<void()>& meanwhile) {
    QSemaphore done;
    QTimer::singleShot(0, &user.window(), [&] {
        meanwhile();
        done.release();
    });
    runLong(&user.window(), {}, [&] { done.acquire(); });
}

class TestLongWork : public QObject {
    Q_OBJECT
private slots:
    void nothingIsSavedOrClosedMeanwhile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.burin");
        QVERIFY(saveDrawing(newDocument(), path));
        const QByteArray before = test::contentsOf(path);
        Driver user;
        user.window().open(path);
        DrawingView& view = user.window().view();
        user.editor().apply("Draw", withSquare(user.editor().document(), 10));

        bool wentThrough = true;
        duringLongWork(
            user, [&] { wentThrough = view.save() || user.window().closeDrawing(view) || user.window().close(); });
        QVERIFY(!wentThrough && view.isModified());
        QCOMPARE(test::contentsOf(path), before);

        QVERIFY(view.save() && !view.isModified());
        QCOMPARE(openFile(path).value().document.layers[0]->children().size(), 1);
    }

    void aLongChangeIsOneStepWithItsOwnPicture() {
        Driver user;
        QVERIFY(applyLong(&user.window(), user.editor(), {}, "Draw",
                          [](State& state) { state.document = withSquare(state.document, 10); }));
        QCOMPARE(user.undoSteps(), 1);
        QVERIFY(user.settle());
        QCOMPARE(user.pixel({30, 30}), QColor(Qt::black));
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.pixel({30, 30}), QColor(Qt::white));
    }

    void anAdoptedSceneServesOnlyItsOwnDrawing() {
        const Document document = withSquare(newDocument(), 10);
        const scene::ItemPtr built = scene::build(document);
        QCOMPARE(Editor(document, built).scene().get(), built.get());
        Editor other(withSquare(document, 100));
        other.adopt(document, built);
        QCOMPARE(scene::inkBounds(*other.scene()).right, 140.0);
    }

    void runningOutOfMemoryIsTold() {
        Driver user;
        QString told;
        user.willWork([&](QDialog& box) {
            told = dynamic_cast<QMessageBox&>(box).text();
            box.accept();
        });
        QVERIFY(!applyLong(&user.window(), user.editor(), "Importing", {}, [](State&) { throw std::bad_alloc(); }));
        QVERIFY(told.contains("not enough memory"));
        QCOMPARE(user.undoSteps(), 0);
    }
};

const test::Suite<TestLongWork> suite;

} // namespace

#include "test_long_work.moc"
