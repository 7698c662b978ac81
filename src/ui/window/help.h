#pragma once

class QMainWindow;

namespace burin {

/// Opens, or brings to the front, a searchable list of the menus' shortcuts and the canvas's keys. It is not modal.
void showShortcuts(QMainWindow& window);

void showAbout(QMainWindow& window);

} // namespace burin
