#include "geometry/path.h"

namespace burin {

Path Path::polyline(std::span<const Point> points, bool closed) {
    Path path;
    if (points.empty())
        return path;
    path.m_points.assign(points.begin(), points.end());
    path.m_verbs.reserve(points.size() + 1);
    path.m_verbs.assign(points.size(), Verb::Line);
    path.m_verbs.front() = Verb::Move;
    if (closed)
        path.close();
    return path;
}

Path Path::rectangle(const Rect& rect, Vec2 cornerRadii) {
    const double rx = std::min(cornerRadii.x, rect.width() / 2);
    const double ry = std::min(cornerRadii.y, rect.height() / 2);
    const auto corners = rect.corners();
    if (rx <= 0 || ry <= 0)
        return polyline(corners, true);

    const std::array<Vec2, 4> leaving{{{rx, 0}, {0, ry}, {-rx, 0}, {0, -ry}}};
    Path path;
    path.moveTo(corners[0] + leaving[0]);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        if (const Point straightEnd = corners[next] - leaving[side]; straightEnd != path.currentPoint())
            path.lineTo(straightEnd);
        path.conicTo(corners[next], corners[next] + leaving[next], std::sqrt(0.5));
    }
    path.close();
    return path;
}

Path Path::ellipse(Point center, Vec2 radii) {
    Path path;
    path.m_verbs.reserve(6);
    path.m_points.reserve(9);
    path.m_weights.reserve(4);
    path.addArc({center, radii, {}, {360}});
    path.close();
    return path;
}

void Path::moveTo(Point to) {
    m_subpathStart = m_points.size();
    m_verbs.push_back(Verb::Move);
    m_points.push_back(to);
}

void Path::lineTo(Point to) {
    beginSegment(Verb::Line);
    m_points.push_back(to);
}

void Path::conicTo(Point control, Point to, double weight) {
    beginSegment(Verb::Conic);
    m_points.insert(m_points.end(), {control, to});
    m_weights.push_back(weight);
}

void Path::cubicTo(Point first, Point second, Point to) {
    beginSegment(Verb::Cubic);
    m_points.insert(m_points.end(), {first, second, to});
}

void Path::arcTo(Vec2 radii, Angle tilt, bool large, bool clockwise, Point to) {
    if (const auto arc = Arc::between(currentPoint(), to, radii, tilt, large, clockwise))
        followArc(*arc, to);
    else if (to != currentPoint())
        lineTo(to);
}

void Path::addArc(const Arc& arc) {
    moveTo(arc.pointAt(arc.start));
    followArc(arc, arc.pointAt(arc.start + arc.sweep));
}

void Path::add(const Segment& segment) {
    const auto& p = segment.points;
    switch (segment.kind) {
    case Segment::Kind::Line: lineTo(p[1]); break;
    case Segment::Kind::Conic: conicTo(p[1], p[2], segment.weight); break;
    case Segment::Kind::Cubic: cubicTo(p[1], p[2], p[3]); break;
    }
}

void Path::add(const Path& other, const Transform& transform) {
    if (other.isEmpty())
        return;
    m_subpathStart = m_points.size() + other.m_subpathStart;
    m_verbs.append_range(other.m_verbs);
    m_weights.append_range(other.m_weights);
    std::ranges::transform(other.m_points, std::back_inserter(m_points), transform);
}

void Path::close() {
    if (!isEmpty() && m_verbs.back() != Verb::Close)
        m_verbs.push_back(Verb::Close);
}

Point Path::currentPoint() const {
    if (isEmpty())
        return {};
    return m_verbs.back() == Verb::Close ? m_points[m_subpathStart] : m_points.back();
}

Rect Path::bounds(const Transform& transform) const {
    Rect box;
    walk([&](Point start) { box = box.united(transform(start)); },
         [&](Segment segment) {
             std::ranges::transform(segment.hull(), segment.points.begin(), transform);
             box = box.united(segment.bounds());
         },
         [](bool) {});
    return box;
}

Path Path::transformed(const Transform& transform) const {
    Path path;
    path.add(*this, transform);
    return path;
}

Path Path::reversed() const {
    Path path;
    path.m_points.assign(m_points.rbegin(), m_points.rend());
    path.m_weights.assign(m_weights.rbegin(), m_weights.rend());
    std::size_t points = 0;
    for (auto last = m_verbs.rbegin(); last != m_verbs.rend();) {
        const bool closed = *last == Verb::Close;
        const auto move = std::find(last, m_verbs.rend(), Verb::Move);
        path.m_subpathStart = points++;
        path.m_verbs.push_back(Verb::Move);
        for (last += closed ? 1 : 0; last != move; ++last)
            points += static_cast<std::size_t>(path.m_verbs.emplace_back(*last));
        if (closed)
            path.close();
        ++last;
    }
    return path;
}

std::vector<bool> Path::closures() const {
    std::vector<bool> all;
    walk([](Point) {}, [](const Segment&) {}, [&](bool closed) { all.push_back(closed); });
    return all;
}

void Path::beginSegment(Verb verb) {
    if (isEmpty() || m_verbs.back() == Verb::Close)
        moveTo(currentPoint());
    m_verbs.push_back(verb);
}

void Path::followArc(const Arc& arc, Point to) {
    const double quarters = std::ceil(std::abs(arc.sweep.degrees) / 90 - 1e-9);
    const int count = quarters > 1 ? static_cast<int>(std::min(quarters, 4.0)) : 1;
    const Angle step = arc.sweep * (1.0 / count);
    const Vec2 half = direction(step * 0.5);
    const Transform frame = arc.frame();
    for (int i = 1; i <= count; ++i) {
        // Working from the current point keeps a short arc of a huge ellipse precise.
        const Vec2 tangent = frame(perpendicular(direction(arc.start + step * (i - 1))));
        const Point end = i == count ? to : frame(Point{} + direction(arc.start + step * i));
        conicTo(currentPoint() + tangent * (half.y / half.x), end, half.x);
    }
}

} // namespace burin
