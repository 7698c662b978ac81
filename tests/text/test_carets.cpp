#include "support/suite.h"
#include "text/carets.h"
#include "text/setting.h"

#include <random>

using namespace burin;
using namespace burin::text;
using test::kDejaVu;

namespace {

class TestCarets : public QObject {
    Q_OBJECT
private slots:
    void standsBetweenLetters() {
        const Layout layout = layOut(u"II\nI", kDejaVu);
        QCOMPARE(caretAt(layout, 1), (Rect{604, -1901, 604, 483}));
        QCOMPARE(caretAt(layout, 2).left, 1208);
        QCOMPARE(caretAt(layout, 3), (Rect{0, 483, 0, 2867}));
        QCOMPARE(positionAt(layout, {301, 0}), 0);
        QCOMPARE(positionAt(layout, {303, -1e9}), 1);
        QCOMPARE(positionAt(layout, {1e9, 1e9}), 4);
        QCOMPARE(characterAt(layout, {603, 0}), 0);
        QCOMPARE(characterAt(layout, {1e4, 0}), 1);
    }

    void emptyTextHasACaret() { QCOMPARE(caretAt(layOut({}, kDejaVu, {5, 0}), 0), (Rect{5, -1901, 5, 483})); }

    void runsLeftwardsInHebrew() {
        const Layout layout = layOut(u"אבג", kDejaVu);
        QCOMPARE(caretAt(layout, 0).left, 0);
        QCOMPARE(caretAt(layout, 3).left, -layout.box.width());
    }

    void neverSplitsAGrapheme() {
        const Layout layout = layOut(u"e\u0301😀\nx", kDejaVu);
        const std::vector<Position> stops{0, 2, 4, 5, 6};
        for (std::size_t i = 0; i < stops.size(); ++i) {
            QCOMPARE(nextPosition(layout, stops[i]), stops[std::min(i + 1, stops.size() - 1)]);
            QCOMPARE(previousPosition(layout, stops[i]), stops[i == 0 ? 0 : i - 1]);
        }
    }

    void selectionSplitsWhereDirectionsMix() {
        const Layout layout = layOut(u"IIאבג", kDejaVu);
        QCOMPARE(boxesOf(layout, 0, 2), (std::vector{Rect{0, -1901, 1208, 483}}));
        const auto boxes = boxesOf(layout, 1, 3);
        QCOMPARE(boxes.size(), 2);
        QCOMPARE(boxes[1].right, layout.box.right);
        QVERIFY(boxesOf(layout, 1, 1).empty());
    }

    void cellsTileAnyText() {
        const QStringList pieces{"a",
                                 "fi",
                                 " ",
                                 "\n",
                                 "\t",
                                 "א",
                                 "لا",
                                 "\u0301",
                                 "1",
                                 "(",
                                 ")",
                                 "字",
                                 "한",
                                 "த",
                                 "ก",
                                 "ཀ",
                                 "က",
                                 "ក",
                                 "कि",
                                 "😀",
                                 "\u200d",
                                 QChar(0x202e),
                                 QChar(0x2067),
                                 "\r",
                                 QString(QChar(0xd800)),
                                 QString(QChar(0xdc00))};
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            QString characters;
            for (auto count = random() % 12; count > 0; --count)
                characters += pieces[static_cast<qsizetype>(random() % pieces.size())];
            const Layout layout = layOut(characters, kDejaVu);
            QCOMPARE(layout.lines.back().end, characters.size());
            for (const Line& line : layout.lines) {
                Position reached = line.begin;
                double width = 0;
                for (const Cell& cell : line.cells) {
                    QCOMPARE(cell.begin, std::exchange(reached, cell.end));
                    QVERIFY(!splitsPair(characters, cell.end));
                    width += std::abs(cell.trailing - cell.leading);
                    const Rect caret = caretAt(layout, cell.begin);
                    QCOMPARE(caretAt(layout, positionAt(layout, caret.center())), caret);
                }
                QCOMPARE(reached, line.end);
                QCOMPARE_NEAR(width, line.box.width(), 1e-6);
            }
        }
    }
};

const test::Suite<TestCarets> suite;

} // namespace

#include "test_carets.moc"
