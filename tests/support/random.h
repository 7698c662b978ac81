#pragma once

#include "geometry/path.h"

#include <random>

namespace burin::test {

/// Seeded values for property tests.
class Random {
public:
    explicit Random(unsigned seed) : m_engine(seed) {}

    double number(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }
    int below(int end) { return std::uniform_int_distribution(0, end - 1)(m_engine); }
    Point point(const Rect& box) { return {number(box.left, box.right), number(box.top, box.bottom)}; }

    std::vector<Point> points(int count, const Rect& box) {
        std::vector<Point> all(count);
        std::ranges::generate(all, [&] { return point(box); });
        return all;
    }

    Color color() { return Color::fromArgb(static_cast<std::uint32_t>(m_engine()) | (below(2) ? 0xff000000 : 0)); }

    /// One open subpath of every kind of segment.
    Path path(int segments, const Rect& box) {
        Path path;
        path.moveTo(point(box));
        for (int i = 0; i < segments; ++i) {
            const auto p = points(3, box);
            switch (below(3)) {
            case 0: path.lineTo(p[0]); break;
            case 1: path.conicTo(p[0], p[1], below(2) ? 1 : number(0.7, 1)); break;
            default: path.cubicTo(p[0], p[1], p[2]); break;
            }
        }
        return path;
    }

private:
    std::mt19937 m_engine;
};

} // namespace burin::test
