#include "scene/dimension_parts.h"

#include "document/dimension.h"
#include "geometry/arrowheads.h"
#include "scene/text_item.h"

namespace burin::scene {
namespace {

// In ems of the label.
constexpr double kExtensionGap = 0.25; ///< From the point that is measured.
constexpr double kOvershoot = 0.35;    ///< Of an extension line, past the arrowhead.
constexpr double kLabelMargin = 0.3;
constexpr double kLabelLift = 0.05;

/// One end of the line or arc.
struct End {
    Point tip;
    Vec2 outwards;
};

class Drafter {
public:
    Drafter(const Dimension& dimension, const Style& style, const Transform& toParent, Units units)
        : m_dimension(dimension), m_style(style), m_toParent(toParent), m_label{labelOf(dimension, units)} {
        const Font& font = style.font;
        m_labelStyle = Style{
            .fill = {style.stroke.paint},
            .font = {.family = font.family,
                     .size = font.size,
                     .weight = font.weight,
                     .isItalic = font.isItalic,
                     .isUnderlined = font.isUnderlined,
                     .isStruckThrough = font.isStruckThrough},
            .typesetting = {TextAlignment::Center, isAngular(dimension) ? TextAnchor::Middle : TextAnchor::Bottom}};
        m_labelSize = layOut(m_label, m_labelStyle).box.size();
    }

    std::vector<Part> parts() && {
        isAngular(m_dimension) ? addAngular() : addLinear();
        if (!m_plainLines.isEmpty())
            m_parts.insert(m_parts.begin(), Part{std::move(m_plainLines), lineStyle()});
        return std::move(m_parts);
    }

private:
    double ems(double count) const { return count * m_style.font.size; }
    double headLength(const Arrowhead& head) const { return lengthOf(head, m_style.stroke.width); }

    Style lineStyle(const Arrowhead& start = {}, const Arrowhead& end = {}) const {
        const Stroke& stroke = m_style.stroke;
        return {.stroke = {
                    {.width = stroke.width, .startArrow = start, .endArrow = end, .isHairline = stroke.isHairline},
                    stroke.paint}};
    }

    void addPlainLine(Point from, Point to) {
        m_plainLines.moveTo(from);
        m_plainLines.lineTo(to);
    }

    void addExtension(Point measured, Point tip) {
        const Vec2 along = normalized(tip - measured);
        if (distance(measured, tip) > ems(kExtensionGap))
            addPlainLine(measured + along * ems(kExtensionGap), tip + along * ems(kOvershoot));
    }

    /// Returns whether the heads are outside.
    bool addArrow(double span, const End& first, const End& second) {
        const Stroke& stroke = m_style.stroke;
        if (span >= 1.2 * (headLength(stroke.startArrow) + headLength(stroke.endArrow))) {
            m_parts.push_back({pathOf(m_dimension), lineStyle(stroke.startArrow, stroke.endArrow)});
            return false;
        }
        m_plainLines.add(*pathOf(m_dimension));
        for (const auto& [end, head] : {std::pair{first, stroke.startArrow}, std::pair{second, stroke.endArrow}}) {
            if (head.shape != ArrowShape::None)
                m_parts.push_back(
                    {pathOf(Line{end.tip + end.outwards * (2 * headLength(head)), end.tip}), lineStyle({}, head)});
        }
        return true;
    }

    /// The frame of writing that runs along `axis`, whichever way reads better.
    Transform writingAlong(Vec2 axis) const {
        const Vec2 seen = normalized(m_toParent(axis));
        const bool readsWell = std::abs(seen.x) < 1e-6 ? seen.y < 0 : seen.x > 0;
        const Vec2 along = readsWell ? axis : -axis;
        const Vec2 down = m_toParent.determinant() < 0 ? -perpendicular(along) : perpendicular(along);
        return {along.x, along.y, down.x, down.y, 0, 0};
    }

    void addLabel(Point origin, const Transform& writing) {
        m_parts.push_back({m_label, m_labelStyle, Transform::translation(origin - Point{}) * writing});
    }

    void addLinear() {
        const Line line = lineOf(m_dimension);
        const Vec2 axis = axisOf(m_dimension);
        const double span = distance(line.from, line.to);
        addExtension(m_dimension.from, line.from);
        addExtension(m_dimension.to, line.to);
        const bool headsAreOutside = addArrow(span, {line.from, -axis}, {line.to, axis});

        Point middle = midpoint(line.from, line.to);
        const double wanted = dot(m_dimension.through - middle, axis);
        const double half = m_labelSize.x / 2;
        if (std::abs(wanted) > span / 2 + 1e-6 || half + ems(kLabelMargin) > span / 2) {
            const bool isBefore = wanted < -1e-6;
            const End end = isBefore ? End{line.from, -axis} : End{line.to, axis};
            const double head = headLength(isBefore ? m_style.stroke.startArrow : m_style.stroke.endArrow);
            const double least = (headsAreOutside ? head : 0) + ems(kLabelMargin) + half;
            middle = end.tip + end.outwards * std::max(std::abs(wanted) - span / 2, least);
            // It leaves the point of an outer head sharp.
            addPlainLine(end.tip + end.outwards * (headsAreOutside ? 2 * head : 0), middle + end.outwards * half);
        }
        const Transform writing = writingAlong(axis);
        addLabel(middle - writing(Vec2{0, m_style.stroke.width / 2 + ems(kLabelLift)}), writing);
    }

    void addAngular() {
        const Arc arc = arcOf(m_dimension);
        const double turn = arc.sweep.degrees < 0 ? -1 : 1;
        const End first{arc.pointAt(arc.start), perpendicular(direction(arc.start)) * -turn};
        const End second{arc.pointAt(arc.start + arc.sweep),
                         perpendicular(direction(arc.start + arc.sweep)) * turn};
        // Nearer to the vertex than its point, an arm is there already.
        if (arc.radii.x > distance(arc.center, m_dimension.from))
            addExtension(m_dimension.from, first.tip);
        if (arc.radii.x > distance(arc.center, m_dimension.to))
            addExtension(m_dimension.to, second.tip);
        const double span = arc.radii.x * std::abs(arc.sweep.radians());
        addArrow(span, first, second);

        const Transform writing = writingAlong(normalized(inverseOf(m_toParent)(Vec2{1, 0})));
        const Vec2 outwards = direction(arc.start + arc.sweep * 0.5);
        const double reach = std::abs(dot(outwards, writing(Vec2{m_labelSize.x / 2 + ems(kLabelMargin), 0}))) +
                             std::abs(dot(outwards, writing(Vec2{0, m_labelSize.y / 2})));
        // In a narrow angle it must also clear the extension lines.
        const double clearance = span < length(m_labelSize) ? ems(kOvershoot) : m_style.stroke.width / 2;
        addLabel(arc.center + outwards * (arc.radii.x + clearance + reach), writing);
    }

    const Dimension& m_dimension;
    const Style& m_style;
    const Transform& m_toParent;
    Text m_label;
    Shared<Style> m_labelStyle;
    Vec2 m_labelSize;
    Path m_plainLines;
    std::vector<Part> m_parts;
};

} // namespace

std::vector<Part> dimensionParts(const Dimension& dimension, const Style& style, const Transform& toParent,
                                 Units units) {
    return Drafter(dimension, style, toParent, units).parts();
}

} // namespace burin::scene
