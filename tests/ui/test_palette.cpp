#include "editor/palette/palette_commands.h"
#include "editor/stale_colors.h"
#include "storage/drawing_file.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/dropping.h"
#include "ui/files/importing.h"
#include "ui/palette/entry_grid.h"
#include "ui/window/examples.h"

#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

constexpr QKeyCombination kUndo = Qt::CTRL | Qt::Key_Z;
constexpr QKeyCombination kGoToPalette = Qt::CTRL | Qt::SHIFT | Qt::Key_B;
constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 255, 0};
constexpr Color kBlue{0, 0, 255};

/// A square of 100, which is left selected.
void addBox(Driver& user, double left, Color color) {
    Style style;
    style.fill.paint = color;
    user.editor().apply("",
                        withObject(user.editor().committed(), {Rectangle{{left, 100, left + 100, 200}}, style}));
}

/// Red, green and blue, and a selected box that follows the red.
void prepare(Driver& user) {
    replacePalette(user.editor(), {{kRed, "Red"}, {kGreen, "<b>Green"}, {kBlue, "Blue"}});
    addBox(user, 100, {255, 0, 0, 255, 1});
    user.key(kGoToPalette);
    user.key(Qt::Key_Escape);
}

void run(Driver& user, const char* command) { user.window().findChild<QAction*>(command)->trigger(); }
const Palette& paletteOf(const Driver& user) { return *user.editor().document().palette; }
Color fillOf(const Driver& user, int index = 0) {
    return std::get<Color>(user.objects()[index]->style->fill.paint);
}

QPoint cellOf(const Driver& user, int index, const char* name = "paletteEntries") {
    QCoreApplication::processEvents();
    const auto& grid = user.widget<EntryGrid>(name);
    return grid.viewport()->mapTo(grid.window(), grid.visualRect(grid.model()->index(index, 0)).center());
}

void clickEntry(Driver& user, const char* grid, int index, Qt::KeyboardModifiers modifiers = {}) {
    const QPoint at = cellOf(user, index, grid);
    user.click(*user.widget(grid).window(), at, modifiers);
}

class TestPalette : public QObject {
    Q_OBJECT
private slots:
    void anEntryIsAddedEditedUndoneSavedAndReopened() {
        const QTemporaryDir folder;
        Driver user;
        addBox(user, 100, kRed);
        user.key(kGoToPalette);
        user.click("addEntry");
        user.enter("entry-name", "Roof");
        QCOMPARE(user.widget<QLineEdit>("fill-hex").text(), "Roof");
        addBox(user, 300, kGreen);
        clickEntry(user, "paletteEntries", 0);
        addBox(user, 500, kRed);

        const int steps = user.undoSteps();
        user.click("entry-swatch");
        QVERIFY(!user.find("popupEntries"));
        user.enter("popupHex", "ffff00");
        QCOMPARE(user.pixel({150, 150}), QColor(255, 255, 0));
        user.enter("popupHex", "0000ff");
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({350, 150}), QColor(0, 0, 255));
        QCOMPARE(user.pixel({550, 150}), QColor(255, 0, 0));
        QCOMPARE(user.undoSteps(), steps + 1);
        user.key(kUndo);
        QCOMPARE(user.pixel({350, 150}), QColor(255, 0, 0));

        user.willChooseFile(folder.filePath("a.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        user.key(Qt::CTRL | Qt::Key_W);
        user.window().open(folder.filePath("a.burin"));
        user.key(kGoToPalette);
        QCOMPARE(user.widget<QLineEdit>("entry-name").text(), "Roof");
        user.enter("entry-hex", "00ff00");
        QVERIFY(fillOf(user, 1) == (Color{0, 255, 0, 255, 1}) && fillOf(user, 2) == kRed);
        user.click("removeEntry");
        QVERIFY(fillOf(user, 1) == kGreen && user.find("collectColors") && user.find("swatch-ffffff"));
    }

    void clicksPaintAndDragsReorder() {
        Driver user;
        prepare(user);
        QWindow* window = user.window().windowHandle();
        const auto stroke = [&] { return std::get<Color>(user.objects()[0]->style->stroke.paint).entry; };
        QVERIFY(!user.find("swatch-ffffff"));
        for (const char* grid : {"paletteEntries", "stripEntries"}) {
            clickEntry(user, grid, 2);
            QCOMPARE(fillOf(user).entry, 3);
            clickEntry(user, grid, 1, Qt::ShiftModifier);
            QCOMPARE(stroke(), 2);
            QTest::mouseClick(window, Qt::RightButton, {}, cellOf(user, 2, grid));
            QCOMPARE(stroke(), 3);
            clickEntry(user, grid, 0);
        }
        clickEntry(user, "paletteEntries", 1, Qt::ControlModifier);
        QCOMPARE(user.widget<QLineEdit>("entry-name").text(), "<b>Green");

        QTest::mousePress(window, Qt::LeftButton, {}, cellOf(user, 0));
        QTest::mouseMove(window, cellOf(user, 2));
        QTest::mouseRelease(window, Qt::LeftButton, {}, cellOf(user, 2));
        QCOMPARE(paletteOf(user)[2].name, "Red");
        QVERIFY(fillOf(user) == (Color{255, 0, 0, 255, 3}) && stroke() == 2);

        QTest::mouseDClick(window, Qt::LeftButton, {}, cellOf(user, 1));
        user.enter("popupHex", "000080");
        user.key(Qt::Key_Escape);
        QVERIFY(paletteOf(user)[1].color == (Color{0, 0, 128}) && fillOf(user).entry == 3);
    }

    void theKeyboardDoesItAll() {
        Driver user;
        prepare(user);
        user.key(kGoToPalette);
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Return);
        QCOMPARE(fillOf(user).entry, 2);
        user.key(Qt::CTRL | Qt::Key_Right);
        QVERIFY(fillOf(user) == (Color{0, 255, 0, 255, 3}));
        user.key(Qt::Key_F2);
        user.type("Grass");
        user.key(Qt::Key_Return);
        QCOMPARE(paletteOf(user)[2].name, "Grass");
        user.key(kGoToPalette);
        user.key(Qt::Key_Delete);
        QVERIFY(fillOf(user) == kGreen && paletteOf(user).size() == 2);
        user.key(Qt::Key_Insert);
        QCOMPARE(fillOf(user).entry, 3);
        user.key(Qt::CTRL | Qt::Key_Return);
        QVERIFY(user.find("popupHex"));
        user.key(Qt::Key_Escape);
    }

    void thePopupLinksAndUnlinks() {
        Driver user;
        prepare(user);
        user.click("fill-swatch");
        QCOMPARE(user.widget<QLabel>("popupLink").text(), "Follows “Red”");
        clickEntry(user, "popupEntries", 2);
        QVERIFY(fillOf(user) == (Color{0, 0, 255, 255, 3}));
        user.click("popupUnlink");
        QVERIFY(fillOf(user) == kBlue);
        clickEntry(user, "popupEntries", 1);
        user.enter("popupAlpha", "20");
        user.key(Qt::Key_Escape);
        QVERIFY(fillOf(user) == (Color{0, 255, 0, 51}) && paletteOf(user)[1].color == kGreen);
    }

    void whatIsRememberedNeverGoesStale() {
        const QTemporaryDir folder;
        Driver user;
        prepare(user);
        QVERIFY(saveDrawing(user.editor().document(), folder.filePath("a.burin")));
        user.key(Qt::CTRL | Qt::Key_C);
        clickEntry(user, "paletteEntries", 1, Qt::ShiftModifier);
        user.click("stroke-none");
        user.enter("entry-hex", "123456");
        user.click("stroke-none");
        moveEntry(user.editor(), 0, 2);
        user.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(fillOf(user, 1) == (Color{255, 0, 0, 255, 3}));
        importFile(user.editor(), user.canvas(), folder.filePath("a.burin"));
        QVERIFY(user.objects()[2]->children()[0]->style->fill.paint == Paint(fillOf(user, 1)));
        QCOMPARE(test::staleColors(user.editor()), 0);
    }

    void colorsAreCollectedAndTheirUsersSelected() {
        Driver user;
        addBox(user, 100, kRed);
        addBox(user, 300, kBlue);
        addBox(user, 500, kRed);
        user.key(kGoToPalette);
        user.click("collectColors");
        // The page's is the first.
        QVERIFY(paletteOf(user) == (Palette{{kWhite, ""}, {kRed, ""}, {kBlue, ""}}));
        clickEntry(user, "paletteEntries", 1, Qt::ControlModifier);
        run(user, "selectEntryUsers");
        QVERIFY(user.editor().selection() == (Selection{user.objects()[0]->id, user.objects()[2]->id}));
        user.key(Qt::Key_D);
        user.click({350, 150});
        QCOMPARE(fillOf(user).entry, 3);
        run(user, "palette-grays");
        QVERIFY(paletteOf(user)[1].color == (Color{17, 17, 17}) && fillOf(user) == kBlue);
        QCOMPARE(user.editor().document().page.color.entry, 16);
        QVERIFY(user.banner().contains("no longer follow"));
    }

    void gplFilesAreSavedLoadedAndDropped() {
        const QTemporaryDir folder;
        Driver user;
        prepare(user);
        user.willChooseFile(folder.filePath("inks"));
        run(user, "savePalette");
        QVERIFY(test::contentsOf(folder.filePath("inks.gpl")).endsWith("  0   0 255\tBlue\n"));
        user.willChooseFile(test::written(folder.filePath("bad.gpl"), "GIMP Palette\n1 2 x\n"));
        run(user, "loadPalette");
        QVERIFY(user.banner().contains("bad.gpl:2:") && paletteOf(user).size() == 3);

        const QString path = test::written(folder.filePath("ONE.GPL"), "GIMP Palette\n1 2 3 Only\n");
        user.willChooseFile(path);
        run(user, "swapColors");
        QCOMPARE(user.pixel({150, 150}), QColor(1, 2, 3));
        for (const char* target : {"canvas", "sidePanel"}) {
            const QPoint at = user.widget(target).mapTo(&user.window(), QPoint(4, 4));
            test::dropFiles(*user.window().windowHandle(), at, {QUrl::fromLocalFile(path)});
            QVERIFY(paletteOf(user) == (Palette{{{1, 2, 3}, "Only"}}) && fillOf(user).entry == 1);
            user.editor().undo();
        }
    }

    void everyColorOfThePixelArtFollowsANamedEntry() {
        const Document document = Example{"pixel-art"}.document().value();
        QVERIFY(document.smoothing.method == Antialiasing::None && document.colors.set == ColorSet::Palette);
        QVERIFY(std::ranges::none_of(*document.palette, &QString::isEmpty, &PaletteEntry::name));
        Editor editor(document);
        collectColors(editor);
        removeUnusedEntries(editor);
        QCOMPARE(editor.history().count(), 0);
    }
};

const test::Suite<TestPalette> suite;

} // namespace

#include "test_palette.moc"
