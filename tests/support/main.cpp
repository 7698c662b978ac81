// Runs every suite of a test program, or one: test-geometry TestStroke [Qt Test's arguments].

#include "support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

std::vector<burin::test::SuiteFactory>& burin::test::suites() {
    static std::vector<SuiteFactory> all;
    return all;
}

int main(int argc, char** argv) {
    // The default screen is smaller than the window, which pushes popups out of their places.
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" BURIN_SOURCE_DIR "/tests/support/screen.json");
    // Test programs run side by side, and must not share their settings.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, QFile::encodeName(settings.path()));
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.value(1).startsWith("Test") ? arguments.takeAt(1) : QString();
    arguments += "-nocrashhandler"; // Qt Test's own can hang, with a debugger or without.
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
