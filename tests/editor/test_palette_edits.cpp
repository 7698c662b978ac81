#include "document/edit.h"
#include "document/palette_links.h"
#include "editor/commands.h"
#include "editor/copying.h"
#include "editor/palette/palette_commands.h"
#include "editor/palette/palette_presets.h"
#include "editor/stale_colors.h"
#include "editor/styling/vector_tiles.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "support/results.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace burin;

namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 255, 0};
constexpr Color kBlue{0, 0, 255};

constexpr Color linked(Color color, std::uint16_t entry) {
    color.entry = entry;
    return color;
}

Palette primaries() { return {{kRed, "Red"}, {kGreen, "Green"}, {kBlue, "Blue"}}; }

Style filled(Paint paint) {
    Style style;
    style.fill.paint = std::move(paint);
    return style;
}

NodePtr box(Shared<Style> style) { return share({Rectangle{{0, 0, 10, 10}}, std::move(style)}); }

Document drawing(const std::vector<NodePtr>& objects) {
    Document document = newDocument();
    document.palette = primaries();
    return inserted(document, document.layers[0]->id, objects);
}

/// Has `color` in each of twelve places, one of them a mask.
Document everywhere(Color color) {
    const Motif motif{share({Group{Children(std::array{box(filled(color))})}})};
    const Motif mask{share({Group{Children(std::array{box(filled(color))})}})};
    Style outlined;
    outlined.stroke.paint = color;
    outlined.shadow.color = color;
    Text text{.characters = "ab"};
    text.spans.push_back({1, 2, filled(color)});
    Gradient gradient;
    gradient.stops = {{0, color}};
    std::vector<NodePtr> objects{box(outlined), share({text})};
    objects.push_back(share({Group{.mask = mask}}));
    for (const Paint& paint :
         {Paint(color), Paint(Hatch{.color = color, .background = color}), Paint(gradient),
          Paint(BitmapTile{.color = color}), Paint(VertexColors{{color}}), Paint(VectorTile{motif})})
        objects.push_back(box(filled(paint)));
    Document document = drawing(objects);
    document.page.color = color;
    return document;
}

QByteArray saved(const Document& document) { return encodeDrawing(document).value_or(QByteArray()); }

Color fillOf(const Style& style) { return std::get<Color>(style.fill.paint); }
Color fillOf(const Editor& editor, std::size_t index) { return fillOf(*editor.layer().children()[index]->style); }
Color nextFill(const Editor& editor) { return fillOf(*editor.currentStyle(Polygon{})); }

void changeAtRandom(Editor& editor, test::Random& random, Document& clipboard) {
    const Palette palette = *editor.document().palette;
    const auto index = [&] { return random.below(static_cast<int>(palette.size())); };
    const Children objects = editor.layer().children();
    switch (palette.empty() ? 0 : random.below(17)) {
    case 0: addEntry(editor); break;
    case 1: setEntryColor(editor, index(), random.below(2) ? random.color() : kRed); break;
    case 2: removeEntry(editor, index()); break;
    case 3: moveEntry(editor, index(), index()); break;
    case 4: renameEntry(editor, index(), QString::number(random.below(3))); break;
    case 5: collectColors(editor); break;
    case 6: replacePalette(editor, palettePresets()[random.below(4)].palette); break;
    case 7: swapColors(editor, primaries()); break;
    case 8: clipboard = excerpt(editor.committed()); break;
    case 9: editor.apply("Paste", withPasted(editor.committed(), *decodeDrawing(saved(clipboard)))); break;
    case 10: pasteStyle(editor, clipboard); break;
    case 11: makeTile(editor); break;
    case 12: editor.undo(); break;
    case 13: random.below(2) ? editor.redo() : removeUnusedEntries(editor); break;
    case 14:
        editor.select(random.below(2) ? Selection{}
                                      : Selection{objects[random.below(static_cast<int>(objects.size()))]->id});
        break;
    // As a field does that remembers a colour.
    case 15: paintWith(editor, linked(kGreen, 2), false); break;
    default: paintWith(editor, following(palette, index()), random.below(2) == 0);
    }
}

class TestPaletteEdits : public QObject {
    Q_OBJECT
private slots:
    void anEntryRecolorsEveryKindOfColor() {
        Editor editor(everywhere(linked(kGreen, 2)));
        const QByteArray before = saved(editor.document());
        QCOMPARE(before.count("\"@Green\""), 12);
        setEntryColor(editor, 1, {1, 2, 3, 4});
        Document expected = everywhere({1, 2, 3, 4, 2});
        Palette palette = primaries();
        palette[1].color = {1, 2, 3, 4};
        expected.palette = palette;
        QCOMPARE(saved(editor.document()), saved(expected));
        QCOMPARE(saved(editor.document()).count("\"@Green\""), 12);
        QCOMPARE(editor.history().count(), 1);

        moveEntry(editor, 1, 2);
        QCOMPARE(editor.document().page.color.entry, 3);
        QCOMPARE(saved(editor.document()).count("\"@Green\""), 12);
        removeEntry(editor, 2);
        QCOMPARE(saved(editor.document()).count("\"#01020304\""), 12);
        editor.history().setIndex(0);
        QCOMPARE(saved(editor.document()), before);
    }

    void whatWasSharedStaysShared() {
        const Shared<Style> red = filled(linked(kRed, 1));
        const NodePtr plain = box(filled(kRed));
        Editor editor(drawing({box(red), plain, box(red)}));
        setEntryColor(editor, 0, kWhite);
        const Children& objects = editor.layer().children();
        QVERIFY(fillOf(editor, 0) == linked(kWhite, 1));
        QCOMPARE(objects[0]->style.get(), objects[2]->style.get());
        QCOMPARE(objects[1], plain);
    }

    void collectingLinksWhatShows() {
        Editor editor(everywhere({9, 9, 9}));
        collectColors(editor);
        QCOMPARE(editor.document().palette->size(), 4U);
        QVERIFY(editor.document().page.color == linked({9, 9, 9}, 4));
        // The entry itself, and the mask.
        QCOMPARE(saved(editor.document()).count("#090909"), 2);
        collectColors(editor);
        QCOMPARE(editor.history().count(), 1);
        selectUsers(editor, 3);
        QCOMPARE(editor.selection().size(), 8U);
        removeUnusedEntries(editor);
        QVERIFY(editor.document().page.color == linked({9, 9, 9}, 1));
    }

    void aFullPaletteTakesNoMore() {
        Document document = drawing({box(filled(kRed))});
        document.palette = Palette(4096);
        Editor editor(document);
        const QSignalSpy messages(&editor, &Editor::message);
        QVERIFY(!addEntry(editor));
        collectColors(editor);
        QCOMPARE(messages.size(), 2);
        QCOMPARE(editor.history().count(), 0);
    }

    void currentAttributesStayWithTheirEntry() {
        Editor editor(drawing({}));
        moveEntry(editor, 0, 2);
        paintWith(editor, linked(kRed, 3), false);
        editor.undo();
        QVERIFY(nextFill(editor) == linked(kRed, 1));
        setEntryColor(editor, 0, kBlue);
        QVERIFY(nextFill(editor) == linked(kBlue, 1));
        editor.undo();
        QVERIFY(nextFill(editor) == linked(kRed, 1));
        removeEntry(editor, 0);
        QVERIFY(nextFill(editor) == kRed);
    }

    void pastingAndLoadingKeepTheLook() {
        Editor source(drawing({box(filled(linked(kRed, 1))), box(filled(linked(kGreen, 2)))}));
        selectAll(source);
        const Palette other{{kWhite, "Green"}, {kRed, "Other"}, {kRed, "Red"}};
        Editor target;
        replacePalette(target, other);
        target.apply("Paste", withPasted(target.committed(), *decodeDrawing(saved(excerpt(source.committed())))));
        replacePalette(source, other);
        for (const Editor* editor : {&source, &target})
            QVERIFY(fillOf(*editor, 0) == linked(kRed, 3) && fillOf(*editor, 1) == kGreen);
        swapColors(target, primaries());
        QVERIFY(fillOf(target, 0) == linked(kBlue, 3));
    }

    void nothingEverHoldsAStaleEntry() {
        for (unsigned seed = 1; seed <= 6; ++seed) {
            test::Random random(seed);
            Editor editor(everywhere(linked(kGreen, 2)));
            Document clipboard = newDocument();
            for (int step = 0; step < 250; ++step) {
                changeAtRandom(editor, random, clipboard);
                QCOMPARE(test::staleColors(editor), 0);
            }
            const auto reopened = decodeDrawing(saved(editor.document()));
            QCOMPARE(test::errorOf(reopened), QString());
            QCOMPARE(saved(*reopened), saved(editor.document()));
            while (editor.history().canUndo()) {
                editor.undo();
                QCOMPARE(test::staleColors(editor), 0);
            }
        }
    }
};

const test::Suite<TestPaletteEdits> suite;

} // namespace

#include "test_palette_edits.moc"
