#include "ui/window/help.h"

#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/window/command_list.h"
#include "ui/window/manual.h"
#include "ui/window/preferences.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMessageBox>

namespace burin {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

std::vector<Command> canvasKeys() {
    const bool wheelZooms = preferences().wheelZooms;
    const QString canvas = Help::tr("Canvas");
    const QString drawing = Help::tr("Drawing");
    const QString selecting = Help::tr("Selecting");
    return {
        {Help::tr("Pan"), canvas, Help::tr("Space+drag or middle-drag")},
        {Help::tr("Pan up and down"), canvas, wheelZooms ? Help::tr("Ctrl+wheel") : Help::tr("Wheel")},
        {Help::tr("Pan sideways"), canvas, Help::tr("Shift+wheel")},
        {Help::tr("Zoom at the pointer"), canvas,
         wheelZooms ? Help::tr("Wheel or pinch") : Help::tr("Ctrl+wheel or pinch")},
        {Help::tr("Menu for what is under the pointer"), canvas, Help::tr("Right-click")},
        {Help::tr("Finish"), drawing, Help::tr("Enter")},
        {Help::tr("Cancel"), drawing, Help::tr("Esc")},
        {Help::tr("Take back the last point"), drawing, Help::tr("Backspace")},
        {Help::tr("Constrain"), drawing, Help::tr("Shift+drag")},
        {Help::tr("Work from the centre"), drawing, Help::tr("Alt+drag")},
        {Help::tr("Drag without snapping"), drawing, Help::tr("Ctrl+drag")},
        {Help::tr("Type the length, then the angle"), drawing, Help::tr("Digits, then Tab")},
        {Help::tr("Add to the selection, or take away"), selecting, Help::tr("Shift+click")},
        {Help::tr("Select within a group"), selecting, Help::tr("Ctrl+click")},
        {Help::tr("Select what lies beneath"), selecting, Help::tr("Alt+click")},
        {Help::tr("Edit a text or a path"), selecting, Help::tr("Double-click")},
        {Help::tr("Select nothing"), selecting, Help::tr("Esc")},
        {Help::tr("Nudge"), selecting, Help::tr("Arrow keys")},
        {Help::tr("Nudge ten times as far"), selecting, Help::tr("Shift+arrow keys")},
    };
}

QDialog* newShortcutList(QMainWindow& window) {
    std::vector<Command> commands = canvasKeys();
    for (Command& command : commandsOf(*window.menuBar())) {
        command.isEnabled = true;
        if (!command.keys.isEmpty())
            commands.push_back(command);
    }
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("shortcutList");
    dialog->setWindowTitle(Help::tr("Shortcuts"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new CommandList(std::move(commands), Help::tr("Search by name or by key"));
    newColumn(dialog, QMargins() + kPanelMargin)->addWidget(list);
    list->setFocus();
    dialog->resize(520, 580);
    return dialog;
}

void present(QDialog* dialog) {
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace

void showManual(QMainWindow& window) {
    auto* manual = window.findChild<Manual*>();
    present(manual && manual->isVisible() ? manual : new Manual(&window));
}

void showShortcuts(QMainWindow& window) {
    auto* dialog = window.findChild<QDialog*>("shortcutList");
    present(dialog && dialog->isVisible() ? dialog : newShortcutList(window));
}

void showAbout(QMainWindow& window) {
    QMessageBox box(QMessageBox::NoIcon, Help::tr("About Burin"),
                    Help::tr("Burin %1").arg(QCoreApplication::applicationVersion()), QMessageBox::Close, &window);
    box.setIconPixmap(icon("burin", Tint::None).pixmap(QSize(64, 64), window.devicePixelRatio()));
    box.setInformativeText(Help::tr("An exact vector drawing editor.\n\nFree software under the MIT licence.\n"
                                    "Built with Qt %1, FreeType, HarfBuzz and Cairo.")
                               .arg(qVersion()) +
                           '\n' + Help::tr("The Chinese and Korean texts are model-translated."));
    box.exec();
}

} // namespace burin
