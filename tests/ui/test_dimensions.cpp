#include "document/dimension.h"
#include "editor/copying.h"
#include "exchange/export.h"
#include "exchange/open.h"
#include "support/files.h"
#include "ui/canvas/aid_painting.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/draughtsman.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace burin;
using test::Draughtsman;

namespace {

QString labelIn(const Draughtsman& user) { return labelOf(user.last<Dimension>(), user.editor().document().units); }

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

/// In px² of black.
double inkIn(const QImage& image, const QRect& area) {
    double ink = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            ink += 1 - qGray(image.pixel(x, y)) / 255.0;
    }
    return ink;
}

class TestDimensions : public QObject {
    Q_OBJECT
private slots:
    void kindFollowsThePull_data() {
        QTest::addColumn<Point>("place");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::addColumn<QString>("label");
        QTest::newRow("up") << Point{280, 120} << Qt::NoModifier << "160 px";
        QTest::newRow("down") << Point{290, 380} << Qt::NoModifier << "160 px";
        QTest::newRow("sideways") << Point{450, 260} << Qt::NoModifier << "120 px";
        QTest::newRow("square") << Point{340, 180} << Qt::NoModifier << "200 px";
        QTest::newRow("close by") << Point{280, 230} << Qt::NoModifier << "200 px";
        QTest::newRow("with shift") << Point{280, 120} << Qt::ShiftModifier << "200 px";
    }
    void kindFollowsThePull() {
        QFETCH(Point, place);
        QFETCH(Qt::KeyboardModifier, modifier);
        QFETCH(QString, label);
        Draughtsman user;
        user.take("dimension");
        user.drag({200, 200}, {360, 320});
        user.click(place, modifier);
        QCOMPARE(labelIn(user), label);
        const Line line = lineOf(user.last<Dimension>());
        QCOMPARE_NEAR(cross(line.to - line.from, place - line.from), 0, 1e-6);
        QCOMPARE(user.objects()[0]->style->stroke.width, 1);
        QVERIFY(user.reopensAlike());
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.objects().empty());
    }

    void clickOnAnEdgeMeasuresIt() {
        Draughtsman user;
        user.startWith(Rectangle{{0, 0, 200, 100}, {20, 20}}, Transform::translation({100, 100}));
        user.startWith(Ellipse{{500, 200}, {45, 45}});
        user.startWith(Shared<Path>(Path::ellipse({250, 200}, {15, 15})), Transform::scaling(2));
        DrawingAids::instance().setSnapping({.isOn = true});
        user.take("dimension");
        user.clickEach({{200, 101}, {200, 60}});
        QCOMPARE(labelIn(user), QString("160 px"));
        user.clickEach({{294, 194}, {340, 240}});
        QCOMPARE(labelIn(user), QString("R20"));
        QCOMPARE_AT(user.last<Dimension>().from, 280, 180);
        QCOMPARE(user.objects().back()->style->stroke.startArrow.shape, ArrowShape::None);
        user.clickEach({{545, 200}, {600, 120}});
        QCOMPARE(labelIn(user), QString("Ø90"));
        user.clickEach({{500, 371}, {600, 400}});
        QCOMPARE(labelIn(user), QString("Ø60"));

        // An edge's end and a centre are points.
        user.clickEach({{121, 199}, {501, 201}, {300, 500}});
        QCOMPARE(labelIn(user), QString("380 px"));
    }

    void smallHoleIsPickedBetweenItsCentreLines() {
        Draughtsman user;
        user.startWith(Ellipse{{300, 200}, {19, 19}});
        user.startWith(Line{{250, 150}, {360, 260}});
        DrawingAids::instance().setSnapping({.isOn = true});
        user.take("dimension");
        // The line crosses the circle at (313.4, 213.4), under 6 px from here.
        user.clickEach({{309, 217}, {300, 300}});
        QCOMPARE(labelIn(user), QString("Ø38"));
        user.key(Qt::CTRL | Qt::Key_Z);
        user.clickEach({{313, 214}, {287, 186}, {400, 100}});
        QCOMPARE(labelIn(user), QString("38 px"));
    }

    void nameOfTheSnapLeavesTheLabelInSight() {
        Draughtsman user;
        user.startWith(Line{{200, 150}, {200, 20}});
        DrawingAids::instance().setSnapping({.isOn = true});
        user.take("dimension");
        user.drag({100, 250}, {300, 250});
        user.moveTo({200, 150});
        QVERIFY(!user.editor().aim().catches().empty());
        const QRegion signs = AimSigns(user.editor().aim(), {}, {200, 150}, user.canvas()).area();
        QVERIFY(signs.contains(QPoint(225, 170)));
        QVERIFY(!signs.intersects(QRect(170, 120, 60, 19)));
    }

    void labelTakesCodesForSymbols() {
        Draughtsman user;
        user.take("dimension");
        user.clickEach({{100, 200}, {300, 200}, {200, 150}});
        user.enter("shape-label", "%%C<> %%p1, 45%%d, 5%");
        QCOMPARE(labelIn(user), QString("Ø200 ±1, 45°, 5%"));
        QVERIFY(user.reopensAlike());
    }

    void angleIsTheOneThatThePointerIsIn() {
        Draughtsman user;
        user.startWith(Polygon{{{500, 300}, {300, 300}, {450, 150}}, false});
        user.startWith(Arc{{700, 300}, {80, 80}, {0}, {-120}});
        user.take("angle");
        user.clickEach({{400, 300}, {400, 200}, {380, 270}});
        QCOMPARE(labelIn(user), QString("45°"));
        QCOMPARE_AT(user.last<Dimension>().vertex, 300, 300);
        user.clickEach({{450, 300}, {420, 180}, {280, 240}});
        QCOMPARE(labelIn(user), QString("135°"));
        user.clickEach({{700, 220}, {760, 200}});
        QCOMPARE(labelIn(user), QString("120°"));
        user.clickEach({{200, 500}, {280, 500}, {260, 420}, {150, 520}});
        QCOMPARE(labelIn(user), QString("306.87°"));
        user.enter("shape-decimals", "0");
        user.clickEach({{500, 500}, {580, 500}, {560, 420}, {560, 480}});
        QCOMPARE(labelIn(user), QString("53°"));
        QVERIFY(user.reopensAlike());
    }

    void labelFollowsTheUnitsOnTheCanvas() {
        Draughtsman user;
        user.take("dimension");
        user.clickEach({{100, 200}, {292, 200}, {200, 150}});
        user.key(Qt::Key_Escape);
        QVERIFY(user.settle());
        const QImage inPixels = user.canvas().viewport().picture();
        user.click("unit-mm");
        QCOMPARE(labelIn(user), QString("50.8 mm"));
        QVERIFY(user.settle());
        QVERIFY(user.canvas().viewport().picture() != inPixels);
        QCOMPARE(excerpt(user.editor().committed()).units.unit, Unit::Millimeter);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.settle());
        QCOMPARE(user.canvas().viewport().picture(), inPixels);
    }

    void hasCurrentAttributesOfItsOwn() {
        Draughtsman user;
        user.take("dimension");
        QVERIFY(!user.find("section-fill"));
        user.enter("font-size", "20");
        user.enter("stroke-width", "0.5");
        user.clickEach({{100, 200}, {300, 200}, {200, 150}});
        QCOMPARE(user.objects()[0]->style->font.size, 20);
        QCOMPARE(user.objects()[0]->style->stroke.width, 0.5);
        QCOMPARE(user.editor().currentStyle(Line{})->stroke.width, 2);
        QCOMPARE(user.editor().currentStyle(Text{})->font.size, 24);
    }

    void exportsAlike() {
        Draughtsman user;
        user.click("unit-in");
        user.startWith(Dimension{{}, {100.5, 200}, {292.5, 200}, {200, 150.5}});
        user.startWith(Mark{{400, 100}, MarkShape::Square, 10});
        const QTemporaryDir folder;
        const Document& document = user.editor().document();
        for (const char* name : {"a.png", "a.svg", "a.pdf"})
            QVERIFY(exportFile(document, folder.filePath(name)));
        const auto svg = openFile(folder.filePath("a.svg"));
        QVERIFY(svg);
        const QImage png(folder.filePath("a.png"));
        // Poppler widens each edge by part of a pixel, so it draws large.
        const QImage pdf = QImage::fromData(outputOf("pdftoppm", {"-r", "576", "-W", "3000", "-H", "1500",
                                                                  folder.filePath("a.pdf")}))
                               .scaled(500, 250, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QRect label(150, 125, 100, 24);
        QCOMPARE_GT(inkIn(png, label), 30);
        for (const QImage& image :
             {png, exportImage(svg->document, {.background = kWhite}).value_or(QImage()), pdf}) {
            QCOMPARE_NEAR(inkIn(image, {130, 149, 100, 4}), 100, 3);
            QCOMPARE_NEAR(inkIn(image, {95, 160, 10, 30}), 30, 1);
            QCOMPARE_NEAR(inkIn(image, {390, 90, 20, 20}), 100, 3);
            QCOMPARE_NEAR(inkIn(image, label) / inkIn(png, label), 1, 0.15);
        }
        QCOMPARE(outputOf("pdftotext", {folder.filePath("a.pdf"), "-"}).trimmed(), QByteArray("2 in"));
        QVERIFY(exportFile(document, folder.filePath("live.svg"), {.text = SvgText::Live}));
        QVERIFY(test::contentsOf(folder.filePath("live.svg")).contains(">2 in</text>"));
    }
};

const test::Suite<TestDimensions> suite;

} // namespace

#include "test_dimensions.moc"
