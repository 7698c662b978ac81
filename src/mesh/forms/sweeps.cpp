#include "mesh/forms/sweeps.h"

namespace burin::mesh {
namespace {

struct ChordEnd {
    Point point;
    Vec2 normal;
    double along = 0; ///< From the start of the strand.
};

using Chord = std::array<ChordEnd, 2>;

std::vector<Chord> chordsOf(const Strand& strand, Angle crease) {
    constexpr double kRounding = 1e-6;
    const double leastCosine = direction(crease).x - kRounding;
    const double leastHalfCosine = direction(crease * 0.5).x - kRounding;
    const auto wayOf = [&](std::size_t chord) { return normalized(strand[chord + 1].point - strand[chord].point); };
    std::vector<Chord> chords;
    double along = 0;
    for (std::size_t i = 0; i < strand.chords(); ++i) {
        const Vec2 way = wayOf(i);
        const auto normalOf = [&](Vec2 heading) {
            return -perpendicular(heading != Vec2{} && dot(heading, way) >= leastHalfCosine ? heading : way);
        };
        const ChordEnd from{strand[i].point, normalOf(strand[i].departure), along};
        along += distance(strand[i].point, strand[i + 1].point);
        chords.push_back({from, {strand[i + 1].point, normalOf(strand[i + 1].arrival), along}});
    }
    for (std::size_t i = 0; i + 1 < chords.size() + (strand.isClosed ? 1 : 0); ++i) {
        Vec2& before = chords[i][1].normal;
        Vec2& after = chords[(i + 1) % chords.size()][0].normal;
        if (dot(wayOf(i), wayOf(i + 1)) >= leastCosine)
            before = after = normalized(before + after);
    }
    return chords;
}

Point uvOn(const Rect& frame, Point point) {
    return {(point.x - frame.left) / frame.width(), (frame.bottom - point.y) / frame.height()};
}

/// On the very border of a texture, which repeats, a whole face would be mixed with the opposite border.
double inset(double coordinate) { return std::clamp(coordinate, 0.02, 0.98); }

class Builder {
public:
    explicit Builder(bool keepsNormals) : m_keepsNormals(keepsNormals) {}

    std::uint32_t vertex(Vec3 position, Point uv, Vec3 normal) {
        m_surface.positions.push_back(narrowed(position));
        m_surface.uvs.push_back({static_cast<float>(uv.x), static_cast<float>(uv.y)});
        m_surface.normals.push_back(narrowed(normal));
        return static_cast<std::uint32_t>(m_surface.positions.size() - 1);
    }

    void face(std::span<const std::uint32_t> vertices) {
        if (vertices.size() < 3)
            return;
        for (const std::uint32_t vertex : vertices)
            m_surface.corners.push_back({vertex, vertex, m_keepsNormals ? vertex : Polyhedron::kNone});
        m_surface.faces.push_back({static_cast<std::uint32_t>(m_surface.corners.size())});
    }

    /// One face for all the closed strands, each tied to the first by a bridge. `place` maps a point of them.
    void cap(const Profile& profile, const Rect& frame, Vec3 normal, bool isBack, auto place) {
        std::vector<std::uint32_t> ring;
        for (const Strand& strand : profile) {
            if (!strand.isClosed)
                continue;
            const std::size_t first = ring.size();
            for (const Knot& knot : strand.knots)
                ring.push_back(vertex(place(knot.point), uvOn(frame, knot.point), normal));
            ring.insert(ring.end(), {ring[first], ring[0]});
        }
        if (isBack)
            std::ranges::reverse(ring);
        face(ring);
    }

    Polyhedron surface() && { return std::move(m_surface); }

private:
    Polyhedron m_surface;
    bool m_keepsNormals;
};

class Lathe {
public:
    Lathe(Angle sweep, int facets, const Finishing& finishing)
        : m_sweep(sweep), m_steps(std::max(1, static_cast<int>(std::ceil(facets * sweep.degrees / 360 - 1e-9)))),
          m_finishing(finishing), m_builder(sweep.degrees / m_steps <= finishing.crease.degrees) {
        for (int half = 0; half <= 2 * m_steps; ++half)
            m_ways.push_back(direction(Angle{isFull() ? 90.0 : 0.0} + sweep * (half / (2.0 * m_steps))));
    }

    Polyhedron turn(const Profile& profile) && {
        for (const Strand& strand : profile) {
            const std::vector<Chord> chords = chordsOf(strand, m_finishing.crease);
            for (const Chord& chord : chords)
                addBand(chord, chords.back()[1].along);
        }
        if (!isFull()) {
            const Vec2 last = m_ways.back();
            m_builder.cap(profile, m_finishing.frame, {0, 0, 1}, false,
                          [&](Point p) { return turned(p - Point{}, 0); });
            m_builder.cap(profile, m_finishing.frame, {-last.y, 0, -last.x}, true,
                          [&](Point p) { return turned(p - Point{}, 2 * m_steps); });
        }
        return std::move(m_builder).surface();
    }

private:
    bool isFull() const { return m_sweep.degrees >= 360; }

    /// By that many half steps.
    Vec3 turned(Vec2 v, int halves) const { return {v.x * m_ways[halves].x, v.y, -v.x * m_ways[halves].y}; }

    void addBand(const Chord& chord, double strandLength) {
        const auto& [from, to] = chord;
        if (from.point.x <= 0 && to.point.x <= 0)
            return;
        const bool isLevel = from.point.y == to.point.y;
        const auto rowOf = [&](const ChordEnd& end) {
            const Rect& frame = m_finishing.frame;
            const double v =
                m_finishing.wrap == Wrap::Unrolled ? 1 - end.along / strandLength : uvOn(frame, end.point).y;
            std::vector<std::uint32_t> row;
            for (int step = 0; step <= m_steps; ++step) {
                // On the axis, each facet has a point of its own.
                const int halves = end.point.x <= 0 ? std::min(2 * step + 1, 2 * m_steps) : 2 * step;
                const Vec3 position = turned({std::max(end.point.x, 0.0), end.point.y}, halves);
                const Point uv = isLevel ? Point{0.5, 0.5} + Vec2{position.x, position.z} / (2 * frame.right)
                                         : Point{halves / (2.0 * m_steps), v};
                row.push_back(m_builder.vertex(position, uv, turned(end.normal, halves)));
            }
            return row;
        };
        std::vector<std::uint32_t> a = rowOf(from);
        const std::vector<std::uint32_t> b = rowOf(to);
        if (isLevel) {
            a.insert(a.end(), b.rbegin(), b.rend());
            m_builder.face(a);
            return;
        }
        for (int step = 0; step < m_steps; ++step) {
            if (to.point.x <= 0)
                m_builder.face(std::array{a[step], a[step + 1], b[step]});
            else if (from.point.x <= 0)
                m_builder.face(std::array{a[step], b[step + 1], b[step]});
            else
                m_builder.face(std::array{a[step], a[step + 1], b[step + 1], b[step]});
        }
    }

    Angle m_sweep;
    int m_steps;
    Finishing m_finishing;
    Builder m_builder;
    std::vector<Vec2> m_ways; ///< At each half step.
};

} // namespace

Polyhedron extruded(const Profile& profile, double depth, const Finishing& finishing) {
    const Rect& frame = finishing.frame;
    const double front = depth / 2;
    Builder builder(finishing.crease.degrees < 90);
    builder.cap(profile, frame, {0, 0, 1}, false, [&](Point p) { return Vec3{p.x, p.y, front}; });
    if (depth <= 0)
        return std::move(builder).surface();
    builder.cap(profile, frame, {0, 0, -1}, true, [&](Point p) { return Vec3{p.x, p.y, -front}; });
    const auto vertex = [&](const ChordEnd& end, double z) {
        const Point through = uvOn(frame, end.point);
        const Point uv = finishing.wrap == Wrap::Unrolled
                             ? Point{end.along / frame.width(), (front - z) / frame.height()}
                             : Point{inset(through.x), inset(through.y)};
        return builder.vertex({end.point.x, end.point.y, z}, uv, {end.normal.x, end.normal.y, 0});
    };
    for (const Strand& strand : profile) {
        for (const auto& [from, to] : chordsOf(strand, finishing.crease))
            builder.face(
                std::array{vertex(from, front), vertex(from, -front), vertex(to, -front), vertex(to, front)});
    }
    return std::move(builder).surface();
}

Polyhedron revolved(const Profile& profile, Angle sweep, int facets, const Finishing& finishing) {
    return Lathe(sweep, facets, finishing).turn(profile);
}

} // namespace burin::mesh
