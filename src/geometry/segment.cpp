#include "geometry/segment.h"

namespace burin {
namespace {

/// Calls `use` with each t in (0, 1) at which the quadratic with Bernstein coefficients a, b, c is zero.
void forEachRoot(double a, double b, double c, auto use) {
    const double discriminant = b * b - a * c;
    if (discriminant < 0)
        return;
    const double q = (a - b) + std::copysign(std::sqrt(discriminant), a - b);
    for (const double t : {q / (a - 2 * b + c), a / q}) {
        if (t > 0 && t < 1)
            use(t);
    }
}

/// Three-point Gauss-Legendre quadrature of the speed.
double roughLength(const Segment& curve, double from, double to) {
    const double middle = (from + to) / 2;
    const double offset = (to - from) * std::sqrt(0.15);
    const auto speed = [&](double t) { return length(curve.velocity(t)); };
    return (to - from) * (8 * speed(middle) + 5 * (speed(middle - offset) + speed(middle + offset))) / 18;
}

double refinedLength(const Segment& curve, double from, double to, double estimate, int depth) {
    const double middle = (from + to) / 2;
    const double first = roughLength(curve, from, middle);
    const double second = roughLength(curve, middle, to);
    if (depth == 0 || !(std::abs(first + second - estimate) > 1e-6 * estimate))
        return first + second;
    return refinedLength(curve, from, middle, first, depth - 1) +
           refinedLength(curve, middle, to, second, depth - 1);
}

} // namespace

Point Segment::at(double t) const {
    const auto& p = points;
    const double s = 1 - t;
    switch (kind) {
    case Kind::Line: return lerp(p[0], p[1], t);
    case Kind::Conic: {
        const double pull = 2 * s * t * weight;
        return p[0] + ((p[1] - p[0]) * pull + (p[2] - p[0]) * (t * t)) / (s * s + pull + t * t);
    }
    case Kind::Cubic: break;
    }
    return p[0] + (p[1] - p[0]) * (3 * s * s * t) + (p[2] - p[0]) * (3 * s * t * t) + (p[3] - p[0]) * (t * t * t);
}

Vec2 Segment::velocity(double t) const {
    if (kind == Kind::Line)
        return points[1] - points[0];
    const double s = 1 - t;
    const auto [a, b, c] = hodograph();
    const Vec2 tangent = a * (s * s) + b * (2 * s * t) + c * (t * t);
    const double denominator = s * s + 2 * s * t * weight + t * t;
    return tangent * (kind == Kind::Cubic ? 3 : 2 / (denominator * denominator));
}

std::array<Vec2, 3> Segment::hodograph() const {
    const auto& p = points;
    if (kind == Kind::Conic)
        return {(p[1] - p[0]) * weight, (p[2] - p[0]) / 2, (p[2] - p[1]) * weight};
    return {p[1] - p[0], p[2] - p[1], p[3] - p[2]};
}

Vec2 Segment::startDirection() const {
    const auto all = hull();
    const auto other = std::ranges::find_if(all, [&](Point p) { return p != start(); });
    return other == all.end() ? Vec2{} : normalized(*other - start());
}

Vec2 Segment::endDirection() const {
    Segment reversed = *this;
    std::ranges::reverse_copy(hull(), reversed.points.begin());
    return -reversed.startDirection();
}

std::pair<Segment, Segment> Segment::split(double t) const {
    const auto& p = points;
    const Point cut = at(t);
    if (kind == Kind::Line)
        return {{kind, {p[0], cut}}, {kind, {cut, p[1]}}};
    if (kind == Kind::Conic) {
        const double first = 1 - t + t * weight;
        const double second = (1 - t) * weight + t;
        const double norm = std::sqrt((1 - t) * first + t * second);
        return {{kind, {p[0], lerp(p[0], p[1], t * weight / first), cut}, first / norm},
                {kind, {cut, lerp(p[1], p[2], t / second), p[2]}, second / norm}};
    }
    const Point first = lerp(p[0], p[1], t);
    const Point between = lerp(p[1], p[2], t);
    const Point last = lerp(p[2], p[3], t);
    return {{kind, {p[0], first, lerp(first, between, t), cut}}, {kind, {cut, lerp(between, last, t), last, p[3]}}};
}

Rect Segment::bounds() const {
    Rect box = Rect::spanning(start(), end());
    if (kind == Kind::Line || box.contains(hullBounds()))
        return box;
    const auto [a, b, c] = hodograph();
    const auto include = [&](double t) { box = box.united(at(t)); };
    forEachRoot(a.x, b.x, c.x, include);
    forEachRoot(a.y, b.y, c.y, include);
    return box;
}

double Segment::length() const {
    return kind == Kind::Line ? distance(start(), end()) : refinedLength(*this, 0, 1, roughLength(*this, 0, 1), 12);
}

} // namespace burin
