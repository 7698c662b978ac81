#include "editor/styling/dash_text.h"
#include "support/suite.h"

#include <random>

using namespace burin;

namespace {

using Lengths = std::vector<double>;

class TestDashText : public QObject {
    Q_OBJECT
private slots:
    void readsLengths() {
        QCOMPARE(dashLengths("8 4", QLocale::c()), (Lengths{8, 4}));
        QCOMPARE(dashLengths(" 1 in,3PT; 0 ", QLocale::c()), (Lengths{96, 4, 0}));
        QCOMPARE(dashLengths("1,5 2, 3", QLocale(QLocale::German)), (Lengths{1.5, 2, 3}));
        QCOMPARE(dashLengths(""), Lengths{});
    }

    void clampsOrRefusesAbsurdLengths() {
        QCOMPARE(dashLengths("1e9 1e-9"), (Lengths{1e6, 0.01}));
        for (const char* text : {"0 0", "4 -2", "four", "1/0", "nan"})
            QVERIFY2(!dashLengths(text), text);
    }

    void readsMasks() {
        QVERIFY(dashOfMask("1111000", 2) == (Dash{{8, 6}}));
        QVERIFY(dashOfMask("1111000", 0.25) == (Dash{{4, 3}}));
        // It starts two bits before the pattern of six ends.
        QVERIFY(dashOfMask("001110", 1) == (Dash{{3, 3}, 4}));
        QVERIFY(dashOfMask("1101", 1) == (Dash{{2, 1, 1, 0}}));
        QVERIFY(dashOfMask("111", 1) == Dash{});
        for (const char* text : {"", "000", "120", "1 0"})
            QVERIFY2(!dashOfMask(text, 1), text);
        QCOMPARE(maskOf({{2}}, 1), QString("1100"));
        QCOMPARE(maskOf({{2.5, 1}}, 1), QString());
    }

    void masksReadBack() {
        std::mt19937 random(3);
        for (int round = 0; round < 500; ++round) {
            QString mask = "10";
            for (auto more = random() % 20; more > 0; --more)
                mask.insert(static_cast<qsizetype>(random() % (mask.size() + 1)), random() % 2 == 0 ? u'0' : u'1');
            const double width = static_cast<double>(random() % 100) / 7;
            QCOMPARE(maskOf(dashOfMask(mask, width).value_or(Dash{}), width), mask);
        }
    }
};

const test::Suite<TestDashText> suite;

} // namespace

#include "test_dash_text.moc"
