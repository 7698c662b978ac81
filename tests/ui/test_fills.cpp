#include "editor/commands.h"
#include "storage/drawing_file.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/dropping.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};

/// A selected square of 200 px, without a stroke.
void addBox(Driver& user, const Paint& fill = {}, Point corner = {100, 100}) {
    const Node box{Rectangle{Rect::at(corner, {200, 200})}, Style{.fill = {fill}}};
    user.editor().apply("", withObject(user.editor().committed(), box));
}

template <class Kind>
Kind fillOf(const Driver& user, std::size_t object = 0) {
    return std::get<Kind>(user.objects()[object]->style->fill.paint);
}

/// Whether `gesture` is one undo step, which changes the drawing into one that can be saved. Leaves it done.
bool isOneStep(Driver& user, const std::function<void()>& gesture) {
    const Document before = user.editor().document();
    const int steps = user.undoSteps();
    gesture();
    const Document after = user.editor().document();
    const bool isOne = user.undoSteps() == steps + 1 && !user.editor().hasPreview();
    user.key(Qt::CTRL | Qt::Key_Z);
    const bool isUndone = user.editor().document() == before;
    user.key(Qt::CTRL | Qt::Key_Y);
    return isOne && isUndone && user.editor().document() == after && encodeDrawing(after).has_value();
}

bool clicks(Driver& user, const char* name) {
    return isOneStep(user, [&] { user.click(name); });
}

bool enters(Driver& user, const char* name, const QString& text) {
    return isOneStep(user, [&] { user.enter(name, text); });
}

bool picks(Driver& user, const char* swatch, const QString& color) {
    return isOneStep(user, [&] {
        user.click(swatch);
        user.enter("popupHex", color);
        user.key(Qt::Key_Escape);
    });
}

void trigger(Driver& user, const char* action) { user.window().findChild<QAction*>(action)->trigger(); }

/// Red on the left and blue on the right.
QString imageFile(const QTemporaryDir& folder, const QString& name, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    for (int i = 0; i < size.width() * size.height(); ++i)
        image.setPixel(i % size.width(), i / size.width(),
                       (i % size.width() < size.width() / 2 ? kRed : kBlue).argb());
    return image.save(folder.filePath(name)) ? folder.filePath(name) : QString();
}

class TestFills : public QObject {
    Q_OBJECT
private slots:
    void aHatchedShapeTakesTwoClicks() {
        Driver user;
        user.click("fill-gallery");
        user.click("fill-hatch-upright");
        QCOMPARE(user.undoSteps(), 0);
        user.key(Qt::Key_R);
        user.drag({100, 100}, {300, 300});
        QCOMPARE(fillOf<Hatch>(user), (Hatch{{90}, 8, 1}));
    }

    void theGalleryPreviewsByTheKeys() {
        Driver user;
        addBox(user, kRed);
        user.click("fill-gallery");
        user.key(Qt::Key_Left);
        QCOMPARE(user.pixel({150, 150}), QColor(Qt::white));
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({150, 150}), QColor(Qt::red));
        QVERIFY(isOneStep(user, [&] {
            user.click("fill-gallery");
            user.key(Qt::Key_Right);
            user.key(Qt::Key_Return);
        }));
        QCOMPARE(fillOf<Hatch>(user).color, kRed);
    }

    void aColorSurvivesEveryKind() {
        Driver user;
        addBox(user, kRed);
        for (const char* kind :
             {"fill-hatch", "fill-tile", "fill-gradient", "fill-radial", "fill-corners", "fill-solid"})
            QVERIFY2(clicks(user, kind), kind);
        QCOMPARE(fillOf<Color>(user), kRed);
    }

    void hatchIsSetByNumbers() {
        Driver user;
        addBox(user, Hatch{});
        QVERIFY(enters(user, "fill-angle", "0"));
        QVERIFY(enters(user, "fill-gap", "20"));
        QVERIFY(enters(user, "fill-line", "4"));
        QVERIFY(picks(user, "fill-color", "f00"));
        QVERIFY(picks(user, "fill-background", "00f"));
        QCOMPARE(user.pixel({150, 161}), QColor(Qt::red));
        QCOMPARE(user.pixel({161, 150}), QColor(Qt::blue));
        QVERIFY(clicks(user, "fill-crossed"));
        QCOMPARE(user.pixel({161, 150}), QColor(Qt::red));
    }

    void absurdValuesAreClamped() {
        Driver user;
        addBox(user, Hatch{});
        QVERIFY(enters(user, "fill-gap", "1e-9") && enters(user, "fill-line", "1e9") &&
                enters(user, "fill-angle", "1e9"));
        user.enter("fill-gap", "1/0");
        QCOMPARE(fillOf<Hatch>(user), (Hatch{{360}, 0.01, 1e6}));
        QVERIFY(user.settle());
        user.click("fill-tile");
        QVERIFY(enters(user, "fill-scale", "-3") && enters(user, "fill-origin-x", "1e300"));
        QCOMPARE(fillOf<BitmapTile>(user).tiling, (Tiling{0.001, {}, {1e6, 0}}));
        QVERIFY(user.settle());
    }

    void onePartOfManyPaintsChangesAlone() {
        Driver user;
        addBox(user, Hatch{{30}, 5, 1, kRed});
        addBox(user, Hatch{{60}, 9, 1, kBlue, kWhite, true}, {400, 100});
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.widget<QLineEdit>("fill-gap").placeholderText(), QString("Mixed"));
        QCOMPARE(user.widget<QLineEdit>("fill-line").text(), QString("1 px"));
        QCOMPARE(user.widget<QCheckBox>("fill-crossed").checkState(), Qt::PartiallyChecked);
        QVERIFY(enters(user, "fill-gap", "12"));
        QCOMPARE(fillOf<Hatch>(user, 0), (Hatch{{30}, 12, 1, kRed}));
        QCOMPARE(fillOf<Hatch>(user, 1), (Hatch{{60}, 12, 1, kBlue, kWhite, true}));

        addBox(user, kBlack, {100, 400});
        user.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(!user.find("fill-gap") && !user.widget<QAbstractButton>("fill-hatch").isChecked());
        QVERIFY(clicks(user, "fill-hatch"));
        QCOMPARE(fillOf<Hatch>(user, 0), (Hatch{{30}, 12, 1, kRed}));
        QCOMPARE(fillOf<Hatch>(user, 2).color, kBlack);
    }

    void tintAndAlphaOfManyColorsChangeApart() {
        Driver user;
        addBox(user, kRed);
        addBox(user, Color{0, 0, 255, 51}, {400, 100});
        user.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(enters(user, "fill-hex", "0f0"));
        QCOMPARE(fillOf<Color>(user, 1), (Color{0, 255, 0, 51}));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(enters(user, "fill-alpha", "40"));
        QCOMPARE(fillOf<Color>(user, 0), (Color{255, 0, 0, 102}));
        QCOMPARE(fillOf<Color>(user, 1), (Color{0, 0, 255, 102}));
    }

    void aStrokeTakesAnyPaint() {
        Driver user;
        user.key(Qt::Key_L);
        user.drag({100, 100}, {300, 100});
        user.enter("stroke-width", "40");
        QVERIFY(!user.find("stroke-hatch"));
        user.click("stroke-gallery");
        QVERIFY(clicks(user, "stroke-hatch-level"));
        QVERIFY(enters(user, "stroke-line", "2"));
        QCOMPARE(user.pixel({200, 112}), QColor(Qt::black));
        QCOMPARE(user.pixel({200, 108}), QColor(Qt::white));
    }

    void tilesAreChosenAndEdited() {
        Driver user;
        addBox(user, kRed);
        user.click("fill-tile");
        user.click("fill-pattern");
        QVERIFY(clicks(user, "fill-tile-checks"));
        QVERIFY(enters(user, "fill-scale", "500") && enters(user, "fill-origin-x", "100") &&
                enters(user, "fill-origin-y", "100"));
        // Squares of four cells, of 5 px each.
        QCOMPARE(user.pixel({119, 110}), QColor(Qt::red));
        QCOMPARE(user.pixel({120, 110}), QColor(Qt::white));
        QVERIFY(enters(user, "fill-angle", "90"));
        QCOMPARE(user.pixel({119, 110}), QColor(Qt::white));

        QVERIFY(isOneStep(user, [&] {
            user.click("fill-edit");
            user.click("fill-grid-clear");
            user.enter("fill-grid-columns", "4");
            user.enter("fill-grid-rows", "4");
            QWidget& cells = user.widget("fill-grid-cells");
            QTest::mousePress(&cells, Qt::LeftButton, {}, {5, 5});
            QTest::mouseMove(&cells, cells.rect().center() + QPoint(5, 5));
            QTest::mouseRelease(&cells, Qt::LeftButton);
            cells.setFocus();
            for (const Qt::Key key :
                 {Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Space, Qt::Key_Escape})
                user.key(key);
        }));
        QCOMPARE(fillOf<BitmapTile>(user).grid, (BitGrid{4, {1, 2, 4, 1}}));
    }

    void aSelectionBecomesATile() {
        Driver user;
        user.editor().apply(
            "", withObject(user.editor().committed(), {Ellipse{{20, 20}, {20, 20}}, Style{.fill = {kBlue}}}));
        trigger(user, "makeTile");
        addBox(user, kRed, {120, 120});
        QVERIFY(clicks(user, "fill-tile"));
        QCOMPARE(user.pixel({180, 180}), QColor(Qt::blue));
        QCOMPARE(user.pixel({200, 200}), QColor(Qt::white));

        // The one in use is still offered once there is a newer.
        const Motif dots = fillOf<VectorTile>(user, 1).motif;
        trigger(user, "makeTile");
        addBox(user, BitmapTile{}, {400, 100});
        user.click("fill-pattern");
        QVERIFY(clicks(user, "fill-tile-2"));
        QVERIFY(fillOf<VectorTile>(user, 2).motif == dots);
    }

    void stopsAreEditedByMouseAndKeys() {
        Driver user;
        addBox(user, Gradient{.stops = {{0, kRed}, {1, kBlue}}});
        const auto stops = [&] { return fillOf<Gradient>(user).stops; };
        using Stops = std::vector<ColorStop>;
        QVERIFY(clicks(user, "fill-stops"));
        QCOMPARE(stops()[1], (ColorStop{0.5, {128, 0, 128}}));
        QVERIFY(isOneStep(user, [&] {
            user.key(Qt::SHIFT | Qt::Key_Left);
            user.key(Qt::Key_Right);
        }));
        QCOMPARE(stops()[1].offset, 0.41);
        QVERIFY(enters(user, "fill-stop-hex", "0f0") && enters(user, "fill-stop-alpha", "20") &&
                enters(user, "fill-stop-offset", "25"));
        QVERIFY(clicks(user, "fill-stop-reverse"));
        QCOMPARE(stops(), (Stops{{0, kBlue}, {0.75, {0, 255, 0, 51}}, {1, kRed}}));

        user.widget("fill-stops").setFocus();
        user.key(Qt::Key_Up);
        QVERIFY(isOneStep(user, [&] { user.key(Qt::Key_Delete); }));
        user.key(Qt::Key_Delete);
        QCOMPARE(stops(), (Stops{{0.75, {0, 255, 0, 51}}, {1, kRed}}));
        QVERIFY(clicks(user, "fill-stop-add"));
        QCOMPARE(stops()[1].offset, 0.875);
        QVERIFY(clicks(user, "fill-stop-remove") && clicks(user, "fill-spread-reflect") &&
                enters(user, "fill-to-x", "40"));
        QCOMPARE(fillOf<Gradient>(user).spread, Spread::Reflect);
        QCOMPARE(fillOf<Gradient>(user).to, (Point{0.4, 0.5}));
    }

    void gradientsAreDraggedOnTheCanvas() {
        Driver user;
        addBox(user, Gradient{});
        QVERIFY(isOneStep(user, [&] { user.drag({100, 200}, {150, 150}); }));
        QVERIFY(isOneStep(user, [&] { user.drag({300, 200}, {250, 155}, Qt::ShiftModifier); }));
        QCOMPARE(fillOf<Gradient>(user), (Gradient{false, {0.25, 0.25}, {0.75, 0.25}}));
        QVERIFY(isOneStep(user, [&] { user.doubleClick({200, 151}); }));
        QVERIFY(isOneStep(user, [&] { user.drag({200, 150}, {221, 190}, Qt::ShiftModifier); }));
        QCOMPARE(fillOf<Gradient>(user).stops[1], (ColorStop{0.7, {128, 128, 128}}));

        const Document before = user.editor().document();
        user.press({250, 150});
        user.moveTo({280, 280});
        user.key(Qt::Key_Escape);
        user.release({280, 280});
        QVERIFY(user.editor().document() == before);

        user.click("fill-radial");
        QVERIFY(isOneStep(user, [&] { user.drag({200, 200}, {150, 150}); }));
        QCOMPARE(fillOf<Gradient>(user).to, (Point{0.75, 0.25}));
    }

    void aStopPickedOnTheCanvasTakesColoursAndDelete() {
        Driver user;
        addBox(user, Gradient{});
        user.doubleClick({150, 200});
        QCOMPARE(user.widget<QLineEdit>("fill-stop-offset").text().left(2), "25");
        QVERIFY(isOneStep(user, [&] { paintWith(user.editor(), kRed, false); }));
        QCOMPARE(fillOf<Gradient>(user).stops[1].color, kRed);
        user.click({150, 200});
        QVERIFY(isOneStep(user, [&] { user.key(Qt::Key_Delete); }));
        QCOMPARE(fillOf<Gradient>(user).stops.size(), 2u);
    }

    void tryingAnotherKindKeepsTheStops() {
        Driver user;
        const Gradient three{.stops = {{0, kRed}, {0.3, kBlack}, {1, kBlue}}};
        addBox(user, three);
        user.click("fill-hatch");
        user.click("fill-gradient");
        QVERIFY(fillOf<Gradient>(user) == three);
    }

    void undoAlsoTakesBackTheCurrentAttributes() {
        Driver user;
        user.key(Qt::Key_R);
        user.drag({100, 100}, {200, 200});
        user.enter("stroke-width", "40");
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.editor().currentStyle(Rectangle{})->stroke.width, 2);
        user.key(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(user.editor().currentStyle(Rectangle{})->stroke.width, 40);
    }

    void pickingAnObjectMakesItsLayerCurrent() {
        Driver user;
        addBox(user, kRed);
        const NodeId first = user.editor().committed().layer;
        addLayer(user.editor());
        user.click({50, 50});
        user.click({150, 150});
        QCOMPARE(user.editor().committed().layer, first);
    }

    void aShapeWithinAGroupCanBeEditedAlone() {
        Driver user;
        const NodePtr left = share({Rectangle{{50, 50, 100, 100}}, Style{.fill = {kRed}}});
        const NodePtr right = share({Rectangle{{150, 50, 200, 100}}, Style{.fill = {kRed}}});
        user.editor().apply("", withObject(user.editor().committed(),
                                           {Group{Children(std::array{left, right})}, {}, Transform::scaling(2)}));
        user.click({150, 150}, Qt::ControlModifier);
        QCOMPARE(user.editor().selection(), Selection{left->id});
        QVERIFY(isOneStep(user, [&] { user.drag({150, 150}, {150, 250}); }));
        QCOMPARE(user.editor().selectionBounds(), (Rect{100, 200, 200, 300}));
        user.doubleClick({350, 150});
        QVERIFY(isOneStep(user, [&] { user.key(Qt::Key_Delete); }));
        QCOMPARE(user.objects()[0]->children().size(), 1u);
    }

    void handlesLeaveAnObjectUsable() {
        Driver user;
        const Style shaded{.fill = {Gradient{}}, .font = {.size = 100}};
        user.editor().apply("", withObject(user.editor().committed(), {Rectangle{{100, 100, 112, 112}}, shaded}));
        user.drag({106, 106}, {156, 106});
        QCOMPARE(user.editor().selectionBounds().left, 150);

        user.editor().apply("", withObject(user.editor().committed(), {Text{"HHH", {100, 400}}, shaded}));
        // On the gradient's line, halfway up the capitals.
        user.doubleClick({150, 364});
        QVERIFY(user.editor().tool().isTyping());
    }

    void aTextsGradientMovesWithoutItsOtherPaints() {
        Driver user;
        Node text{Text{"HHH", {100, 400}}, Style{.fill = {Gradient{}}, .font = {.size = 100}}};
        restyleCharacters(text, 1, 2, [](Style& style) { style.fill.paint = kRed; });
        user.editor().apply("", withObject(user.editor().committed(), text));
        const Point end = std::get<Knob>(user.editor().tool().furniture().back()).position;
        QVERIFY(isOneStep(user, [&] { user.drag(end, end + Vec2{100, 0}); }));
        QCOMPARE_GT(fillOf<Gradient>(user).to.x, 1);
        QVERIFY(styleAt(*user.objects()[0], 1)->fill.paint == Paint(kRed));
        QVERIFY(styleAt(*user.objects()[0], 2)->fill.paint == Paint(fillOf<Gradient>(user)));
    }

    void eachCornerHasItsColor() {
        Driver user;
        addBox(user, VertexColors{{kRed, kBlack}});
        QVERIFY(user.find("fill-corner-4") && !user.find("fill-corner-5"));
        QVERIFY(picks(user, "fill-corner-3", "00f"));
        QCOMPARE(fillOf<VertexColors>(user), (VertexColors{{kRed, kBlack, kBlue, kBlack}}));
        // Its mark reaches outside the shape.
        QCOMPARE(user.pixel({305, 300}), QColor(Qt::blue));
    }

    void anImageIsATexture() {
        const QTemporaryDir folder;
        Driver user;
        addBox(user, kBlack);
        user.willCancel();
        user.click("fill-image");
        QVERIFY(user.widget<QAbstractButton>("fill-solid").isChecked() &&
                !user.widget<QAbstractButton>("fill-image").isChecked());
        user.willChooseFile(imageFile(folder, "flag.png", {2, 1}));
        QVERIFY(clicks(user, "fill-image") && clicks(user, "fill-smooth") && clicks(user, "fill-fit-stretch"));
        QCOMPARE(user.pixel({199, 150}), QColor(Qt::red));
        QCOMPARE(user.pixel({200, 150}), QColor(Qt::blue));
        QVERIFY(clicks(user, "fill-fit-repeat") && enters(user, "fill-scale", "1000"));
        QCOMPARE(user.pixel({115, 150}), QColor(Qt::blue));
        QCOMPARE(user.pixel({125, 150}), QColor(Qt::red));
    }

    void anImageIsPlacedWithinThePage() {
        const QTemporaryDir folder;
        Driver user;
        user.willChooseFile(imageFile(folder, "wide.bmp", {1920, 100}));
        QVERIFY(isOneStep(user, [&] { user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_I); }));
        const Node& image = *user.objects()[0];
        QCOMPARE(image.name, QString("wide.bmp"));
        QCOMPARE(image.as<Rectangle>()->rect.size(), (Vec2{960, 50}));
        QCOMPARE(image.as<Rectangle>()->rect.left, 0);
        QVERIFY(isNone(image.style->stroke.paint));
    }

    void droppedFilesArePlacedOrRefused() {
        const QTemporaryDir folder;
        Driver user;
        const Point at = user.canvas().fromDocument()(Point{200, 100});
        const QList urls{QUrl::fromLocalFile(test::written(folder.filePath("notes.png"), "words")),
                         QUrl::fromLocalFile(imageFile(folder, "flag.png", {40, 20}))};
        QCOMPARE(test::dropFiles(user.canvas(), {at.x, at.y}, urls), Qt::CopyAction);
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.objects()[0]->as<Rectangle>()->rect, (Rect{180, 90, 220, 110}));
        QCOMPARE(
            user.banner(),
            QString("The image was not read. notes.png: this is not a PNG, JPEG, BMP, GIF, WebP or TIFF image"));
    }
};

const test::Suite<TestFills> suite;

} // namespace

#include "test_fills.moc"
