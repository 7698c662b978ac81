#pragma once

#include <QObject>

namespace burin {

/// Moves the keyboard from the canvas of `view` to its next panel, or from the last back to the canvas.
void focusNextPanel(QWidget& view);

/// Gives the keyboard to the first control within `panel` that takes it. Returns whether there was one.
bool focusFirstIn(QWidget& panel);

/// While it lives, Enter presses the button that has the keyboard, and Down opens a list.
class ButtonKeys : public QObject {
public:
    explicit ButtonKeys(QObject* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace burin
