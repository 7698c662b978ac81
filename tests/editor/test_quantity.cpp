#include "editor/quantity.h"
#include "support/suite.h"

using namespace burin;

namespace {

class TestQuantity : public QObject {
    Q_OBJECT
private slots:
    void lengths_data() {
        QTest::addColumn<double>("px");
        QTest::newRow("12") << 12.0;
        QTest::newRow(" 25.4 MM ") << 96.0;
        QTest::newRow("1/2in") << 48.0;
        QTest::newRow("1in/2") << 48.0;
        QTest::newRow("72pt + 4") << 100.0;
        QTest::newRow("2+3*4") << 14.0;
        QTest::newRow("10-3-2") << 5.0;
        QTest::newRow("-(1 + 1.54) cm") << -96.0;
        QTest::newRow("+.5e1") << 5.0;
        QTest::newRow("１２") << 12.0;
    }
    void lengths() {
        QFETCH(double, px);
        QCOMPARE(evaluate(QTest::currentDataTag(), Measure::Length, {}, QLocale::c()).value_or(-1), px);
    }

    void nonsenseHasNoValue() {
        for (const char* text :
             {"", "px", "1 2", "1/0", "nan", "inf", "1e999", "(1", "1+", "2mm*3mm", "5%", "1,000"})
            QVERIFY2(!evaluate(text, Measure::Length, {}, QLocale::c()), text);
        QVERIFY(!evaluate("3mm", Measure::Number));
        QVERIFY(!evaluate(QString(100'000, u'('), Measure::Number));
    }

    void followsTheUsersDecimalMark() {
        const QLocale german(QLocale::German);
        QCOMPARE(evaluate("1,5", Measure::Number, {}, german), 1.5);
        QCOMPARE(evaluate("1.5", Measure::Number, {}, german), 1.5);
        QCOMPARE(spelled(1234.5, Measure::Length, {}, german), QString("1234,5 px"));
    }

    void fractionsArePercentages() {
        QCOMPARE(evaluate("25", Measure::Fraction), 0.25);
        QCOMPARE(evaluate("50 %", Measure::Fraction), 0.5);
        QCOMPARE(spelled(0.07, Measure::Fraction), QString("7%"));
        QCOMPARE(spelled(-1e-9, Measure::Number), QString("0"));
    }
};

const test::Suite<TestQuantity> suite;

} // namespace

#include "test_quantity.moc"
