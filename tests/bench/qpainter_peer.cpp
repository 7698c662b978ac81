#include "bench/peer.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>

#include <deque>

namespace burin::bench {
namespace {

QRect rectOf(const PixelRect& area) { return {area.left, area.top, area.width(), area.height()}; }
QColor colorOf(Color color) { return QColor::fromRgba(color.argb()); }

QBrush brushOf(const Mark& mark) {
    if (mark.tile)
        return QImage(bytesOf(*mark.tile), mark.tile->width, mark.tile->height,
                      QImage::Format_ARGB32_Premultiplied);
    const raster::Gradient* source = mark.gradient;
    if (!source)
        return colorOf(mark.color);
    const auto withStops = [&](auto gradient) {
        for (const ColorStop& stop : source->stops)
            gradient.setColorAt(stop.offset, colorOf(stop.color));
        return QBrush(gradient);
    };
    const QPointF from(source->from.x, source->from.y);
    return source->isRadial ? withStops(QRadialGradient(from, source->toRadius))
                            : withStops(QLinearGradient(from, {source->to.x, source->to.y}));
}

QPen penOf(const StrokeStyle& stroke, const QBrush& brush) {
    constexpr std::array kCaps{Qt::FlatCap, Qt::RoundCap, Qt::SquareCap};
    constexpr std::array kJoins{Qt::SvgMiterJoin, Qt::RoundJoin, Qt::BevelJoin};
    QPen pen(brush, stroke.width, Qt::SolidLine, kCaps.at(static_cast<int>(stroke.cap)),
             kJoins.at(static_cast<int>(stroke.join)));
    pen.setMiterLimit(stroke.miterLimit);
    QList<qreal> pattern;
    for (const double length : evenDashes(stroke.dash))
        pattern += length / stroke.width;
    if (!pattern.isEmpty()) {
        pen.setDashPattern(pattern);
        pen.setDashOffset(stroke.dash.offset / stroke.width);
    }
    return pen;
}

class QPainterPeer final : public Peer {
public:
    explicit QPainterPeer(const Workload& workload) : Peer(workload) {
        for (QImage& surface : surfaces())
            m_painters.emplace_back(&surface).setRenderHint(QPainter::Antialiasing);
        for (const Mark& mark : marks())
            m_natives.push_back(nativeOf(mark));
        if (workload.lettering)
            prepare(*workload.lettering);
    }

private:
    struct Native {
        QPainterPath path;
        QTransform transform;
        QBrush brush;
        QPen pen;
    };

    static Native nativeOf(const Mark& mark) {
        const auto& [a, b, c, d, e, f] = mark.transform;
        Native native{{}, {a, b, c, d, e, f}, brushOf(mark)};
        QPainterPath& path = native.path;
        path.setFillRule(mark.rule == FillRule::NonZero ? Qt::WindingFill : Qt::OddEvenFill);
        trace(
            *mark.path, [&](Point p) { path.moveTo(p.x, p.y); }, [&](Point p) { path.lineTo(p.x, p.y); },
            [&](Point p, Point q, Point r) { path.cubicTo(p.x, p.y, q.x, q.y, r.x, r.y); },
            [&] { path.closeSubpath(); });
        if (mark.stroke)
            native.pen = penOf(*mark.stroke, native.brush);
        return native;
    }

    void prepare(const Lettering& lettering) {
        QList<quint32> ids;
        QList<QPointF> positions;
        for (const text::Line& line : lettering.layout.lines) {
            for (const text::Glyph& glyph : line.glyphs) {
                ids += glyph.id;
                positions += {glyph.placement.e, glyph.placement.f};
            }
        }
        m_glyphs.setRawFont({QString::fromStdString(lettering.fontFile), lettering.size, QFont::PreferNoHinting});
        m_glyphs.setGlyphIndexes(ids);
        m_glyphs.setPositions(positions);
    }

    void clear(int surface, const PixelRect& area, Color color) override {
        QPainter& painter = m_painters[surface];
        painter.resetTransform();
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(rectOf(area), colorOf(color));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }

    void paint(int surface, std::size_t mark) override {
        QPainter& painter = m_painters[surface];
        const Native& native = m_natives[mark];
        if (marks()[mark].changesTransform)
            painter.setTransform(native.transform);
        if (marks()[mark].stroke)
            painter.strokePath(native.path, native.pen);
        else
            painter.fillPath(native.path, native.brush);
    }

    void merge(int surface, const PixelRect& area, double opacity) override {
        QPainter& painter = m_painters[surface];
        painter.resetTransform();
        painter.setOpacity(opacity);
        painter.drawImage(rectOf(area).topLeft(), surfaces()[surface + 1], rectOf(area));
        painter.setOpacity(1);
    }

    bool write() override {
        m_painters.front().drawGlyphRun({}, m_glyphs);
        return true;
    }

    std::deque<QPainter> m_painters;
    std::vector<Native> m_natives;
    QGlyphRun m_glyphs;
};

} // namespace

DrawerPtr prepareQPainter(const Workload& workload, int) { return std::make_unique<QPainterPeer>(workload); }

} // namespace burin::bench
