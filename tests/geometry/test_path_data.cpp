#include "geometry/path_data.h"
#include "support/suite.h"

using namespace burin;

namespace {

QString spelled(const Path& path) {
    std::string text;
    appendPathData(text, path);
    return QString::fromStdString(text);
}

class TestPathData : public QObject {
    Q_OBJECT
private slots:
    void readsSvg_data() {
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<QString>("absolute");
        QTest::addColumn<int>("errorAt");
        const auto row = [](const char* name, const char* data, const char* absolute, int errorAt = -1) {
            QTest::newRow(name) << QByteArray(data) << QString(absolute) << errorAt;
        };
        row("blank", " \n", "");
        row("lines follow a move", "m1 1 2 0,0 2z", "M1 1 L3 1 L3 3 Z");
        row("no separators", "M.5.5-1-2+1e1+2E-1", "M0.5 0.5 L-1 -2 L10 0.2");
        row("horizontal and vertical", "M1 2H5v3h-1V0", "M1 2 L5 2 L5 5 L4 5 L4 0");
        row("after a close", "M1 1h1zl0 2", "M1 1 L2 1 Z M1 1 L1 3");
        row("smooth cubic", "M0 0C0 1 1 2 2 2s1 1 2 0", "M0 0 C0 1 1 2 2 2 C3 2 3 3 4 2");
        row("smooth quadratics", "M0 0Q1 1 2 0T4 0t2 0", "M0 0 Q1 1 2 0 Q3 -1 4 0 Q5 1 6 0");
        row("smooth after another kind", "M0 0Q1 1 2 0S3 3 4 0", "M0 0 Q1 1 2 0 C2 0 3 3 4 0");
        row("packed arc flags", "M0 0a0 0 0 105 5", "M0 0 L5 5");
        row("no move", "L1 1", "", 0);
        row("half a point", "M0 0L1 1 2", "M0 0 L1 1", 9);
        row("numbers after a close", "M0 0h1z 5 5", "M0 0 L1 0 Z", 8);
        row("bad flag", "M0 0A1 1 0 2 0 1 1", "M0 0", 4);
        row("not a number", "M0 0L-inf 1", "M0 0", 4);
        row("overflow", "M1e308 0h1e308", "", 0);
        row("conic", "M0 0K1 0 1 1 0.5", "M0 0", 4);
    }

    void readsSvg() {
        QFETCH(QByteArray, data);
        const ParsedPath parsed = parsePathData(data.toStdString(), PathSyntax::Svg);
        QTEST(spelled(parsed.path), "absolute");
        QTEST(static_cast<int>(parsed.errorAt.value_or(-1)), "errorAt");
    }

    void arcsSurviveExactly() {
        const Path ellipse = Path::ellipse({0.1, 1.0 / 3}, {1e-7, 1e21});
        const ParsedPath parsed = parsePathData(spelled(ellipse).toStdString(), PathSyntax::Burin);
        QVERIFY(!parsed.errorAt);
        QVERIFY(parsed.path == ellipse);
    }

    void weightsHaveARange() {
        QVERIFY(parsePathData("M0 0K1 0 1 1 0", PathSyntax::Burin).errorAt);
        QVERIFY(parsePathData("M0 0K1 0 1 1 1.5", PathSyntax::Burin).errorAt);
    }
};

const test::Suite<TestPathData> suite;

} // namespace

#include "test_path_data.moc"
