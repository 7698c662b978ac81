#include "editor/paths/point_parts.h"

namespace burin {
namespace {

constexpr std::size_t kMostHandles = 2000;
/// A grip is a little larger than the line that it lies on.
constexpr double kGripReach = 1.5;

/// Those of each segment with a chosen end.
void forEachShownTangent(const Strand& strand, std::size_t joint, auto use) {
    for (const Side side : {Side::Arriving, Side::Leaving}) {
        const std::size_t other = side == Side::Leaving ? strand.next(joint) : strand.previous(joint);
        if (!strand.joints[joint].isChosen && !strand.joints[other].isChosen)
            continue;
        if (const auto end = strand.tangent(joint, side))
            use(side, *end);
    }
}

class Nearest {
public:
    Nearest(const Pointer& pointer, double reach) : m_point(pointer.position), m_least(reach) {}

    /// `bias` counts against the part where two lie as near.
    void offer(FigurePart part, Point position, double bias = 0) {
        if (const double gap = distance(position, m_point) + bias; gap <= m_least) {
            m_least = gap;
            part.position = position;
            m_best = part;
        }
    }

    const std::optional<FigurePart>& best() const { return m_best; }

private:
    Point m_point;
    double m_least;
    std::optional<FigurePart> m_best;
};

} // namespace

std::optional<FigurePart> partAt(const Figures& figures, const Pointer& pointer) {
    using enum FigurePart::Kind;
    Nearest grips(pointer, kGripReach * pointer.reach());
    Nearest segments(pointer, pointer.reach());
    const double slight = pointer.pixel / 64;
    forEachJoint(figures, [&](const Figure& figure, const Strand& strand, std::size_t i) {
        const auto part = [&](FigurePart::Kind kind, Side side = Side::Leaving, double t = 0) {
            return FigurePart{kind,
                              static_cast<std::size_t>(&figure - figures.data()),
                              static_cast<std::size_t>(&strand - figure.strands.data()),
                              i,
                              side,
                              t};
        };
        auto [out, isChosen] = strand.joints[i];
        std::ranges::transform(out.hull(), out.points.begin(), figure.toDocument);
        grips.offer(part(Joint), out.start(), isChosen ? 0 : slight);
        forEachShownTangent(strand, i, [&](Side side, Point end) {
            grips.offer(part(Tangent, side), figure.toDocument(end), 2 * slight);
        });
        if (strand.has(i, Side::Leaving) && out.hullBounds().inflated(pointer.reach()).contains(pointer.position)) {
            const double t = nearestOn(out, pointer.position);
            segments.offer(part(Segment, Side::Leaving, t), out.at(t));
        }
    });
    return grips.best() ? grips.best() : segments.best();
}

std::optional<Point> unchosenJointAt(const Figures& figures, const Pointer& pointer) {
    Nearest nearest(pointer, pointer.reach());
    forEachJoint(figures, [&](const Figure& figure, const Strand& strand, std::size_t i) {
        if (!strand.joints[i].isChosen)
            nearest.offer({}, figure.toDocument(strand.joints[i].position()));
    });
    const auto& best = nearest.best();
    return best ? std::optional(best->position) : std::nullopt;
}

bool isCrowded(const Figures& figures, const Sight& sight) {
    std::size_t count = 0;
    forEachJoint(figures, [&](const Figure& figure, const Strand& strand, std::size_t i) {
        count += count <= kMostHandles && sight.area.contains(figure.toDocument(strand.joints[i].position()));
    });
    return count > kMostHandles;
}

void addParts(Furniture& furniture, const Figures& figures, const Sight& sight) {
    const bool showsAll = !isCrowded(figures, sight);
    for (const Figure& figure : figures) {
        if (showsAll && figure.path->bounds(figure.toDocument).intersects(sight.area))
            furniture.emplace_back(Trace{figure.path, figure.toDocument});
    }
    std::vector<Handle> handles;
    forEachJoint(figures, [&](const Figure& figure, const Strand& strand, std::size_t i) {
        const Joint& joint = strand.joints[i];
        const Point position = figure.toDocument(joint.position());
        if (showsAll) {
            forEachShownTangent(strand, i, [&](Side, Point end) {
                if (Rect::spanning(position, figure.toDocument(end)).intersects(sight.area))
                    addTangent(furniture, position, figure.toDocument(end));
            });
        }
        if ((showsAll || joint.isChosen) && handles.size() <= kMostHandles && sight.area.contains(position))
            handles.push_back(
                {position, false, strand.isSmooth(i) ? Handle::Form::Round : Handle::Form::Square, joint.isChosen});
    });
    if (handles.size() > kMostHandles)
        return;
    std::ranges::partition(handles, [](const Handle& handle) { return !handle.isChosen; });
    furniture.insert(furniture.end(), handles.begin(), handles.end());
}

void addTangent(Furniture& furniture, Point position, Point end) {
    furniture.emplace_back(Outline{{position, end}, false});
    furniture.emplace_back(Handle{end, false, Handle::Form::Dot});
}

} // namespace burin
