#pragma once

#include "ui/window/tone.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QToolButton;

namespace burin {

/// A message, until it is dismissed or the drawing changes; a success also leaves by itself. It floats, so that the
/// canvas does not jump.
class Banner : public QFrame {
    Q_OBJECT
public:
    explicit Banner(QWidget* over);

    /// Takes plain text.
    void say(const QString& text, Tone tone);
    /// A notice, with a button that does something about it.
    void offer(const QString& text, const QString& button, const std::function<void()>& act);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();

    QLabel* m_text;
    QToolButton* m_button = nullptr; ///< Of an offer.
    Tone m_tone = Tone::Notice;
    QTimer m_leaving;
};

} // namespace burin
