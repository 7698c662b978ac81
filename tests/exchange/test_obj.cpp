#include "base/progress.h"
#include "exchange/obj_folder.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace burin;
using namespace burin::test;

namespace {

constexpr std::uint32_t kNone = Polyhedron::kNone;

QByteArray afterThreeVertices(const QByteArray& text) { return "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + text; }

class TestObj : public QObject {
    Q_OBJECT
private slots:
    void keepsPolygonsWholeAndCentred() {
        const Opened opened = m_folder.open("v 99 99 99\nv 10 0 5\nv 14 0 5\nv 14 2 5\nv 12 1 5\nv 10 2 5\n"
                                            "vt 0.25 0.75\nvn 0 0 3\nvn 0 0 0\nf 2/1/1 3//1 4/1 5 6//2\n");
        const Polyhedron& surface = modelOf(opened).surface;
        QCOMPARE(warningsOf(opened), "");
        QVERIFY(
            (surface.positions == std::vector<Float3>{{-1, -0.5, 0}, {1, -0.5, 0}, {1, 0.5, 0}, {}, {-1, 0.5, 0}}));
        QVERIFY((surface.corners == std::vector<Polyhedron::Corner>{{0, 0, 0}, {1, kNone, 0}, {2, 0}, {3}, {4}}));
        QVERIFY((surface.uvs[0] == std::array{0.25f, 0.25f}));
        QVERIFY((surface.normals[0] == Float3{0, 0, 1}));
        QCOMPARE(surface.faces.size(), 1);
    }

    void aFaceMayHaveManyCorners() {
        QByteArray text;
        QByteArray face = "f";
        for (int i = 1; i <= 1000; ++i) {
            text += "v " + QByteArray::number(i) + ' ' + QByteArray::number(i * i) + " 0\n";
            face += ' ' + QByteArray::number(i);
        }
        QCOMPARE(modelOf(m_folder.open(text + face)).surface.faces.at(0).end, 1000);
    }

    void variationsReadTheSame_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray cube = cubeObj();
        const QByteArray vertices = cube.left(cube.indexOf('f'));
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(cube).replace(before, after);
        };
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + cube;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromLatin1(cube)));
        QTest::newRow("no last line end") << cube.chopped(1);
        QTest::newRow("tabs") << with(" ", " \t").replace("\n", " \n\n ");
        QTest::newRow("comments") << "# C:\\models\\\n" + with("\n", " # f 1 2 3 \\\n");
        QTest::newRow("continued lines") << with(" ", " \\\r\n");
        QTest::newRow("upper case") << cube.toUpper();
        QTest::newRow("objects and groups") << with("f", "o a\ng b c\nf");
        QTest::newRow("faces first") << cube.mid(vertices.size()) + vertices;
        QTest::newRow("negative indexes") << with("f 5 6 8 7", "f -4 -3 -1 -2") + "v 9 9 9\n";
        QTest::newRow("decimal commas") << cubeObj(0.25, 0.75).replace('.', ',');
        QTest::newRow("signs") << QByteArray(vertices).replace(" 1", " +1.0E+0") + cube.mid(vertices.size());
        QTest::newRow("far away") << cubeObj(5e11, 5e11 + 1);
        QTest::newRow("huge") << cubeObj(-1e200, 1e200);
        QTest::newRow("tiny") << cubeObj(0, 1e-200);
    }

    void variationsReadTheSame() {
        QFETCH(QByteArray, text);
        const auto opened = m_folder.tryOpen(text);
        QCOMPARE(errorOf(opened), "");
        QCOMPARE(warningsOf(*opened), "");
        QVERIFY(solidOf(*opened) == solidOf(m_folder.open(cubeObj())));
    }

    void theExtensionMayBeInUpperCase() { QCOMPARE(errorOf(openFile(m_folder.write("A B.OBJ", cubeObj()))), ""); }

    void faultsAreNamedWithTheirLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& text, const QString& error) {
            QTest::newRow(text.simplified().constData()) << afterThreeVertices(text) << error;
        };
        row("f 1 2 4\nf 1 2 3", ":4: a face uses vertex 4, but there are 3, counted from 1");
        row("f 0 1 2", ":4: a face uses vertex 0,");
        row("\r\n#\rf 1 \\\n2 -4\nv 1 1 1", ":6: a face uses vertex -4, but there are 3");
        row("f 1 2 -2147483648", ":4: a face uses vertex -2147483648");
        row("f 1/1 2/1 3/1", ":4: a face uses texture coordinate 1, but there are 0");
        row("vn 0 0 1\nf 1//1 2//1 3//2", ":5: a face uses normal 2, but there are 1");
        row("f 1 2 4294967299", ":4: “4294967299” is not a corner");
        row("f 1 2 3.5", ":4: “3.5” is not a corner");
        row("f 1 2 /3", ":4: “/3” is not a corner");
        row("v 1 nan 0", ":4: “nan” is not a finite number");
        row("v 1 -1.#IND00 0", ":4: “-1.#IND00” is not a finite number");
        row("v 1 1e999 0", ":4: “1e999” is not a finite number");
        row("vt 1e40 0", ":4: “1e40” is too large");
        row("v 1 2", ":4: “v” has 2 of the 3 numbers");
        row("l 1 2 3", ": the model has no faces");
        row("f 1 2 2", ": none of the model's faces has any area");
    }

    void faultsAreNamedWithTheirLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        error.prepend(m_folder.path("a.obj"));
        QCOMPARE(errorOf(m_folder.tryOpen(text)).left(error.size()), error);
    }

    void tooManyTrianglesAreRefused() {
        const QByteArray face = "f" + QByteArray(" 1").repeated(limits::kTriangles + 2);
        QVERIFY(errorOf(m_folder.tryOpen(afterThreeVertices("f 1 2 3\n" + face)))
                    .endsWith(":5: the model has more than the limit of 10000000 triangles"));
    }

    void whatIsLeftOutIsSaidOnce() {
        const QStringList said =
            warningsOf(m_folder.open(cubeObj() + "l 1 2\nl 2 3\nf 1 2\nv 0 0 0 1 0 0\nv 0 0 0 1 0 0")).split(u'\n');
        QCOMPARE(said.size(), 3);
        QVERIFY(said[0].contains("“l”"));
        QVERIFY(said[1].contains("line 17"));
        QVERIFY(said[2].contains("colours of vertices"));
    }

    void smoothingGroupsPartFaces() {
        QCOMPARE(solidOf(m_folder.open("s off\n" + cubeObj())).crease.degrees, 0);
        QVERIFY(solidOf(m_folder.open("s 1\n" + cubeObj())) == solidOf(m_folder.open(cubeObj())));

        // The front and the back are in one group, the right and the top in another, and the rest are flat.
        const Opened opened = m_folder.open(cubeObj()
                                                .replace("f 5 6", "s 1\nf 5 6")
                                                .replace("f 2 4", "s 2\nf 2 4")
                                                .replace("f 1 5", "s off\nf 1 5")
                                                .replace("f 3 7", "s 2\nf 3 7")
                                                .replace("f 1 2", "s 0\nf 1 2"));
        const Polyhedron& surface = modelOf(opened).surface;
        const auto normalAt = [&](int corner) {
            return widened(surface.normals.at(surface.corners[corner].normal));
        };
        QCOMPARE(normalAt(2), (Vec3{0, 0, 1}));
        QCOMPARE(normalAt(8), (Vec3{1, 0, 0}));
        QCOMPARE_NEAR(length(normalAt(10) - normalized({1, 1, 0})), 0, 1e-6);
        QCOMPARE(normalAt(12), (Vec3{-1, 0, 0}));
    }

    void readingCanBeCancelled() {
        Progress progress;
        progress.cancel();
        QCOMPARE(progress.follow([&] { m_folder.open(cubeObj()); }), Progress::Ending::Cancelled);
    }

    void whateverOpensCanBeSaved() {
        Random random(1);
        const QByteArray letters = "0123456789 -/.e\n\\#fvnts";
        for (int round = 0; round < 300; ++round) {
            QByteArray text = cubeObj() + "vt 0 1\nvn 0 0 1\ns 1\nf 1/1/1 2/1/1 -1/-1/-1\n";
            for (int i = 0; i < 2; ++i)
                text[random.below(static_cast<int>(text.size()))] =
                    letters[random.below(static_cast<int>(letters.size()))];
            if (const auto opened = m_folder.tryOpen(text))
                QCOMPARE(errorOf(encodeDrawing(opened->document)), "");
        }
    }

private:
    ObjFolder m_folder;
};

const test::Suite<TestObj> suite;

} // namespace

#include "test_obj.moc"
