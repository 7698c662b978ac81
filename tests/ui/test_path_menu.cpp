#include "exchange/open.h"
#include "ui/path_driver.h"

#include <QLabel>
#include <QTemporaryDir>

using namespace burin;
using namespace burin::test;

namespace {

constexpr double kPi = std::numbers::pi;
const Color kRed = Color::fromArgb(0xffff0000);

Content group(std::vector<Node> nodes) {
    std::vector<NodePtr> children;
    std::ranges::transform(nodes, std::back_inserter(children), share);
    return Group{Children(children)};
}

bool holdsOnlyPaths(const Node& node) {
    return node.as<Shared<Path>>() ||
           (node.as<Group>() && std::ranges::all_of(node.children().nodes(),
                                                    [](const NodePtr& child) { return holdsOnlyPaths(*child); }));
}

class TestPathMenu : public QObject {
    Q_OBJECT
private slots:
    void combinesRegions_data() {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<double>("area");
        QTest::newRow("union") << Qt::Key_U << 10'000 + 1875 * kPi;
        QTest::newRow("difference") << Qt::Key_S << 10'000 - 625 * kPi;
        QTest::newRow("intersection") << Qt::Key_N << 625 * kPi;
        QTest::newRow("exclusion") << Qt::Key_X << 10'000 + 1250 * kPi;
    }
    void combinesRegions() {
        QFETCH(Qt::Key, key);
        QFETCH(double, area);
        PathDriver user;
        user.place(Rectangle{{50, 50, 100, 100}}, filled(kRed), Transform::scaling(2));
        user.place(group({{Ellipse{{}, {50, 50}}, filled()}}), {},
                   Transform::translation({200, 200}) * Transform::rotation({30}));
        const Document before = user.editor().document();
        user.key(Qt::CTRL | Qt::ALT | key);
        QCOMPARE(user.objects().size(), 1U);
        QCOMPARE_NEAR(areaOf(user.path()), area, 1e-5);
        QCOMPARE(countOf(user.path(), Segment::Kind::Cubic), 0);
        QVERIFY(user.objects()[0]->style->fill.paint == Paint(kRed));
        QVERIFY(user.settle());

        const QTemporaryDir folder;
        user.willChooseFile(folder.filePath("result.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        const auto reopened = openFile(folder.filePath("result.burin"));
        QVERIFY(reopened && reopened->document.layers[0]->children()[0]->content == user.objects()[0]->content);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.editor().document() == before);
    }

    void anEmptyResultLosesNothing() {
        PathDriver user;
        user.place(Rectangle{{50, 50, 100, 100}});
        user.place(Rectangle{{150, 50, 200, 100}});
        user.trigger("intersection");
        QVERIFY(user.banner().contains("would leave nothing"));
        QCOMPARE(user.undoSteps(), 2);
    }

    void whatIsHiddenInAGroupIsNotLost() {
        PathDriver user;
        user.place(group({{Rectangle{{50, 50, 100, 100}}}, {.content = Ellipse{{}, {9, 9}}, .visible = false}}));
        for (const char* command : {"union", "combine"}) {
            user.trigger(command);
            QVERIFY(user.banner().contains("hidden or locked"));
            QCOMPARE(user.undoSteps(), 1);
        }
    }

    void linesCutWithTheirStrokeAndTextWithItsLetters() {
        PathDriver user;
        user.place(Rectangle{{100, 100, 300, 200}}, filled());
        user.place(Line{{200, 50}, {200, 250}});
        user.trigger("difference");
        QCOMPARE_NEAR(areaOf(user.path()), 198 * 100, 1e-6);
        user.place(Text{.characters = "o"}, {.fill = {kBlack}, .font = {.size = 60}},
                   Transform::translation({120, 170}));
        user.trigger("difference");
        QCOMPARE(user.path().closures().size(), 4U);
    }

    void everythingConvertsAndLooksTheSame() {
        PathDriver user;
        user.place(Star{{100, 100}, 50, 5, {-90}, 0.5});
        user.place(Mark{{200, 100}});
        user.place(Dimension{.from = {100, 200}, .to = {300, 200}, .through = {200, 240}});
        user.place(group({{Text{.characters = "Hi"}, filled()}, {Arc{{50, 0}, {20, 20}, {0}, {200}}, outlined()}}),
                   {}, Transform::translation({300, 100}));
        const auto picture = [&] {
            user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
            user.settle();
            return user.canvas().grab().toImage();
        };
        const QImage before = picture();
        user.key(Qt::CTRL | Qt::Key_A);
        user.trigger("convertToPath");
        QVERIFY(holdsOnlyPaths(user.editor().layer()));
        const QImage after = picture();
        int worst = 0;
        for (int i = 0; i < after.width() * after.height(); ++i) {
            const QPoint at(i % after.width(), i / after.width());
            worst = std::max(worst, std::abs(qGray(after.pixel(at)) - qGray(before.pixel(at))));
        }
        // Letters are drawn at a few fractions of a pixel, and paths at any.
        QCOMPARE_LE(worst, 48);
    }

    void aStrokeBecomesAFillAndKeepsTheOtherFill() {
        PathDriver user;
        user.place(Line{{100, 50}, {200, 50}}, {.stroke = {{.width = 10, .cap = Cap::Round}, kRed}});
        user.place(Rectangle{{100, 100, 200, 200}},
                   {.opacity = 0.5, .stroke = {{.width = 10}, kRed}, .fill = {kBlack}});
        user.trigger("strokeToPath");
        QCOMPARE_NEAR(areaOf(user.path()), 1000 + 25 * kPi, 0.05);
        QVERIFY(*user.objects()[0]->style == filled(kRed));
        const NodePtr both = user.objects()[1];
        QCOMPARE(both->style->opacity, 0.5);
        QVERIFY(both->children()[0]->as<Rectangle>());
        QCOMPARE_NEAR(areaOf(*pathOfShape(*both->children()[1])), 4000, 1e-6);
        user.trigger("strokeToPath");
        QVERIFY(user.banner().contains("has a stroke"));
    }

    void tooManyDashesAreNotOutlined() {
        PathDriver user;
        user.place(Rectangle{{50, 50, 100, 100}}, filled());
        user.place(Line{{0, 70}, {200'010, 70}}, {.stroke = {{.dash = {{7, 3}}}, kBlack}});
        for (const char* command : {"strokeToPath", "difference"}) {
            user.trigger(command);
            QVERIFY(user.banner().contains("dashes"));
            QCOMPARE(user.undoSteps(), 2);
        }
    }

    void aScaledHairlineKeepsItsDashes() {
        PathDriver user;
        user.place(Line{{0, 10}, {100, 10}}, {.stroke = {{.dash = {{7, 3}}, .isHairline = true}, kBlack}},
                   Transform::scaling(3));
        user.trigger("strokeToPath");
        QCOMPARE(user.path().closures().size(), 10U);
        QCOMPARE_NEAR(areaOf(user.path()), 10 * 21, 0.01);
    }

    void offsetPreviewsWhatIsTyped() {
        PathDriver user;
        user.place(Rectangle{{50, 100, 150, 200}}, outlined(), Transform::scaling(2, 1));
        user.trigger("offset");
        user.type("25");
        QCOMPARE(user.editor().selectionBounds(), (Rect{75, 75, 325, 225}));
        user.key(Qt::Key_Escape);
        QVERIFY(!user.editor().hasPreview());
        QCOMPARE(user.undoSteps(), 1);

        user.trigger("offset");
        user.type("-60");
        QVERIFY(user.widget<QLabel>("remark").text().contains("Nothing would be left"));
        user.enter("distance", "what");
        QCOMPARE(user.undoSteps(), 1);
        user.click("roundCorners");
        user.click("keepOriginal");
        user.enter("distance", "20");
        QCOMPARE(user.undoSteps(), 2);
        QVERIFY(user.objects()[0]->as<Rectangle>());
        QCOMPARE_NEAR(areaOf(user.path(1)), 20'000 + 600 * 20 + 400 * kPi, 0.5);
        QCOMPARE(user.editor().selection(), Selection{user.objects()[1]->id});
    }

    void aLineIsOffsetToAParallelLine() {
        PathDriver user;
        user.place(Line{{100, 100}, {200, 100}});
        user.trigger("offset");
        user.type("-5");
        user.click("apply");
        QVERIFY(user.objects()[0]->content == Content(Line{{100, 105}, {200, 105}}));
    }

    void simplifies() {
        const Path ellipse = Path::ellipse({300, 200}, {150, 80});
        PathDriver user;
        user.place(Polygon{polygonsOf(ellipse).points});
        user.trigger("simplify");
        user.enter("distance", "0.2");
        QCOMPARE_LE(segmentsOf(user.path()).size(), 6U);
        QCOMPARE_LE(strayOf(user.path(), ellipse), 0.21);
        QCOMPARE(user.undoSteps(), 2);
    }

    void combinesBreaksApartAndReverses() {
        PathDriver user;
        user.place(Line{{100, 100}, {200, 100}});
        user.place(Polygon{{{50, 100}, {100, 100}, {100, 150}}}, filled(), Transform::scaling(2));
        user.key(Qt::CTRL | Qt::Key_J);
        QCOMPARE(user.data(), pathData("M100 100H200M100 200H200V300Z"));
        user.trigger("reversePath");
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_J);
        QCOMPARE(user.data(), pathData("M100 200L200 300V200Z"));
        QCOMPARE(user.data(1), pathData("M200 100H100"));
        QCOMPARE(user.editor().selection().size(), 2U);
    }
};

const Suite<TestPathMenu> suite;

} // namespace

#include "test_path_menu.moc"
