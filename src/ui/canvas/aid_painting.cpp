#include "ui/canvas/aid_painting.h"

#include "document/wording.h"
#include "editor/aiming/steps.h"
#include "ui/canvas/canvas_painting.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QWidget>

namespace burin {
namespace {

// These lie on the drawing, so they do not follow the theme.
constexpr QColor kCaught(214, 36, 140);
constexpr QColor kGuide(0, 166, 196);
constexpr QColor kBubble(31, 36, 48, 235);
constexpr double kMarkRadius = 5;
constexpr double kPadding = 7;

QFont smallFont(QFont font) {
    font.setPixelSize(11);
    return font;
}

/// Has the painter draw lines one pixel of the device wide, and returns the function that centres them on one.
auto crispLines(QPainter& painter, const QColor& color) {
    const double ratio = painter.device()->devicePixelRatio();
    painter.setPen(QPen(color, 1 / ratio));
    return
        [ratio](Point p) { return QPointF(std::round(p.x * ratio) + 0.5, std::round(p.y * ratio) + 0.5) / ratio; };
}

void paintMark(QPainter& painter, SnapKind kind, QPointF at) {
    constexpr double r = kMarkRadius;
    const auto lines = [&](const QList<QPointF>& ends) { painter.drawLines(QPolygonF(ends).translated(at)); };
    const auto polygon = [&](const QList<QPointF>& corners) {
        painter.drawPolygon(QPolygonF(corners).translated(at));
    };
    switch (kind) {
    case SnapKind::Endpoint: polygon({{-r, -r}, {r, -r}, {r, r}, {-r, r}}); break;
    case SnapKind::Midpoint: polygon({{0, -r - 1}, {r + 1, r - 1}, {-r - 1, r - 1}}); break;
    case SnapKind::Quadrant: polygon({{0, -r - 1}, {r + 1, 0}, {0, r + 1}, {-r - 1, 0}}); break;
    case SnapKind::Path: polygon({{-r, -r}, {r, -r}, {-r, r}, {r, r}}); break;
    case SnapKind::Intersection: lines({{-r, -r}, {r, r}, {r, -r}, {-r, r}}); break;
    case SnapKind::Perpendicular: lines({{-r, r}, {r, r}, {0, r}, {0, -r}}); break;
    case SnapKind::Tangent: lines({{-r, -r}, {r, -r}}); [[fallthrough]];
    case SnapKind::Center: painter.drawEllipse(at, r, r); break;
    default: lines({{1 - r, 0}, {r - 1, 0}, {0, 1 - r}, {0, r - 1}});
    }
}

} // namespace

void paintGrid(QPainter& painter, const Document& document, const Transform& toWidget) {
    const Rect area =
        toWidget(document.page.rect()).intersected(Rect::at({}, fromQt(QSizeF(painter.window().size()))));
    if (area.isNull())
        return;
    const double ratio = painter.device()->devicePixelRatio();
    const double step = gridStep(document.grid, 1 / toWidget.a) * toWidget.a;
    const auto forEachLine = [&](double origin, double first, double last, const auto& boxAt) {
        for (auto index = std::llround(std::ceil((first - origin) / step));; ++index) {
            const double at = origin + static_cast<double>(index) * step;
            if (at >= last)
                return;
            const int alpha = index % document.grid.majorEvery == 0 ? 84 : 36;
            painter.fillRect(boxAt(std::round(at * ratio) / ratio), QColor(110, 130, 170, alpha));
        }
    };
    forEachLine(toWidget.e, area.left, area.right,
                [&](double x) { return QRectF(x, area.top, 1 / ratio, area.height()); });
    forEachLine(toWidget.f, area.top, area.bottom,
                [&](double y) { return QRectF(area.left, y, area.width(), 1 / ratio); });
}

void paintGuides(QPainter& painter, std::span<const Guide> guides, std::optional<std::size_t> hot,
                 const Transform& toWidget) {
    const Vec2 size = fromQt(QSizeF(painter.window().size()));
    const Point middle = Point{} + size / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < guides.size(); ++i) {
        const auto crisp = crispLines(painter, i == hot ? kCaught : kGuide);
        const Vec2 along = direction(guides[i].angle);
        const Point through = toWidget(guides[i].through);
        const Point foot = through + along * dot(middle - through, along);
        if (distance(foot, middle) < length(size))
            painter.drawLine(crisp(foot - along * length(size)), crisp(foot + along * length(size)));
    }
    painter.restore();
}

AimSigns::AimSigns(const Aim& aim, const Transform& toWidget, QPointF mouse, const QWidget& widget) {
    const QFontMetricsF metrics(smallFont(widget.font()));
    const double height = std::ceil(metrics.height()) + 6;
    QStringList names;
    for (const Catch& caught : aim.catches()) {
        m_catches.push_back({caught.kind, toWidget(caught.at)});
        if (caught.source)
            m_catches.back().source = toWidget(*caught.source);
        names << translated(choiceOf(caught.kind).label);
    }
    names.removeDuplicates();
    if (const auto fields = aim.fields()) {
        double width = 0;
        for (const Measures::Field& field : *fields) {
            const double wanted = metrics.horizontalAdvance(field.label + "  " + field.text) + 2 * kPadding;
            m_cells.push_back({field, {width, 0, std::ceil(wanted), height}});
            width = m_cells.back().box.right();
        }
        m_bubble = keptWithin({mouse + QPointF(16, 18), QSizeF(width, height)}, widget.size());
    }
    if (!names.isEmpty()) {
        m_caption = names.join(" · ");
        // Below and to the right, since a dimension that is being placed has its label above or to the left.
        const QSizeF size(metrics.horizontalAdvance(m_caption) + 10, height - 4);
        m_captionBox = keptWithin({toQt(m_catches.front().at) + QPointF(12, 12), size}, widget.size());
        if (m_captionBox.intersects(m_bubble)) {
            const double below = m_bubble.bottom() + 2;
            const double top =
                below + size.height() <= widget.height() ? below : m_bubble.top() - 2 - size.height();
            m_captionBox = keptWithin({{m_bubble.left(), top}, size}, widget.size());
        }
    }
}

QRegion AimSigns::area() const {
    constexpr PixelRect kAnyWidget{0, 0, 1 << 15, 1 << 15};
    QRegion region = QRegion(m_captionBox.toAlignedRect()) + m_bubble.toAlignedRect();
    for (const Catch& caught : m_catches) {
        const Rect box = Rect::spanning(caught.at, caught.source.value_or(caught.at));
        region += toQt(box.inflated(kMarkRadius + 5).pixelsWithin(kAnyWidget));
    }
    return region;
}

void AimSigns::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(painter.font()));
    for (const Catch& caught : m_catches) {
        const auto crisp = crispLines(painter, kCaught);
        if (caught.source && caught.kind != SnapKind::Angle)
            painter.drawLine(crisp(*caught.source), crisp(caught.at));
        for (const QPen& pen : {QPen(QColor(255, 255, 255, 200), 3.5), QPen(kCaught, 1.5)}) {
            painter.setPen(pen);
            paintMark(painter, caught.kind, toQt(caught.at));
        }
    }
    const auto plate = [&](const QRectF& box, const QColor& color) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(Qt::white);
    };
    plate(m_captionBox, kCaught);
    painter.drawText(m_captionBox, Qt::AlignCenter, m_caption);
    plate(m_bubble, kBubble);
    for (const auto& [field, own] : m_cells) {
        const QRectF box = own.translated(m_bubble.topLeft());
        if (field.isCurrent || field.isWrong)
            plate(box.adjusted(2, 2, -2, -2), field.isWrong ? theme().danger : theme().accent);
        const QRectF line = box.adjusted(kPadding, 0, -kPadding, 0);
        painter.setPen(QColor(255, 255, 255, 170));
        painter.drawText(line, Qt::AlignVCenter, field.label);
        painter.setPen(field.isTyped && !field.isCurrent ? QColor(255, 214, 102) : Qt::white);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, field.text);
    }
    painter.restore();
}

} // namespace burin
