#include "exchange/export.h"
#include "exchange/obj_folder.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

/// Of a cube that fills the height of the page: within its top, its front and its right side.
std::array<QColor, 3> sidesIn(const QImage& picture) {
    const auto at = [&](double x, double y) {
        return picture.pixelColor(picture.rect().center() + (QPointF(x, y) * picture.height()).toPoint());
    };
    return {at(0, -0.3), at(-0.15, 0.1), at(0.25, 0.1)};
}

QRect inkOf(const QImage& picture) {
    QRect ink;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            ink |= qAlpha(picture.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
    }
    return ink;
}

QByteArray withFacesReversed(const QByteArray& obj) {
    QByteArrayList lines = obj.split('\n');
    for (QByteArray& line : lines) {
        if (line.startsWith('f'))
            std::reverse(line.begin() + 2, line.end());
    }
    return lines.join('\n');
}

class TestObjExport : public QObject {
    Q_OBJECT
private slots:
    void aPlainCubeShowsThreeShades() {
        const auto [top, front, right] = sidesIn(pictureOf(cubeObj()));
        QCOMPARE(right.alpha(), 255);
        QCOMPARE_GE(qGray(top.rgb()), qGray(front.rgb()) + 40);
        QCOMPARE_GE(qGray(front.rgb()), qGray(right.rgb()) + 40);
        QCOMPARE_GE(qGray(right.rgb()), 40);
    }

    void aCubeThatIsInsideOutLooksTheSame() {
        QVERIFY(sidesIn(pictureOf(withFacesReversed(cubeObj()))) == sidesIn(pictureOf(cubeObj())));
    }

    void everyShapeIsFramed_data() {
        QTest::addColumn<QByteArray>("text");
        const auto quad = [](const QByteArray& across, const QByteArray& along, const QByteArray& both) {
            return QByteArray("v 0 0 0\nv " + across + "\nv " + both + "\nv " + along + "\nf 1 2 3 4");
        };
        QTest::newRow("cube") << cubeObj(100, 101);
        QTest::newRow("wall") << quad("1 0 0", "0 5 0", "1 5 0");
        QTest::newRow("floor") << quad("1 0 0", "0 0 3", "1 0 3");
        QTest::newRow("side") << quad("0 1 0", "0 0 9", "0 1 9");
        QTest::newRow("ramp") << quad("1 0 0", "0 0.5 -8", "1 0.5 -8");
    }

    void everyShapeIsFramed() {
        QFETCH(QByteArray, text);
        const QImage picture = pictureOf(text);
        const QRect ink = inkOf(picture);
        QCOMPARE_LE((ink.center() - picture.rect().center()).manhattanLength(), 3);
        QCOMPARE_NEAR(std::max(1.0 * ink.width() / picture.width(), 1.0 * ink.height() / picture.height()), 0.9,
                      0.02);
    }

    void aTextureIsUpright() {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(Qt::blue);
        for (int y = 0; y < 32; ++y)
            std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)), 32, qRgb(255, 0, 0));
        QVERIFY(image.save(m_folder.path("t.png")));
        m_folder.write("t.mtl", "newmtl t\nKs 0 0 0\nmap_Kd t.png");
        const QImage picture = pictureOf("mtllib t.mtl\nusemtl t\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                                         "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4");
        for (const QPoint way : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)}) {
            const QColor color = picture.pixelColor(picture.rect().center() + way * (picture.height() / 6));
            QCOMPARE(color.red() > color.blue(), way == QPoint(-1, -1));
            QCOMPARE(color.green(), 0);
        }
    }

    void convertsToOtherFormats() {
        const Document document = m_folder.open(cubeObj()).document;
        const auto sides = sidesIn(exportImage(document).value());
        for (const char* name : {"a.burin", "a.svg"}) {
            QCOMPARE(errorOf(exportFile(document, m_folder.path(name))), "");
            const auto again = sidesIn(exportImage(openFile(m_folder.path(name)).value().document).value());
            for (std::size_t i = 0; i < sides.size(); ++i)
                QCOMPARE_NEAR(qGray(again[i].rgb()), qGray(sides[i].rgb()), 1);
        }
        QCOMPARE(errorOf(exportFile(document, m_folder.path("a.pdf"))), "");
    }

private:
    QImage pictureOf(const QByteArray& obj) const {
        return exportImage(m_folder.open(obj).document, {.size = {.value = 0.25}}).value();
    }

    ObjFolder m_folder;
};

const test::Suite<TestObjExport> suite;

} // namespace

#include "test_obj_export.moc"
