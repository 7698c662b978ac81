#pragma once

// Short ways to write scenes.

#include "render/renderer.h"
#include "support/random.h"

namespace burin::test {

inline scene::ItemPtr filled(Path path, const scene::Paint& paint = kBlack, FillRule rule = FillRule::NonZero) {
    return scene::share({scene::Shape{std::move(path), rule, paint}});
}

inline scene::ItemPtr stroked(Path path, StrokeStyle style, const scene::Paint& paint = kBlack) {
    return scene::share({scene::Shape{std::move(path), std::move(style), paint}});
}

inline scene::ItemPtr grouped(std::vector<scene::ItemPtr> children, double opacity = 1,
                              std::optional<Clip> clip = {}) {
    return scene::share({scene::Group{std::move(children), opacity, std::move(clip)}});
}

inline QImage picture(const scene::ItemPtr& root, QSize size, const View& view = {}) {
    return render(*root, view, size).value_or(QImage());
}

/// Fills, strokes, and groups with opacities and clips, about `area`.
inline scene::ItemPtr randomScene(Random& random, const Rect& area, int count, int depth = 2) {
    std::vector<scene::ItemPtr> items;
    for (int i = 0; i < count; ++i) {
        const Rect box = Rect::at(random.point(area), {}).inflated(random.number(2, area.width() / 2));
        const Path path = random.path(2 + random.below(3), box);
        const auto rule = static_cast<FillRule>(random.below(2));
        switch (random.below(depth > 0 ? 6 : 4)) {
        case 0: items.push_back(stroked(path, {random.number(0.3, 6), Cap::Round}, random.color())); break;
        case 4: items.push_back(grouped({randomScene(random, box, 2, depth - 1), filled(path)}, 0.6)); break;
        case 5:
            items.push_back(
                grouped({randomScene(random, box, 3, depth - 1)}, 1, Clip{path, rule, random.below(3) == 0}));
            break;
        default: items.push_back(filled(path, random.color(), rule)); break;
        }
    }
    return grouped(std::move(items));
}

} // namespace burin::test
