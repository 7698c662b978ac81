#include "app/export_command.h"
#include "base/system.h"
#include "document/wording.h"
#include "ui/main_window.h"
#include "ui/window/language.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QTimer>

#include <cstdio>

using namespace burin;

namespace {

ExitStatus wrongUsage(const QString& cause) {
    complain(cause);
    complain(QCoreApplication::translate("CommandLine", "Try “burin --help”."));
    return ExitStatus::WrongUsage;
}

QString helpText() {
    QCommandLineParser parser;
    addExportOptions(parser);
    // Qt's own first line knows of only one way to call a program.
    return QCoreApplication::translate(
               "CommandLine",
               "Usage: burin [FILE...]\n"
               "       burin export INPUT -o OUTPUT [options]\n"
               "       burin export INPUT... --output-dir DIR --format EXT [options]\n"
               "       burin --help | --version\n\n"
               "Opens .burin, SVG and OBJ files in the editor, or exports them without a display.\n") +
           parser.helpText().section('\n', 1);
}

/// Whatever needs no window.
ExitStatus runCommand(QStringList arguments) {
    const Language language;
    if (arguments.value(1) == u"export")
        arguments.removeAt(1);
    QCommandLineParser parser;
    parser.addOptions(
        {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"})});
    addExportOptions(parser);
    if (!parser.parse(arguments))
        return wrongUsage(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        std::fputs(parser.isSet("help") ? qUtf8Printable(helpText()) : "Burin " BURIN_VERSION "\n", stdout);
        return ExitStatus::Done;
    }
    const auto request = exportRequest(parser);
    return request ? runExport(*request) : wrongUsage(translated(request.error()));
}

/// Anything but `export` or an option is a file to open.
bool wantsEditor(std::span<char*> arguments) {
    const auto isOption = [](std::string_view argument) { return argument.starts_with('-'); };
    return arguments.empty() ||
           (std::string_view(arguments[0]) != "export" && std::ranges::none_of(arguments, isOption));
}

int runEditor(const QStringList& paths) {
    const Language language(preferences().language);
    QApplication::setDesktopFileName(BURIN_ID);
    QApplication::setApplicationVersion(BURIN_VERSION);
    MainWindow window(paths);
    if (paths.isEmpty() && preferences().showsStartScreen)
        window.showStartScreen();
    window.show();
    QTimer::singleShot(0, &window, &MainWindow::offerRecovery);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    os::surviveOversizedWrites();
    if (wantsEditor(std::span(argv, argc).subspan(1))) {
        const QApplication application(argc, argv);
        return runEditor(QApplication::arguments().mid(1));
    }
    // Newer versions of Qt would complain of the C locale, which scripts often run in.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    return static_cast<int>(runCommand(QCoreApplication::arguments()));
}
