#pragma once

#include "editor/editor.h"
#include "editor/styling/gradient_stops.h"
#include "ui/controls/swatch.h"

namespace burin {

/// A gradient's stops along a strip of its colours. One of them is current.
class StopBar : public QWidget {
    Q_OBJECT
public:
    StopBar();

    /// While they are mixed, a click or Enter gives all the gradients these stops.
    void setStops(const Stops& stops, bool mixed);
    const Stops& stops() const { return m_stops; }
    std::size_t current() const { return m_current; }
    void setCurrent(std::size_t index);

    /// Halfway between the current stop and its neighbour.
    void addStop();
    bool canRemoveStop() const { return !m_mixed && m_stops.size() > 2; }
    void removeStop();
    void moveStop(double offset, MergeToken token);

signals:
    void edited(const burin::Stops& stops, burin::MergeToken token);
    void currentChanged();
    void colorWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double xOf(double offset) const;
    double offsetAt(const QMouseEvent& event) const;
    /// Empty for a key that means nothing here.
    std::function<void()> commandFor(const QKeyEvent& key);

    Stops m_stops = Gradient{}.stops;
    bool m_mixed = false;
    std::size_t m_current = 0;
    PaintSample m_sample;
    MergeToken m_gesture = 0;
    std::optional<double> m_pressX; ///< Until the press becomes a drag.
};

} // namespace burin
