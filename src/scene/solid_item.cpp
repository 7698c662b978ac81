#include "scene/solid_item.h"

#include "document/isometric.h"
#include "document/mapping.h"
#include "scene/parts.h"
#include "scene/solid_meshes.h"
#include "scene/solid_paint.h"
#include "scene/solid_projection.h"
#include "scene/text_item.h"

// A solid's own space has its origin at its centre and y running up, but the units of its content.

namespace burin::scene {
namespace {

/// What becomes one body, or else a member that is a solid of its own.
struct Piece {
    Shared<Path> outline;
    Shared<Path> frame; ///< What its paints are laid out against.
    Shared<Style> style;
    Transform transform; ///< To the coordinates of the solid's content.
    double opacity = 1;
    const Node* member = nullptr;
};

bool followsOutline(const burin::Solid& solid) {
    return solid.form == SolidForm::Extrusion || solid.form == SolidForm::Revolution;
}

/// A node with a solid, taken apart.
class Assembly {
public:
    Assembly(const Node& node, Units units) : m_solid(node.solid.value_or(Shared<burin::Solid>())), m_units(units) {
        gather(node, {}, 1);
        Rect own;
        for (const Piece& piece : m_pieces) {
            if (!piece.member)
                own = own.united(piece.outline->bounds(piece.transform));
        }
        if (m_solid->form == SolidForm::Revolution && !own.isNull()) {
            m_axis = own.left - m_solid->gap;
            own.left = 2 * m_axis - own.right;
        }
        m_box = m_box.united(own);
        // A revolution's own sum would round its axis off the outline's edge.
        if (!m_box.isNull())
            m_center = {m_solid->form == SolidForm::Revolution && m_members.empty() ? m_axis : m_box.center().x,
                        m_box.center().y};
    }

    const Rect& box() const { return m_box; } ///< That it covers at no turn.
    Point center() const { return m_center; }
    std::size_t bodies() const { return m_bodies; }
    Color likeness() const { return m_likeness; }

    /// Adds its bodies, in a space that `toViewer` maps. Returns the radius that holds them before that.
    double addTo(Solid& whole, const Transform3& toViewer, std::size_t bodies, double opacity,
                 double inkScale) const {
        const Transform3 turned = toViewer * m_solid->turn.transform();
        double radius = 0;
        auto member = m_members.begin();
        for (const Piece& piece : m_pieces) {
            const double scale = piece.transform.meanScale();
            const double stretch = piece.transform.largestScale();
            if (piece.member) {
                const Assembly& inner = *member++;
                const Transform3 placed = placement(piece.transform, inner.m_center, scale, inner.m_solid->lift);
                const double own =
                    inner.addTo(whole, turned * placed, bodies, opacity * piece.opacity, inkScale * scale);
                radius = std::max(radius, length(placed.origin) + own * stretch);
                continue;
            }
            const bool isRevolved = m_solid->form == SolidForm::Revolution;
            const Blank blank = blankOf(piece);
            const Form form = formOf(*m_solid, blank, bodies);
            const double thickening = followsOutline(*m_solid) || m_solid->form == SolidForm::Box ? 1 : scale;
            const Transform3 placed =
                placement(isRevolved ? Transform{} : piece.transform, blank.center, thickening, 0);
            mesh::Body body{.mesh = form.mesh,
                            .transform = turned * placed * Transform3::scaling(form.scale),
                            .repeats = m_solid->repeats,
                            .shading = m_solid->shading,
                            .look = m_solid->look,
                            .rank = static_cast<int>(whole.world.bodies.size())};
            whole.skins.push_back(dress(body, *m_solid, *piece.style, piece.frame, opacity * piece.opacity));
            body.ink.width *= inkScale * scale;
            whole.world.bodies.push_back(std::move(body));
            radius = std::max(radius, length(placed.origin) +
                                          form.radius() * (isRevolved ? 1 : std::max(stretch, thickening)));
        }
        return radius;
    }

private:
    void add(Piece piece) {
        if (piece.outline->bounds().isNull())
            return;
        for (const burin::Paint* paint : {&piece.style->fill.paint, &piece.style->stroke.paint})
            m_likeness = m_likeness.alpha > 0 ? m_likeness : likenessOf(*paint);
        m_pieces.push_back(std::move(piece));
        ++m_bodies;
    }

    void addMember(const Node& node, const Transform& transform, double opacity) {
        const Assembly& member = m_members.emplace_back(node, m_units);
        m_pieces.push_back({.transform = transform, .opacity = opacity, .member = &node});
        m_box = m_box.united(transform(member.m_box));
        m_bodies += member.m_bodies;
        m_likeness = m_likeness.alpha > 0 ? m_likeness : member.m_likeness;
    }

    void addText(const Text& text, const Shared<Style>& style, const Transform& transform, double opacity) {
        const std::vector<TextPart> parts = textParts(text, style);
        const Rect box = paintBoxOf(parts);
        if (box.isNull())
            return;
        const Shared<Path> frame = Path::rectangle(box);
        if (!followsOutline(*m_solid)) {
            add({frame, frame, style, transform, opacity});
            return;
        }
        for (const TextPart& part : parts) {
            const Shared<Path> outline = part.outline();
            add({outline, part.isPicture ? outline : frame, part.style, transform * part.transform(), opacity});
        }
    }

    void gather(const Node& node, const Transform& transform, double opacity) {
        for (const NodePtr& child : node.children().nodes()) {
            if (!child->visible || !child->transform.inverse())
                continue;
            if (child->solid)
                addMember(*child, transform * child->transform, opacity * child->style->opacity);
            else
                gather(*child, transform * child->transform, opacity * child->style->opacity);
        }
        const std::vector<Part> parts = partsOf(node, m_units);
        for (const Part& part : parts) {
            if (const auto* outline = std::get_if<Shared<Path>>(&part.content))
                add({*outline, *outline, part.style, transform, opacity});
            else
                addText(std::get<Text>(part.content), part.style, transform * part.transform, opacity);
        }
        if (const auto* text = node.as<Text>()) {
            addText(*text, node.style, transform, opacity);
        } else if (parts.empty()) {
            const Shared<Path> outline = outlineOf(node.content);
            add({outline, outline, node.style, transform, opacity});
        }
    }

    Blank blankOf(const Piece& piece) const {
        const FillRule rule = piece.style->fill.rule;
        if (m_solid->form == SolidForm::Revolution) {
            const Rect box = piece.frame->bounds(piece.transform);
            return {piece.outline->transformed(piece.transform), rule, box, {m_axis, box.center().y}};
        }
        // Colours that blend run on from the front along the sides, where a pattern would only make streaks.
        const burin::Paint& paint = piece.style->fill.paint;
        const bool blends = std::holds_alternative<Gradient>(paint) || std::holds_alternative<VertexColors>(paint);
        const bool isPlain = isNone(paint) || std::holds_alternative<Color>(paint);
        const Rect box = piece.frame->bounds();
        return {piece.outline, rule, box, box.center(),
                blends || isPlain ? mesh::Wrap::Projected : mesh::Wrap::Unrolled};
    }

    /// From a space about `center`, which `transform` maps on the page, to this solid's.
    Transform3 placement(const Transform& transform, Point center, double thickening, double lift) const {
        const Vec2 offset = transform(center) - m_center;
        return {{transform.a, -transform.b, 0},
                {-transform.c, transform.d, 0},
                {0, 0, thickening},
                {offset.x, -offset.y, lift * thickening}};
    }

    Shared<burin::Solid> m_solid;
    Units m_units;
    std::vector<Piece> m_pieces;     ///< From back to front.
    std::vector<Assembly> m_members; ///< One for each piece that is one.
    Rect m_box;
    Point m_center;
    double m_axis = 0;
    std::size_t m_bodies = 0;
    Color m_likeness = kTransparent;
};

} // namespace

ItemPtr solidItem(const Node& node, Units units) {
    const Shared<burin::Solid> settings = node.solid.value_or(Shared<burin::Solid>());
    const Assembly assembly(node, units);
    auto solid = std::make_shared<Solid>();
    mesh::World& world = solid->world;
    const double scale = enlargementOf(settings->projection);
    const Transform3 view = Transform3::scaling({scale, scale, scale}) * attitudeOf(settings->projection);
    world.radius = assembly.addTo(*solid, view, assembly.bodies(), 1, 1) * scale;
    world.lights = settings->lights;
    world.eyeDistance = settings->projection == Projection::Perspective ? settings->distance * world.radius : 0;

    const std::vector<Point> hull = std::isnormal(world.radius) ? hullOf(world) : std::vector<Point>();
    if (hull.empty()) {
        // It can still be found and selected.
        const Path box = assembly.box().isNull() ? Path() : Path::rectangle(assembly.box());
        return share({Shape{box, StrokeStyle{.width = 0}, kTransparent}});
    }
    const Color likeness = assembly.likeness().alpha > 0 ? assembly.likeness() : kBlack;
    return share({Shape{Path::polyline(hull, true), FillRule::NonZero, likeness, std::move(solid)},
                  Transform::translation(assembly.center() - Point{})});
}

} // namespace burin::scene
