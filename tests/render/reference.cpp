#include "render/reference.h"

#include "scene/outline.h"

#include <numeric>

namespace burin::test {
namespace {

constexpr int kAcross = 16;
constexpr int kLines = 256;

using Rgba = std::array<double, 4>; ///< Premultiplied, in the order of a Pixel's bytes.
using Line = std::vector<Rgba>;

/// A scene with its outlines made once.
struct Prepared {
    Polygons outline; ///< Of a shape, or a group's clip.
    FillRule rule = FillRule::NonZero;
    bool hasOutline = false;
    bool isInverted = false;
    std::optional<Pixel> color;
    double opacity = 1;
    std::vector<Prepared> children;
};

Prepared prepare(const scene::Item& item, const Transform& parentToPixels) {
    const Transform toPixels = parentToPixels * item.transform;
    const Precision precision{0.001};
    scene::Outliner outliner;
    Prepared result;
    if (const auto* shape = std::get_if<scene::Shape>(&item.content)) {
        result = {outliner.outline(*shape, toPixels, precision), shape->rule(), true, false,
                  std::get<Color>(shape->paint).premultiplied()};
    } else {
        const auto& group = std::get<scene::Group>(item.content);
        if (group.clip)
            result = {outliner.outline(*group.clip->path, toPixels, precision), group.clip->rule, true,
                      group.clip->isInverted};
        result.opacity = group.opacity;
        for (const scene::ItemPtr& child : group.children)
            result.children.push_back(prepare(*child, toPixels));
    }
    return result;
}

/// The winding at the points (offset + i) / kAcross of the line at `y`.
std::vector<int> windings(const Polygons& outline, double y, double offset, std::size_t count) {
    std::vector<int> steps(count + 1);
    outline.forEachContour([&](std::span<const Point> contour) {
        Point a = contour.back();
        for (const Point b : contour) {
            if ((a.y > y) != (b.y > y)) {
                const double x = (a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)) * kAcross - offset;
                steps[static_cast<std::size_t>(std::clamp(std::ceil(x), 0.0, static_cast<double>(count)))] +=
                    b.y > a.y ? 1 : -1;
            }
            a = b;
        }
    });
    std::partial_sum(steps.begin(), steps.end(), steps.begin());
    return steps;
}

void draw(const Prepared& item, double y, double offset, Line& line) {
    Line group(item.color ? 0 : line.size());
    for (const Prepared& child : item.children)
        draw(child, y, offset, group);
    Rgba color{};
    for (int c = 0; c < 4; ++c)
        color[c] = (item.color.value_or(0) >> 8 * c & 255) / 255.0;
    const std::vector<int> winding = windings(item.outline, y, offset, line.size());
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (item.hasOutline &&
            ((item.rule == FillRule::EvenOdd ? winding[i] % 2 : winding[i]) == 0) != item.isInverted)
            continue;
        const Rgba& source = item.color ? color : group[i];
        for (int c = 0; c < 4; ++c)
            line[i][c] = source[c] * item.opacity + line[i][c] * (1 - source[3] * item.opacity);
    }
}

} // namespace

QImage referencePicture(const scene::Item& root, QSize size) {
    const Prepared prepared = prepare(root, {});
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        std::vector<double> sums(4 * size.width());
        for (int row = 0; row < kLines; ++row) {
            Line line(size.width() * kAcross);
            draw(prepared, y + (row + 0.5) / kLines, std::fmod(row * std::numbers::phi, 1), line);
            for (std::size_t i = 0; i < 4 * line.size(); ++i)
                sums[i / 4 / kAcross * 4 + i % 4] += line[i / 4][i % 4];
        }
        std::ranges::transform(sums, image.scanLine(y), [](double sum) {
            return static_cast<uchar>(std::lround(sum * 255 / (kAcross * kLines)));
        });
    }
    return image;
}

int largestDifference(const QImage& a, const QImage& b) {
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

} // namespace burin::test
