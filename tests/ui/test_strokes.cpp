#include "document/choices.h"
#include "storage/drawing_file.h"
#include "ui/driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

const Color kRed{255, 0, 0};

void add(Driver& user, Content content, StrokeStyle stroke = {.width = 10}) {
    user.editor().apply("", withObject(user.editor().committed(),
                                       {std::move(content), Style{.stroke = {std::move(stroke), kRed}}}));
}

void addLine(Driver& user, StrokeStyle stroke = {.width = 10}) {
    add(user, Line{{100, 100}, {300, 100}}, std::move(stroke));
}

const Stroke& strokeOf(const Driver& user, int index = 0) {
    return user.editor().layer().children()[index]->style->stroke;
}

void choose(Driver& user, const char* name, int row) {
    user.click(name);
    auto& list = user.widget<QListWidget>("choices");
    user.click(*list.viewport(), list.visualItemRect(list.item(row)).center());
}

QString shown(const Driver& user, const char* name) {
    const auto& field = user.widget<QLineEdit>(name);
    return field.text().isEmpty() ? field.placeholderText() : field.text();
}

bool isOffered(const Driver& user, const char* name) { return user.find(name) && user.find(name)->isEnabled(); }

/// Whether `act` turns the first object's stroke into what `change` makes of it, in one step that can be saved,
/// undone and redone.
bool isOneStep(Driver& user, const std::function<void()>& act, const std::function<void(Stroke&)>& change) {
    const Stroke before = strokeOf(user);
    Stroke after = before;
    change(after);
    act();
    const bool isSet =
        strokeOf(user) == after && after != before && encodeDrawing(user.editor().document()).has_value();
    user.key(Qt::CTRL | Qt::Key_Z);
    const bool isUndone = strokeOf(user) == before;
    user.key(Qt::CTRL | Qt::Key_Y);
    return isSet && isUndone && strokeOf(user) == after;
}

class TestStrokes : public QObject {
    Q_OBJECT
private slots:
    void outlineIsSetAndUndone() {
        Driver user;
        add(user, Rectangle{{100, 100, 200, 200}});
        QVERIFY(isOneStep(user, [&] { user.enter("stroke-width", "9pt"); }, [](Stroke& s) { s.width = 12; }));
        QVERIFY(isOneStep(
            user, [&] { user.click("stroke-align-inside"); },
            [](Stroke& s) { s.alignment = StrokeAlignment::Inside; }));
        QCOMPARE(user.pixel({150, 111}), QColor(Qt::red));
        QVERIFY(isOneStep(user, [&] { user.enter("miter-limit", "0"); }, [](Stroke& s) { s.miterLimit = 1; }));
        QVERIFY(isOneStep(user, [&] { user.click("join-round"); }, [](Stroke& s) { s.join = Join::Round; }));
        QVERIFY(isOneStep(user, [&] { user.enter("stroke-width", "1e9"); }, [](Stroke& s) { s.width = 1e6; }));
        QVERIFY(isOneStep(
            user, [&] { user.click(user.widget("hairline"), {7, 13}); }, [](Stroke& s) { s.isHairline = true; }));
    }

    void offersOnlyWhatShows() {
        Driver user;
        add(user, Rectangle{{100, 100, 200, 200}});
        QVERIFY(isOffered(user, "stroke-align-inside") && isOffered(user, "miter-limit"));
        QVERIFY(!isOffered(user, "cap-round") && !isOffered(user, "end-arrow") && !user.find("dash-offset"));
        choose(user, "dash", 1);
        user.click("join-bevel");
        QVERIFY(isOffered(user, "cap-round") && !isOffered(user, "miter-limit") && !user.find("pen-tilt"));
        user.click("pen-nib");
        QVERIFY(!user.find("cap-round") && !user.find("join-round") && user.find("pen-tilt") &&
                !user.find("pen-aspect"));
        addLine(user);
        QVERIFY(isOffered(user, "end-arrow") && !isOffered(user, "stroke-align-inside") &&
                !isOffered(user, "join-round"));

        user.key(Qt::CTRL | Qt::Key_A);
        choose(user, "end-arrow", 1);
        QVERIFY(!strokeOf(user, 0).hasArrows() && strokeOf(user, 1).hasArrows());
        user.click("section-stroke");
        QVERIFY(!user.find("pen-nib"));
    }

    void picturesPreviewUnderThePointer() {
        Driver user;
        addLine(user, {.width = 40});
        QCoreApplication::processEvents();
        const QWidget& button = user.widget("cap-square");
        QTest::mouseMove(user.window().windowHandle(), button.mapTo(&user.window(), button.rect().center()));
        QCOMPARE(user.pixel({85, 115}), QColor(Qt::red));
        user.moveTo({0, 0});
        QCOMPARE(user.pixel({85, 115}), QColor(Qt::white));
        QVERIFY(isOneStep(user, [&] { user.click("cap-square"); }, [](Stroke& s) { s.cap = Cap::Square; }));
    }

    void dashesAreSetAndUndone() {
        Driver user;
        addLine(user);
        QVERIFY(isOneStep(
            user, [&] { user.enter("dash-lengths", "1111000"); }, [](Stroke& s) { s.dash = {{40, 30}}; }));
        QCOMPARE(shown(user, "dash-mask"), QString("1111000"));
        QVERIFY(
            isOneStep(user, [&] { user.enter("dash-mask", "0011"); }, [](Stroke& s) { s.dash = {{20, 20}, 20}; }));
        QCOMPARE(shown(user, "dash-mask"), QString("0011"));
        QCOMPARE(user.pixel({119, 98}), QColor(Qt::white));
        QCOMPARE(user.pixel({120, 98}), QColor(Qt::red));
        QVERIFY(isOneStep(
            user, [&] { user.enter("dash-lengths", "1 in 1e-9"); },
            [](Stroke& s) { s.dash.lengths = {96, 0.01}; }));
        QVERIFY(isOneStep(user, [&] { user.enter("dash-offset", "-3pt"); }, [](Stroke& s) { s.dash.offset = -4; }));
        QVERIFY(isOneStep(user, [&] { user.click("dash-fit"); }, [](Stroke& s) { s.dash.fits = true; }));
        QVERIFY(isOneStep(user, [&] { choose(user, "dash", 1); }, [](Stroke& s) { s.dash = {{40, 20}, 0, true}; }));
        user.enter("stroke-width", "5");
        user.enter("dash-lengths", "4 -2");
        user.enter("dash-mask", "000");
        QVERIFY(strokeOf(user).dash == (Dash{{20, 10}, 0, true}));
    }

    void pensAreSetAndUndone() {
        Driver user;
        addLine(user);
        const auto becomes = [](const Pen& pen) { return [pen](Stroke& s) { s.pen = pen; }; };
        const std::vector<std::pair<const char*, Pen>> pens{{"pen-square", {PenShape::Square}},
                                                            {"pen-nib", {PenShape::Nib, 1, {-45}}},
                                                            {"pen-diamond", {PenShape::Diamond, 1.5}},
                                                            {"pen-span", {PenShape::Span}}};
        for (const auto& entry : pens)
            QVERIFY2(isOneStep(user, [&] { user.click(entry.first); }, becomes(entry.second)), entry.first);
        QVERIFY(isOneStep(user, [&] { user.click("pen-ellipse"); }, becomes({PenShape::Ellipse, 0.4, {-45}})));
        QVERIFY(isOneStep(user, [&] { user.enter("pen-aspect", "0"); }, becomes({PenShape::Ellipse, 0.01, {-45}})));
        QVERIFY(isOneStep(user, [&] { user.enter("pen-tilt", "30"); }, becomes({PenShape::Ellipse, 0.01, {30}})));
        QVERIFY(isOneStep(user, [&] { user.click("pen-round"); }, becomes({})));
    }

    void polygonPenIsDragged() {
        Driver user;
        addLine(user, {.width = 40});
        user.click("pen-polygon");
        user.click("pen-edit");
        user.click("pen-preset-4");
        const Pen wedge = *strokeOf(user).pen;
        QCOMPARE(user.pixel({200, 119}), QColor(Qt::white));

        // From the middle of the right side, by way of the centre, to past the bottom right corner.
        QWidget& square = user.widget("pen-corners");
        QWindow* popup = square.window()->windowHandle();
        const auto at = [&](QPoint point) { return square.mapTo(square.window(), point); };
        QTest::mousePress(popup, Qt::LeftButton, {}, at({200, 104}));
        QTest::mouseMove(popup, at({104, 104}));
        QTest::mouseMove(popup, at({207, 207}));
        QTest::mouseRelease(popup, Qt::LeftButton, {}, at({207, 207}));
        user.key(Qt::Key_Delete);
        user.key(Qt::Key_Escape);
        QCOMPARE(strokeOf(user).pen->polygon.size(), 3);
        QCOMPARE(user.pixel({200, 119}), QColor(Qt::red));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(*strokeOf(user).pen == wedge);
    }

    void bitmapPenIsEdited() {
        Driver user;
        addLine(user, {.width = 50});
        user.click("pen-bitmap");
        // Its second row of five is empty.
        QCOMPARE(user.pixel({200, 90}), QColor(Qt::white));
        user.click("pen-edit");
        QWidget& cells = user.widget("pen-bitmap-cells");
        user.click(cells, {cells.width() / 2, cells.height() * 3 / 10});
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({200, 90}), QColor(Qt::red));
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.pixel({200, 90}), QColor(Qt::white));
        QCOMPARE(strokeOf(user).pen->shape, PenShape::Bitmap);
    }

    void arrowsAreSetAndUndone() {
        Driver user;
        addLine(user);
        for (int row = 1; row < std::ssize(choicesOf(ArrowShape{})); ++row) {
            QVERIFY(isOneStep(
                user, [&] { choose(user, "start-arrow", row); },
                [&](Stroke& s) { s.startArrow.shape = static_cast<ArrowShape>(row); }));
        }
        const auto becomes = [](double size, bool inWidths) {
            return [=](Stroke& s) { s.startArrow = {ArrowShape::Bar, size, inWidths}; };
        };
        QVERIFY(isOneStep(user, [&] { user.enter("start-arrow-size", "1/2in"); }, becomes(48, false)));
        QVERIFY(isOneStep(user, [&] { user.enter("start-arrow-size", "50"); }, becomes(50, false)));
        QVERIFY(isOneStep(user, [&] { user.click("start-arrow-in-widths"); }, becomes(5, true)));
        QCOMPARE(shown(user, "start-arrow-size"), QString("5×"));
        QVERIFY(isOneStep(user, [&] { user.enter("start-arrow-size", "1e9px"); }, becomes(1e6, false)));
        QVERIFY(isOneStep(user, [&] { user.enter("start-arrow-size", "-2x"); }, becomes(3, true)));
        QVERIFY(isOneStep(
            user, [&] { user.click("swap-arrows"); }, [](Stroke& s) { std::swap(s.startArrow, s.endArrow); }));
    }

    void topBarSetsADashedArrowBeforeDrawing() {
        Driver user;
        for (const char* name : {"dash", "end-arrow"}) {
            user.click(*user.widget("topBar").findChild<QWidget*>(name), {10, 10});
            user.key(Qt::Key_Down);
            user.key(Qt::Key_Return);
        }
        QCOMPARE(user.undoSteps(), 0);
        user.key(Qt::Key_L);
        user.drag({100, 100}, {300, 100});
        QCOMPARE(strokeOf(user).dash.lengths, (std::vector<double>{8, 4}));
        QCOMPARE(strokeOf(user).endArrow.shape, ArrowShape::Triangle);
    }

    void changingOnePartLeavesTheOthers() {
        Driver user;
        addLine(user,
                {.dash = {{5, 3}, 1}, .pen = Pen{PenShape::Ellipse, 2, {10}}, .endArrow = {ArrowShape::Dot, 7}});
        addLine(user,
                {.dash = {{9, 3}, 1}, .pen = Pen{PenShape::Ellipse, 3, {10}}, .endArrow = {ArrowShape::Bar, 7}});
        addLine(user,
                {.dash = {{9, 3}, 1}, .pen = Pen{PenShape::Ellipse, 3, {20}}, .endArrow = {ArrowShape::Bar, 7}});
        user.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(user.widget<QAbstractButton>("pen-ellipse").isChecked());
        for (const char* name : {"pen-aspect", "pen-tilt", "dash-lengths"})
            QCOMPARE(shown(user, name), QString("Mixed"));
        QCOMPARE(shown(user, "dash-offset"), QString("1 px"));
        QCOMPARE(shown(user, "end-arrow-size"), QString("7×"));

        user.enter("pen-tilt", "60");
        user.enter("dash-offset", "2");
        user.enter("end-arrow-size", "9");
        QCOMPARE(user.undoSteps(), 6);
        QVERIFY(*strokeOf(user, 0).pen == (Pen{PenShape::Ellipse, 2, {60}}) &&
                *strokeOf(user, 2).pen == (Pen{PenShape::Ellipse, 3, {60}}));
        QVERIFY(strokeOf(user, 0).dash == (Dash{{5, 3}, 2}) && strokeOf(user, 2).dash == (Dash{{9, 3}, 2}));
        QVERIFY(strokeOf(user, 0).endArrow == (Arrowhead{ArrowShape::Dot, 9}) &&
                strokeOf(user, 2).endArrow == (Arrowhead{ArrowShape::Bar, 9}));
    }
};

const test::Suite<TestStrokes> suite;

} // namespace

#include "test_strokes.moc"
