#include "geometry/arrowheads.h"

namespace burin {
namespace {

constexpr double kSpread = 0.375; ///< A triangle's half width over its length.

/// With its tip at the origin, pointing along +x.
struct Head {
    Path outline;
    double depth;   ///< How far back the shaft should meet its axis.
    double setback; ///< How far back the shaft stops.
};

Path polygon(std::initializer_list<Point> corners) { return Path::polyline(corners, true); }

/// Leaves a border of `width` round a hole, in a head whose sides all lie `inradius` from (-center, 0).
Head hollowed(Head head, double center, double inradius, double width) {
    if (const double scale = 1 - width / inradius; scale > 0)
        head.outline.add(head.outline.transformed(Transform::scaling(scale, -scale).about({-center, 0})));
    return head;
}

Head headOf(ArrowShape shape, double size, double width) {
    const double half = size * kSpread;
    const double slant = length({1, kSpread});
    const double radius = width / 2;
    const double overlap = width / 8; // So that shaft and head cannot part at any rounding.
    Head triangle{polygon({{0, 0}, {-size, half}, {-size, -half}}), size, size - overlap};
    const auto diamond = [&] {
        const Path outline = polygon({{0, 0}, {-size * 2 / 3, half}, {-size * 4 / 3, 0}, {-size * 2 / 3, -half}});
        return Head{outline, size * 4 / 3, size * 4 / 3 - radius * (size * 2 / 3) / half};
    };
    const auto dot = [&] {
        return Head{Path::ellipse({-half, 0}, {half, half}), 2 * half,
                    half + std::sqrt(half * half - radius * radius)};
    };
    switch (shape) {
    case ArrowShape::Open: {
        const Vec2 across = Vec2{-kSpread, -1} * (width / slant);
        const Point arm = Point{-size, half} + across;
        const double notch = width * slant / kSpread;
        return {polygon({{0, 0}, {-size, half}, arm, {-notch, 0}, {arm.x, -arm.y}, {-size, -half}}), size / 2,
                radius / kSpread + radius * 1.5};
    }
    case ArrowShape::Stealth:
        return {polygon({{0, 0}, {-size, half}, {-0.75 * size, 0}, {-size, -half}}), 0.75 * size,
                0.75 * size - overlap};
    case ArrowShape::Half:
        return {polygon({{0, 0}, {-radius / kSpread, radius}, {-size, radius}, {-size, -half * 1.25}}), size,
                size - overlap};
    case ArrowShape::HollowTriangle: {
        const double inradius = half / (kSpread + slant);
        return hollowed(triangle, size - inradius, inradius, width);
    }
    case ArrowShape::Diamond: return diamond();
    case ArrowShape::HollowDiamond:
        return hollowed(diamond(), size * 2 / 3, half / length({1, kSpread * 1.5}), width);
    case ArrowShape::Dot: return dot();
    case ArrowShape::Ring: return hollowed(dot(), half, half, width);
    case ArrowShape::Square: return {Path::rectangle({-2 * half, -half, 0, half}), 2 * half, 2 * half - overlap};
    case ArrowShape::Bar: return {Path::rectangle({-width, -size / 2, 0, size / 2}), width, width - overlap};
    case ArrowShape::None:
    case ArrowShape::Triangle: break;
    }
    return triangle;
}

/// The first t at which `segment` lies `radius` from `center`.
std::optional<double> leaves(const Segment& segment, Point center, double radius) {
    constexpr int kProbes = 16;
    const auto isOutside = [&](double t) { return distance(segment.at(t), center) >= radius; };
    for (int probe = 1; probe <= kProbes; ++probe) {
        double t = 1.0 * probe / kProbes;
        if (!isOutside(t))
            continue;
        for (int halving = 1; halving <= 48; ++halving) {
            if (const double earlier = t - std::ldexp(1.0 / kProbes, -halving); isOutside(earlier))
                t = earlier;
        }
        return t;
    }
    return std::nullopt;
}

/// `path` from where its first subpath gets `radius` from its start, and that point: or without that subpath,
/// and its farthest point.
std::pair<Path, Point> shortened(const Path& path, double radius) {
    const Point tip = path.points().front();
    Path rest;
    Point cut = tip;
    bool isCutting = true;
    path.walk([&](Point start) { isCutting ? void() : rest.moveTo(start); },
              [&](const Segment& segment) {
                  if (!isCutting) {
                      rest.add(segment);
                  } else if (const auto t = leaves(segment, tip, radius)) {
                      cut = segment.at(*t);
                      rest.moveTo(cut);
                      rest.add(segment.split(*t).second);
                      isCutting = false;
                  } else if (distance(tip, segment.end()) > distance(tip, cut)) {
                      cut = segment.end();
                  }
              },
              [&](bool closed) {
                  isCutting = false;
                  closed ? rest.close() : void();
              });
    return {std::move(rest), cut};
}

/// Adds a head at the start of `whole`, and returns `shaft` without what the head replaces.
Path addHead(const Path& whole, Path shaft, const Arrowhead& arrowhead, double width, Path& heads) {
    if (arrowhead.shape == ArrowShape::None || whole.isEmpty() || whole.closures().front())
        return shaft;
    const Head head = headOf(arrowhead.shape, lengthOf(arrowhead, width), width);
    const Point tip = whole.points().front();
    const Vec2 heading = normalized(tip - shortened(whole, head.depth).second);
    if (heading == Vec2{})
        return shaft;
    heads.add(head.outline, {heading.x, heading.y, -heading.y, heading.x, tip.x, tip.y});
    return shaft.isEmpty() ? shaft : shortened(shaft, head.setback).first;
}

} // namespace

double lengthOf(const Arrowhead& head, double width) {
    return head.shape == ArrowShape::None ? 0 : std::max(3 * width, head.size * (head.inWidths ? width : 1));
}

Arrow withArrowheads(const Path& path, const StrokeStyle& style) {
    Arrow arrow;
    arrow.shaft = addHead(path, path, style.startArrow, style.width, arrow.heads);
    arrow.shaft =
        addHead(path.reversed(), arrow.shaft.reversed(), style.endArrow, style.width, arrow.heads).reversed();
    return arrow;
}

} // namespace burin
