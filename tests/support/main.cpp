// Runs every suite of a test program, or one: test-geometry TestStroke [Qt Test's arguments].

#include "support/suite.h"

#include <QApplication>
#include <QStandardPaths>

std::vector<burin::test::SuiteFactory>& burin::test::suites() {
    static std::vector<SuiteFactory> all;
    return all;
}

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // The debugger that Qt Test starts on a crash can hang.
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.value(1).startsWith("Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& create : burin::test::suites()) {
        const auto suite = create();
        if (only.isEmpty() || QString(suite->metaObject()->className()).section("::", -1) == only) {
            ++ran;
            failed += QTest::qExec(suite.get(), arguments) != 0;
        }
    }
    return ran == 0 || failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
