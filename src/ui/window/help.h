#pragma once

class QMainWindow;

namespace burin {

// These two open a window that is not modal, or bring it to the front.
void showManual(QMainWindow& window);
/// A searchable list of the menus' shortcuts and the canvas's keys.
void showShortcuts(QMainWindow& window);

void showAbout(QMainWindow& window);

} // namespace burin
