#include "ui/controls/text_field.h"

#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace burin {

TextField::TextField(const QString& prefix) : m_prefix(prefix) {
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setMinimumWidth(52);
    setFixedHeight(kFieldHeight);
    setTextMargins(fontMetrics().horizontalAdvance(prefix), 0, 0, 0);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_typing = true;
        setInvalid(!offer(text, false) && !text.isEmpty());
    });
}

void TextField::display(const QString& text, const QString& placeholder) {
    m_displayed = text;
    m_typing = false;
    setInvalid(false);
    setPlaceholderText(placeholder);
    if (!hasFocus() && !isModified() && text == this->text())
        return; // Setting it would repaint the field.
    setText(text);
    fitPrefix();
    if (!hasFocus())
        setCursorPosition(0);
}

void TextField::endTyping(bool enter) {
    if (!m_typing)
        return;
    const QString typed = text();
    display(m_displayed, placeholderText());
    if (!enter || !offer(typed, true))
        emit abandoned();
}

void TextField::setInvalid(bool invalid) {
    if (property("invalid").toBool() == invalid)
        return;
    setProperty("invalid", invalid);
    style()->polish(this);
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !m_typing) {
        // With nothing typed to take back, these are the drawing's.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    m_clickSelects = false;
    const bool escape = event->key() == Qt::Key_Escape;
    if (escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        endTyping(!escape);
        returnFocus(this);
        // A popup closes on Escape.
        event->setAccepted(!escape);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TextField::focusOutEvent(QFocusEvent* event) {
    endTyping(true);
    m_clickSelects = true;
    QLineEdit::focusOutEvent(event);
}

void TextField::mousePressEvent(QMouseEvent* event) {
    QLineEdit::mousePressEvent(event);
    if (std::exchange(m_clickSelects, false))
        selectAll();
}

int TextField::roomBesideText() const {
    constexpr int kPadding = 17; // The theme's, the frame's and the cursor's.
    return width() - kPadding - fontMetrics().horizontalAdvance(text());
}

bool TextField::isCutShort() const { return roomBesideText() < textMargins().left(); }

void TextField::fitPrefix() {
    constexpr int kShortest = 32;
    const int whole = fontMetrics().horizontalAdvance(m_prefix);
    const int least = std::min(whole, kShortest);
    // A value that is cut short anyway keeps clear of it.
    const int margin =
        roomBesideText() < least && whole > 0 ? least + kRowGap : std::clamp(roomBesideText(), least, whole);
    if (margin != textMargins().left())
        setTextMargins(margin, 0, 0, 0);
}

void TextField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    fitPrefix();
}

void TextField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(m_prefix, Qt::ElideRight, textMargins().left() + 1));
    // A value that is cut short must not read as a whole one.
    if (!hasFocus() && isCutShort()) {
        const QRect end(width() - 22, 3, 19, height() - 6);
        painter.fillRect(end, theme().field);
        painter.drawText(end, Qt::AlignVCenter, tr("…"));
    }
}

NumberField::NumberField(Measure measure, double minimum, double maximum, const QString& prefix)
    : TextField(prefix), m_measure(measure), m_minimum(minimum), m_maximum(maximum) {}

void NumberField::setValue(double value, bool mixed) {
    m_value = value;
    display(mixed ? QString() : spelled(value, m_measure, m_units), mixed ? tr("Mixed") : QString());
}

bool NumberField::offer(const QString& text, bool isEntered) {
    const auto value = evaluate(text, m_measure, m_units);
    if (value && isEntered)
        emit entered(clamped(*value), 0);
    else if (value)
        emit previewed(clamped(*value));
    return value.has_value();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        TextField::keyPressEvent(event);
        return;
    }
    const double steps = (event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers() & Qt::ShiftModifier ? 10 : 1);
    const double from = evaluate(text(), m_measure, m_units).value_or(m_value);
    // By way of the text, so that steps up and back down come to the very same number.
    const auto stepped =
        evaluate(spelled(from + steps * m_step.value_or(stepOf(m_measure, m_units)), m_measure, m_units), m_measure,
                 m_units);
    emit entered(clamped(stepped.value_or(from)), m_steps);
    selectAll();
}

void NumberField::focusInEvent(QFocusEvent* event) {
    m_steps = newMergeToken();
    TextField::focusInEvent(event);
}

HexField::HexField() : TextField("#") { setMinimumWidth(80); }

void HexField::setColor(Color color) {
    // A colour that is typed is meant to be seen.
    m_alpha = color.alpha == 0 ? 255 : color.alpha;
    display(toQt(color).name().mid(1).toUpper());
}

bool HexField::offer(const QString& text, bool isEntered) {
    QString digits = text.trimmed();
    digits.remove(0, digits.startsWith(u'#') ? 1 : 0);
    QColor color = QColor::fromString(digits);
    if (color.isValid()) {
        color.setAlpha(std::min<int>(color.alpha(), m_alpha));
    } else if (digits.size() == 8) {
        color = QColor::fromString('#' + digits.right(2) + digits.left(6));
    } else if (digits.size() == 3 || digits.size() == 6) {
        color = QColor::fromString('#' + digits);
        color.setAlpha(m_alpha);
    }
    if (color.isValid() && isEntered)
        emit entered(fromQt(color));
    return color.isValid();
}

} // namespace burin
