#include "document/solid.h"
#include "exchange/open.h"
#include "support/cube.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/dropping.h"

#include <QDropEvent>
#include <QTemporaryDir>

using namespace burin;
using test::cubeObj;
using test::Driver;
using test::written;

namespace {

void importFrom(Driver& user, const QString& path) {
    user.willChooseFile(path);
    user.key(Qt::CTRL | Qt::ALT | Qt::Key_I);
}

class TestModelFiles : public QObject {
    Q_OBJECT
private slots:
    void anImportIsOneSolidOfASensibleSize() {
        Driver user;
        importFrom(user, written(m_folder.filePath("cube.OBJ"), cubeObj(0, 1e-5)));
        QCOMPARE(user.banner(), "");
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.objects().at(0)->name, "cube.OBJ");
        QVERIFY(user.objects().at(0)->solid.value_or(Shared<Solid>())->form == SolidForm::Model);
        const Rect box = user.editor().selectionBounds();
        QCOMPARE_NEAR(box.height(), 0.45 * user.editor().document().page.size.y, 2);
        QVERIFY(user.pixel(box.center()) != Qt::white);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.objects().empty());
    }

    void aDroppedModelLandsUnderThePointer() {
        Driver user;
        // On an untouched drawing, it would be opened instead.
        user.key(Qt::Key_L);
        user.drag({10, 10}, {50, 10});
        const Point at = user.canvas().fromDocument()(Point{400, 300});
        test::dropFiles(user.canvas(), {at.x, at.y},
                        {QUrl::fromLocalFile(written(m_folder.filePath("a.obj"), cubeObj()))});
        QCOMPARE(user.undoSteps(), 2);
        QCOMPARE_NEAR(length(user.editor().selectionBounds().center() - Point{400, 300}), 0, 1);
    }

    void faultsReachTheBanner() {
        Driver user;
        importFrom(user, written(m_folder.filePath("bad.obj"), cubeObj() + "f 1 2 9"));
        QVERIFY(user.banner().contains("bad.obj:15: a face uses vertex 9"));
        QCOMPARE(user.undoSteps(), 0);
        importFrom(user, written(m_folder.filePath("bare.obj"), "mtllib gone.mtl\n" + cubeObj()));
        QVERIFY(user.banner().contains("“gone.mtl”"));
        QCOMPARE(user.undoSteps(), 1);
    }

    void anOpenedModelIsCopiedToAnotherDrawingAndSaved() {
        Driver user;
        user.willChooseFile(written(m_folder.filePath("b.obj"), cubeObj()));
        user.key(Qt::CTRL | Qt::Key_O);
        const Shared<Solid> solid = user.objects().at(0)->solid.value_or(Shared<Solid>());
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_N, Qt::Key_V, Qt::Key_V})
            user.key(Qt::CTRL | key);
        QCOMPARE(user.objects().size(), 2);

        const QString path = m_folder.filePath("b.burin");
        user.willChooseFile(path);
        user.key(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(openFile(path));
        QVERIFY(openFile(path).value().document.layers[0]->children()[1]->solid == solid);
        QCOMPARE(test::contentsOf(path).count("positions"), 1);
    }

private:
    QTemporaryDir m_folder;
};

const test::Suite<TestModelFiles> suite;

} // namespace

#include "test_model_files.moc"
