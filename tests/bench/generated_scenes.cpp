#include "bench/workload.h"
#include "text/face.h"

#include <random>
#include <ranges>

namespace burin::bench {
namespace {

using Items = std::vector<scene::ItemPtr>;

constexpr std::uint8_t kHalfTransparent = 128;
constexpr std::uint8_t kOpaque = 255;

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }
    Angle angle() { return {between(0, 360)}; }
    Point within(const Rect& area) { return {between(area.left, area.right), between(area.top, area.bottom)}; }

    /// A square that lies wholly in the frame.
    Rect square(double smallest, double largest) {
        const double side = between(smallest, largest);
        return Rect::at(within({0, 0, kFrame.right - side, kFrame.bottom - side}), {side, side});
    }

    Color color(std::uint8_t alpha) {
        Color color = Color::fromArgb(static_cast<std::uint32_t>(m_engine()));
        color.alpha = alpha;
        return color;
    }

private:
    std::mt19937 m_engine;
};

scene::ItemPtr filled(Shared<Path> path, scene::Paint paint) {
    return scene::share({scene::Shape{std::move(path), FillRule::NonZero, std::move(paint)}});
}

scene::ItemPtr stroked(Shared<Path> path, StrokeStyle style, Color color) {
    return scene::share({scene::Shape{std::move(path), std::move(style), color}});
}

scene::ItemPtr grouped(Items items, double opacity = 1) {
    return scene::share({scene::Group{std::move(items), opacity}});
}

Items repeated(int count, const std::function<scene::ItemPtr()>& make) {
    Items items(count);
    std::ranges::generate(items, make);
    return items;
}

/// Its corners go once round the middle of `box`, so it never crosses itself.
Path simpleTenGon(Dice& dice, const Rect& box) {
    std::array<Point, 10> corners;
    Angle angle = dice.angle();
    for (Point& corner : corners) {
        corner = box.center() + direction(angle) * (box.width() / 2 * dice.between(0.6, 1));
        angle = angle + Angle{36};
    }
    return Path::polyline(corners, true);
}

Path crossingTenGon(Dice& dice, const Rect& box) {
    std::array<Point, 10> corners;
    std::ranges::generate(corners, [&] { return dice.within(box); });
    return Path::polyline(corners, true);
}

auto tenGons(int count, double smallest, double largest, Path (*shape)(Dice&, const Rect&), std::uint8_t alpha) {
    return [=](Dice& dice) {
        return Workload{grouped(repeated(count, [&] {
            Path path = shape(dice, dice.square(smallest, largest));
            return filled(std::move(path), dice.color(alpha));
        }))};
    };
}

std::vector<ColorStop> stops(Dice& dice) {
    return {
        {0, dice.color(kHalfTransparent)}, {0.5, dice.color(kHalfTransparent)}, {1, dice.color(kHalfTransparent)}};
}

scene::Pattern linearGradient(Dice& dice, const Rect& box) {
    return {raster::Gradient{.from = box.topLeft(), .to = box.bottomRight(), .stops = stops(dice)}};
}

scene::Pattern radialGradient(Dice& dice, const Rect& box) {
    return {raster::Gradient{box.center(), box.center(), true, 0, box.width() / 2, stops(dice)}};
}

scene::Pattern tile(Dice& dice, const Rect&) {
    Pixmap pixels{8, 8, std::vector<Pixel>(64)};
    std::ranges::generate(pixels.pixels, [&] { return dice.color(kHalfTransparent).premultiplied(); });
    return {raster::Picture{std::make_shared<raster::Texture>(std::make_shared<Pixmap>(pixels)),
                            raster::Enlargement::Squares, true}};
}

auto largeTenGons(scene::Pattern (*paint)(Dice&, const Rect&)) {
    return [=](Dice& dice) {
        return Workload{grouped(repeated(1000, [&] {
            const Rect box = dice.square(256, 512);
            Path path = simpleTenGon(dice, box);
            return filled(std::move(path), paint(dice, box));
        }))};
    };
}

/// Opaque strokes from 1 to `widest` px wide. A dash pattern is given in widths.
auto strokes(int count, double widest, const StrokeStyle& style, Path (*shape)(Dice&)) {
    return [=](Dice& dice) {
        return Workload{grouped(repeated(count, [&] {
            StrokeStyle own = style;
            own.width = dice.between(1, widest);
            for (double& length : own.dash.lengths)
                length *= own.width;
            Path path = shape(dice);
            return stroked(std::move(path), own, dice.color(kOpaque));
        }))};
    };
}

Path line(Dice& dice) {
    const Rect box = dice.square(20, 200);
    const Vec2 half = direction(dice.angle()) * (box.width() / 2);
    return Path::polyline(std::array{box.center() - half, box.center() + half}, false);
}

Path twoCubics(Dice& dice) {
    const Rect box = dice.square(100, 300);
    std::array<Point, 7> points;
    std::ranges::generate(points, [&] { return dice.within(box); });
    Path path;
    path.moveTo(points[0]);
    path.cubicTo(points[1], points[2], points[3]);
    path.cubicTo(points[4], points[5], points[6]);
    return path;
}

Path arc(Dice& dice) {
    const Rect box = dice.square(16, 128);
    Path path;
    path.addArc({box.center(), box.size() / 2, dice.angle(), {dice.between(45, 360)}});
    return path;
}

Workload glyphs(Dice& dice) {
    constexpr int kLines = 77;
    constexpr int kLettersInLine = 260;
    QStringList lines(kLines);
    for (QString& text : lines) {
        for (int letter = 0; letter < kLettersInLine; ++letter) {
            text += QChar('a' + static_cast<int>(dice.between(0, 26)));
            if (dice.between(0, 7) < 1)
                text += u' ';
        }
    }

    const text::Span span{{"DejaVu Sans"}, 12};
    Lettering lettering{text::faceFor(span.typeface)->file(), span.size,
                        text::layOut(lines.join(u'\n'), span, {4, 12})};
    Items rows;
    for (text::Line& row : lettering.layout.lines) {
        // Cairo and Qt would move a baseline to a whole pixel anyway.
        for (text::Glyph& glyph : row.glyphs)
            glyph.placement.f = std::round(glyph.placement.f);
        rows.push_back(scene::share({scene::Glyphs{row.glyphs, kBlack}}));
    }
    return {grouped(std::move(rows)), std::move(lettering)};
}

Workload layers(Dice& dice) {
    return {grouped(repeated(8, [&] {
        return grouped({filled(Path::rectangle(Rect::of(kFrame)), dice.color(kOpaque)),
                        tenGons(4, 256, 512, simpleTenGon, kOpaque)(dice).root},
                       0.6);
    }))};
}

/// Cells on a shaken grid. Neighbours share every point of the border between them.
Workload map(Dice& dice) {
    constexpr int kColumns = 73;
    constexpr int kRows = 41;
    constexpr int kStepsInBorder = 8;
    constexpr double kCell = 26;

    struct Junction {
        Point at;
        std::vector<Point> toRight, toBelow; ///< With both ends.
    };
    std::vector grid(kRows + 1, std::vector<Junction>(kColumns + 1));
    const auto shaken = [&](Point point, double reach) { return dice.within(Rect::at(point, {}).inflated(reach)); };
    const auto border = [&](Point from, Point to) {
        std::vector points{from};
        for (int step = 1; step < kStepsInBorder; ++step)
            points.push_back(shaken(lerp(from, to, 1.0 * step / kStepsInBorder), 1.2));
        points.push_back(to);
        return points;
    };
    for (int y = 0; y <= kRows; ++y) {
        for (int x = 0; x <= kColumns; ++x) {
            const Point at = grid[y][x].at = shaken({11 + x * kCell, 7 + y * kCell}, 6);
            if (x > 0)
                grid[y][x - 1].toRight = border(grid[y][x - 1].at, at);
            if (y > 0)
                grid[y - 1][x].toBelow = border(grid[y - 1][x].at, at);
        }
    }

    Items items;
    for (int y = 0; y < kRows; ++y) {
        for (int x = 0; x < kColumns; ++x) {
            std::vector<Point> points;
            const auto follow = [&](auto&& side) { points.insert(points.end(), side.begin(), side.end() - 1); };
            follow(grid[y][x].toRight);
            follow(grid[y][x + 1].toBelow);
            follow(grid[y + 1][x].toRight | std::views::reverse);
            follow(grid[y][x].toBelow | std::views::reverse);
            const Shared<Path> cell = Path::polyline(points, true);
            items.push_back(filled(cell, dice.color(kOpaque)));
            items.push_back(stroked(cell, {.width = 0.75}, kBlack));
        }
    }
    return {grouped(std::move(items))};
}

} // namespace

std::vector<Scene> generatedScenes(unsigned seed) {
    const auto seeded = [seed](const auto& make) {
        return [=] {
            Dice dice(seed);
            return make(dice);
        };
    };
    return {
        {"10k small ten-gons, translucent", seeded(tenGons(10'000, 16, 64, simpleTenGon, kHalfTransparent))},
        {"10k small ten-gons, self-crossing", seeded(tenGons(10'000, 16, 64, crossingTenGon, kHalfTransparent))},
        {"1k large ten-gons, translucent", seeded(tenGons(1000, 256, 512, simpleTenGon, kHalfTransparent))},
        {"1k large ten-gons, opaque", seeded(tenGons(1000, 256, 512, simpleTenGon, kOpaque))},
        {"1k large ten-gons, linear gradient", seeded(largeTenGons(linearGradient))},
        {"1k large ten-gons, radial gradient", seeded(largeTenGons(radialGradient))},
        {"1k large ten-gons, 8×8 pattern", seeded(largeTenGons(tile))},
        {"10k lines, round caps", seeded(strokes(10'000, 8, {.cap = Cap::Round}, line))},
        {"2k dashed cubics", seeded(strokes(2000, 4, {.dash = {{4, 2}}}, twoCubics))},
        {"5k stroked arcs", seeded(strokes(5000, 4, {}, arc))},
        {"20k glyphs of 12 px", seeded(glyphs)},
        {"8 full layers at 60%", seeded(layers)},
        {"map of 3k cells", seeded(map)},
    };
}

} // namespace burin::bench
