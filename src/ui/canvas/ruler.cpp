#include "ui/canvas/ruler.h"

#include "editor/quantity.h"
#include "ui/canvas/canvas.h"
#include "ui/theme.h"

#include <QPainter>

namespace burin {
namespace {

constexpr int kBreadth = 20;
constexpr double kLeastLabelGap = 64;

/// The least of 1, 2, 5, 10, 20... at any power of ten that is not below `least`.
double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

} // namespace

Ruler::Ruler(const Canvas& canvas, Qt::Orientation orientation) : m_canvas(canvas), m_orientation(orientation) {
    if (orientation == Qt::Horizontal)
        setFixedHeight(kBreadth);
    else
        setFixedWidth(kBreadth);
    connect(&canvas, &Canvas::cameraChanged, this, qOverload<>(&QWidget::update));
}

void Ruler::paintEvent(QPaintEvent*) {
    const bool horizontal = m_orientation == Qt::Horizontal;
    const Transform toCanvas = m_canvas.fromDocument();
    const double origin = horizontal ? toCanvas.e : toCanvas.f;
    const double step = roundStep(kLeastLabelGap / toCanvas.a) / 10;
    const double spacing = step * toCanvas.a;
    const double ratio = devicePixelRatio();

    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(9);
    painter.setFont(small);
    painter.setPen(theme().muted);
    // From before the edge, since a label reaches past its tick.
    const double first = (std::floor(-origin / spacing / 10) - 1) * 10;
    const int count = qCeil((horizontal ? width() : height()) / spacing) + 21;
    for (int i = 0; i < count; ++i) {
        const double at = std::round((origin + (first + i) * spacing) * ratio) / ratio;
        const int length = 3 + (i % 5 == 0 ? 2 : 0) + (i % 10 == 0 ? 5 : 0);
        const QRectF tick(at, kBreadth - length, std::floor(ratio) / ratio, length);
        painter.fillRect(horizontal ? tick : QRectF(tick.topLeft().transposed(), tick.size().transposed()),
                         i % 10 == 0 ? theme().muted : theme().faint);
        if (i % 10 != 0)
            continue;
        const QString label = spelled((first + i) * step, Measure::Number);
        painter.save();
        if (!horizontal)
            painter.rotate(-90);
        painter.drawText(
            QPointF(horizontal ? at + 4 : -at - 4 - painter.fontMetrics().horizontalAdvance(label), 11), label);
        painter.restore();
    }
}

} // namespace burin
