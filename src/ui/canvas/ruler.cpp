#include "ui/canvas/ruler.h"

#include "editor/aiming/steps.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/controls/controls.h"
#include "ui/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace burin {
namespace {

constexpr int kBreadth = 20;
constexpr double kLeastLabelGap = 64;

} // namespace

Ruler::Ruler(Canvas& canvas, Qt::Orientation orientation) : m_canvas(canvas), m_orientation(orientation) {
    if (orientation == Qt::Horizontal)
        setFixedHeight(kBreadth);
    else
        setFixedWidth(kBreadth);
    describe(this, orientation == Qt::Horizontal ? "topRuler" : "leftRuler", tr("Ruler: drag a guide out of it"));
    const auto refresh = [this] { update(); };
    connect(&canvas, &Canvas::cameraChanged, this, refresh);
    connect(&canvas.editor(), &Editor::changed, this, refresh);
    connect(&canvas, &Canvas::pointerMoved, this, [this](Point position) {
        const Point at = m_canvas.fromDocument()(position);
        const double now = m_orientation == Qt::Horizontal ? at.x : at.y;
        for (const double marked : {std::exchange(m_pointer, now), now})
            update(strip(marked - 2, marked + 2, kBreadth).toAlignedRect());
    });
    const auto follow = [this] { setHidden(!DrawingAids::instance().showsRulers()); };
    connect(&DrawingAids::instance(), &DrawingAids::changed, this, follow);
    if (!DrawingAids::instance().showsRulers())
        hide();
}

QRectF Ruler::strip(double from, double to, double depth) const {
    const double end = std::max(width(), height());
    from = std::clamp(from, -end, end);
    const QRectF level(from, kBreadth - depth, std::clamp(to, -end, end) - from, depth);
    return m_orientation == Qt::Horizontal ? level
                                           : QRectF(level.topLeft().transposed(), level.size().transposed());
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_canvas.pullGuide({m_orientation == Qt::Horizontal ? 0.0 : 90.0},
                           m_canvas.mapFromGlobal(event->globalPosition()));
}

void Ruler::forward(const QMouseEvent& event) {
    QMouseEvent copy(event.type(), m_canvas.mapFromGlobal(event.globalPosition()), event.globalPosition(),
                     event.button(), event.buttons(), event.modifiers());
    QCoreApplication::sendEvent(&m_canvas, &copy);
}

void Ruler::paintEvent(QPaintEvent*) {
    const bool horizontal = m_orientation == Qt::Horizontal;
    const Transform toCanvas = m_canvas.fromDocument();
    const double origin = horizontal ? toCanvas.e : toCanvas.f;
    const double unit = m_canvas.editor().shown().document.units.size() * toCanvas.a;
    const double step = roundStep(kLeastLabelGap / unit) / 10;
    const double spacing = step * unit;
    const double ratio = devicePixelRatio();

    QPainter painter(this);
    if (const Rect box = toCanvas(m_canvas.editor().selectionBounds()); !box.isNull())
        painter.fillRect(horizontal ? strip(box.left, box.right, kBreadth) : strip(box.top, box.bottom, kBreadth),
                         theme().tint);
    const double thickness = std::floor(ratio) / ratio;
    painter.fillRect(strip(std::round(m_pointer), std::round(m_pointer) + thickness, kBreadth), theme().accent);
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
        painter.fillRect(strip(at, at + thickness, length), i % 10 == 0 ? theme().muted : theme().faint);
        if (i % 10 != 0)
            continue;
        const QString label =
            QString::number((first + i) * step + 0.0, 'g', 10).replace(u'.', QLocale().decimalPoint());
        painter.save();
        if (!horizontal)
            painter.rotate(-90);
        painter.drawText(
            QPointF(horizontal ? at + 4 : -at - 4 - painter.fontMetrics().horizontalAdvance(label), 11), label);
        painter.restore();
    }
}

} // namespace burin
