#pragma once

#include "editor/editor.h"
#include "editor/quantity.h"

#include <QLineEdit>

namespace burin {

/// A value that is typed. Enter or leaving the field enters it; Escape, or text with no meaning, brings back the
/// value that was there.
class TextField : public QLineEdit {
    Q_OBJECT
public:
    /// `prefix` is shown within the field, before the value.
    explicit TextField(const QString& prefix = {});

    /// Shows `text`, or `placeholder` where that is empty.
    void display(const QString& text, const QString& placeholder = {});

    /// Fixes the width at so many pixels more than the prefix takes.
    void setRoom(int width) { setFixedWidth(fontMetrics().horizontalAdvance(m_prefix) + width); }

    QSize sizeHint() const override { return minimumSize(); }
    bool event(QEvent* event) override;

    bool isCutShort() const;

signals:
    /// What was previewed while typing no longer holds.
    void abandoned();

protected:
    /// Previews or enters the text. Returns whether it means anything.
    virtual bool offer(const QString& text, bool entered) = 0;

    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int roomBesideText() const;
    /// A long prefix gives way to the value.
    void fitPrefix();
    void endTyping(bool enter);
    void setInvalid(bool invalid);

    QString m_prefix;
    QString m_displayed;
    bool m_typing = false;
    bool m_clickSelects = true; ///< The first click selects the value, so that typing replaces it.
};

/// Text that a function gives its meaning.
class FreeField : public TextField {
public:
    /// Does the work of offer().
    using Offer = std::function<bool(const QString& text, bool isEntered)>;

    explicit FreeField(Offer offer, const QString& prefix = {}) : TextField(prefix), m_offer(std::move(offer)) {}

protected:
    bool offer(const QString& text, bool isEntered) override { return m_offer(text, isEntered); }

private:
    Offer m_offer;
};

/// Takes units and arithmetic, and keeps to a range. The arrow keys step it.
class NumberField : public TextField {
    Q_OBJECT
public:
    NumberField(Measure measure, double minimum, double maximum, const QString& prefix = {});

    void setValue(double value, bool mixed = false);
    /// For the lengths that are set from now on.
    void setUnits(Units units) { m_units = units; }
    void setStep(double step) { m_step = step; }

signals:
    void previewed(double value);
    void entered(double value, burin::MergeToken token);

protected:
    bool offer(const QString& text, bool isEntered) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    double clamped(double value) const { return std::clamp(value, m_minimum, m_maximum); }

    Measure m_measure;
    double m_minimum;
    double m_maximum;
    double m_value = 0;
    Units m_units;
    std::optional<double> m_step;
    MergeToken m_steps = newMergeToken();
};

/// Takes RGB, RRGGBB or RRGGBBAA in hexadecimal, or a colour's name in CSS.
class HexField : public TextField {
    Q_OBJECT
public:
    HexField();

    void setColor(Color color);

signals:
    void entered(burin::Color color);

protected:
    bool offer(const QString& text, bool isEntered) override;

private:
    std::uint8_t m_alpha = 255;
};

} // namespace burin
