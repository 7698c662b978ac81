#include "ui/canvas/canvas_painting.h"

#include "base/match.h"
#include "ui/controls/controls.h"
#include "ui/controls/swatch.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QLocale>

#include <QGuiApplication>

namespace burin {
namespace {

constexpr double kLeastGriddedPixel = 8;
constexpr double kHandleRadius = 4;
constexpr double kLargestKnobRadius = 9;

std::vector<Point> pointsOf(const Furniture::value_type& piece) {
    return match(
        piece, [](const Handle& handle) { return std::vector{handle.position}; },
        [](const Box& box) { return std::vector{box.bounds.topLeft(), box.bounds.bottomRight()}; },
        [](const Outline& outline) { return outline.points; },
        [](const Highlight& highlight) { return highlight.corners; },
        [](const Trace& trace) {
            const Rect bounds = trace.path->bounds(trace.toDocument);
            return bounds.isNull() ? std::vector<Point>() : std::vector{bounds.topLeft(), bounds.bottomRight()};
        },
        [](const Note& note) { return std::vector{note.position}; },
        [](const Knob& knob) { return std::vector{knob.position}; },
        [](const Tether& tether) { return std::vector{tether.from, tether.to}; },
        [](const Caret& caret) { return std::vector{caret.top, caret.bottom}; });
}

/// Its colour in a white ring with a dark rim, so that it shows on that very colour.
void paintKnob(QPainter& painter, const Knob& knob, QPointF center, double ratio) {
    const auto disc = [&](double radius, const QColor& color) {
        const QRectF face = QRectF(center, center) + (QMarginsF() + radius * ratio);
        const double rounding = knob.isSquare ? 40 : 100;
        painter.setBrush(color);
        painter.drawRoundedRect(face, rounding, rounding, Qt::RelativeSize);
    };
    const double radius = knob.number > 0 ? kLargestKnobRadius : 5.5 + (knob.hot ? 1 : 0);
    painter.setPen(Qt::NoPen);
    disc(radius + 1, knob.hot ? theme().accent : QColor(0, 0, 0, 130));
    disc(radius, Qt::white);
    disc(radius - 1.5, toQt(knob.color));
    if (knob.number > 0) {
        QFont font = painter.font();
        font.setPixelSize(qRound((knob.number < 100 ? 10 : 8) * ratio));
        painter.setFont(font);
        painter.setPen(legibleOn(knob.color));
        painter.drawText(QRectF(center, center), Qt::AlignCenter | Qt::TextDontClip,
                         QLocale().toString(knob.number));
    }
}

void paintHandle(QPainter& painter, const Handle& handle, QPointF center, double ratio) {
    using enum Handle::Form;
    const double radius = std::round((kHandleRadius + (handle.hot ? 1 : 0) - (handle.form == Dot ? 1 : 0)) * ratio);
    const QRectF face = QRectF(center, center) + (QMarginsF() + radius);
    painter.setBrush(handle.hot || handle.isChosen ? theme().accent : Qt::white);
    if (handle.form == Square) {
        painter.drawRoundedRect(face, ratio, ratio);
    } else if (handle.form == Diamond) {
        const QPointF across(radius + ratio, 0);
        const QPointF down = across.transposed();
        painter.drawPolygon(QPolygonF{center - across, center - down, center + across, center + down});
    } else {
        painter.drawEllipse(face);
    }
    if (handle.form == Target) {
        for (const QPointF arm : {QPointF(2 * radius, 0), QPointF(0, 2 * radius)})
            painter.drawLine(center - arm, center + arm);
    }
}

/// Each segment by itself, since QPainter takes more than linear time over one long line.
void paintTrace(QPainter& painter, const Path& path, const Transform& toDevice) {
    const QSizeF size = painter.window().size() * painter.device()->devicePixelRatio();
    const Rect visible = Rect::at({}, fromQt(size)).inflated(2);
    QList<QLineF> lines;
    const auto add = [&](this const auto& self, const Segment& segment, int depth) -> void {
        const Rect box = segment.hullBounds();
        if (!box.intersects(visible))
            return;
        const Vec2 along = normalized(segment.end() - segment.start());
        const bool isFlat = along != Vec2{} && std::ranges::all_of(segment.hull(), [&](Point point) {
                                return std::abs(cross(along, point - segment.start())) < 0.2;
                            });
        if (depth == 0 || length(box.size()) < 1 || (isFlat && length(box.size()) < 1e4)) {
            lines << QLineF(segment.start().x, segment.start().y, segment.end().x, segment.end().y);
            return;
        }
        const auto [first, second] = segment.split(0.5);
        self(first, depth - 1);
        self(second, depth - 1);
    };
    constexpr int kDeepest = 40;
    Point start;
    Point last;
    path.transformed(toDevice).walk([&](Point point) { start = last = point; },
                                    [&](const Segment& segment) {
                                        add(segment, kDeepest);
                                        last = segment.end();
                                    },
                                    [&](bool closed) {
                                        if (closed)
                                            add(Segment::line(last, start), kDeepest);
                                    });
    painter.drawLines(lines);
}

/// It stays within the widget.
QRectF bubbleOf(const Note& note, const Transform& toWidget, QSizeF widget) {
    const QSizeF size = QFontMetricsF(QGuiApplication::font()).size(0, note.text) + QSizeF(14, 6);
    return keptWithin({toQt(toWidget(note.position) + Vec2{16, 18}), size}, widget);
}

void paintNote(QPainter& painter, const Note& note, const Transform& toWidget, double ratio) {
    const QRectF bubble = bubbleOf(note, toWidget, painter.window().size());
    painter.save();
    painter.scale(ratio, ratio);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(31, 36, 48, 230));
    painter.drawRoundedRect(bubble, 5, 5);
    painter.setPen(Qt::white);
    painter.setFont(QGuiApplication::font());
    painter.drawText(bubble.adjusted(7, 0, 0, 0), Qt::AlignVCenter, note.text);
    painter.restore();
}

void paintPixelGrid(QPainter& painter, const PixelRect& pixels, const Transform& toDevice) {
    // Mid grey shows on both black and white.
    const QColor color(128, 128, 128, 56);
    const Rect area = toDevice(Rect::of(pixels));
    for (int x = pixels.left + 1; x < pixels.right; ++x)
        painter.fillRect(QRectF(std::round(toDevice.a * x + toDevice.e), area.top, 1, area.height()), color);
    for (int y = pixels.top + 1; y < pixels.bottom; ++y)
        painter.fillRect(QRectF(area.left, std::round(toDevice.d * y + toDevice.f), area.width(), 1), color);
}

void paintShadow(QPainter& painter, const QRect& page, double pixelRatio) {
    for (int spread = 1; spread <= 4; ++spread) {
        const int by = qRound(spread * pixelRatio);
        const QRect shadow = (page + (QMargins() + by)).translated(0, by / 2);
        for (const QRect& part : QRegion(shadow) - page)
            painter.fillRect(part, QColor(0, 0, 0, theme().isDark() ? 14 : 11 - 2 * spread));
    }
}

} // namespace

void paintDrawing(QPainter& painter, const Viewport& viewport, const Transform& frameToDevice) {
    const Frame& frame = viewport.frame();
    const double ratio = painter.device()->devicePixelRatio();
    const QRect whole({}, (QSizeF(painter.window().size()) * ratio).toSize() + QSize(1, 1));
    const auto onScreen = [&](const Rect& area) {
        return toQt(area.pixelsWithin({-32, -32, whole.width() + 32, whole.height() + 32}));
    };
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.fillRect(whole + (QMargins() + 1), theme().desk);

    const QRect page = onScreen(frameToDevice(frame.pageInPixels()));
    if (!page.isEmpty())
        paintShadow(painter, page, ratio);
    if (frame.paper.alpha < 255)
        painter.fillRect(page, checkerboard(qRound(8 * ratio)));

    // Until a pan or a zoom is drawn, the last picture stands in, and the rest of the page is bare.
    const Transform toDevice = frameToDevice * viewport.pictureToFrame();
    const QImage& picture = viewport.picture();
    for (const QRect& bare : QRegion(page) - onScreen(toDevice(Rect::at({}, fromQt(QSizeF(picture.size()))))))
        painter.fillRect(bare, toQt(frame.paper));

    // Only the part in sight, since QPainter's steps across a picture drift.
    const Rect sight = inverseOf(toDevice)(Rect::at({}, fromQt(QSizeF(whole.size()))));
    const PixelRect part = sight.pixelsWithin({0, 0, picture.width(), picture.height()});
    if (!part.isEmpty()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, frameToDevice.a < 1);
        painter.drawImage(toQt(toDevice(Rect::of(part))), picture, toQt(part));
        if (frameToDevice.a >= kLeastGriddedPixel * ratio && toDevice == frameToDevice)
            paintPixelGrid(painter, part, toDevice);
    }
    painter.restore();
}

void paintFurniture(QPainter& painter, const Furniture& furniture, const Transform& toWidget, bool caretLit) {
    // In device pixels, with lines centred on whole ones, so that they are crisp at any scale.
    const double ratio = painter.device()->devicePixelRatio();
    const double thickness = std::floor(ratio + 0.25);
    const auto crisp = [&](double x) { return std::round(x * ratio - thickness / 2) + thickness / 2; };
    painter.scale(1 / ratio, 1 / ratio);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor wash = theme().accent;
    wash.setAlpha(56);

    for (const auto& piece : furniture) {
        QPolygonF points;
        for (const Point point : pointsOf(piece))
            points << QPointF(crisp(toWidget(point).x), crisp(toWidget(point).y));
        painter.setPen(QPen(theme().accent, thickness));
        match(
            piece, [&](const Handle& handle) { paintHandle(painter, handle, points[0], ratio); },
            [&](const Trace& trace) {
                paintTrace(painter, *trace.path, Transform::scaling(ratio) * toWidget * trace.toDocument);
            },
            [&](const Note& note) { paintNote(painter, note, toWidget, ratio); },
            [&](const Box&) {
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(points.boundingRect() + (QMarginsF() + std::round(kHandleRadius * ratio)));
            },
            [&](const Outline& outline) {
                if (outline.closed && !points.isEmpty())
                    points << QPointF(points.first());
                painter.drawPolyline(points);
            },
            [&](const Highlight&) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(wash);
                painter.drawPolygon(points);
            },
            [&](const Knob& knob) { paintKnob(painter, knob, points[0], ratio); },
            [&](const Tether&) {
                painter.setPen(QPen(QColor(0, 0, 0, 90), 3 * thickness));
                painter.drawPolyline(points);
                painter.setPen(QPen(Qt::white, thickness));
                painter.drawPolyline(points);
            },
            [&](const Caret&) {
                if (!caretLit)
                    return;
                // Black within white shows on any colour.
                painter.setPen(QPen(QColor(255, 255, 255, 160), 3 * thickness));
                painter.drawPolyline(points);
                painter.setPen(QPen(Qt::black, thickness));
                painter.drawPolyline(points);
            });
    }
}

QRect areaOf(const Furniture& furniture, const Transform& toWidget, const QRect& widget) {
    Rect bounds;
    for (const auto& piece : furniture) {
        for (const Point point : pointsOf(piece))
            bounds = bounds.united(toWidget(point));
        if (const auto* note = std::get_if<Note>(&piece)) {
            const QRectF bubble = bubbleOf(*note, toWidget, widget.size());
            bounds = bounds.united(fromQt(bubble.topLeft())).united(fromQt(bubble.bottomRight()));
        }
    }
    return toQt(bounds.inflated(kLargestKnobRadius + 3).pixelsWithin({0, 0, widget.width(), widget.height()}));
}

QRectF keptWithin(QRectF box, QSizeF widget) {
    const auto within = [](double at, double most) { return std::round(std::max(0.0, std::min(at, most))); };
    box.moveTo(within(box.left(), widget.width() - box.width()), within(box.top(), widget.height() - box.height()));
    return box;
}

std::optional<Caret> caretOf(const Furniture& furniture) {
    for (const auto& piece : furniture) {
        if (const auto* caret = std::get_if<Caret>(&piece))
            return *caret;
    }
    return std::nullopt;
}

} // namespace burin
