#include "render/pixel_story.h"

#include "scene/origin.h"

#include <QColor>

#include <ranges>

namespace burin {
namespace {

bool isObject(const scene::Item& item) {
    if (item.node == 0)
        return false;
    const Node& node = *nodeOf(item);
    return !scene::showsMembers(node) || node.style->blur.deviation != Vec2{} || node.style->shadow.color.alpha > 0;
}

using Keep = std::function<bool(const scene::ItemPtr& object, const Rect& bounds)>;

/// Those objects that are kept, each asked about from back to front, within the groups that hold them. Null for
/// none.
scene::ItemPtr pruned(const scene::ItemPtr& item, const Transform& toPixels, const Rect& area, const Keep& keep) {
    const Rect bounds = toPixels(item->bounds);
    if (!bounds.intersects(area))
        return nullptr;
    if (isObject(*item))
        return keep(item, bounds) ? item : nullptr;
    scene::Item copy = *item;
    std::vector<scene::ItemPtr>& children = std::get<scene::Group>(copy.content).children;
    const std::size_t count = children.size();
    for (scene::ItemPtr& child : children)
        child = pruned(child, toPixels * item->transform, area, keep);
    if (std::erase(children, nullptr) == count)
        return nullptr;
    // Nothing, so that a lone child fades within its group just as it did among the rest.
    if (count > 1 && children.size() == 1)
        children.push_back(scene::share({scene::Group{}}));
    return scene::share(std::move(copy));
}

/// With no erasing, which has no shape.
scene::ItemPtr unblended(const scene::ItemPtr& item) {
    scene::Item copy = *item;
    if (auto* group = std::get_if<scene::Group>(&copy.content)) {
        group->blend = BlendMode::Normal;
        if (!isObject(*item))
            std::ranges::transform(group->children, group->children.begin(), unblended);
    }
    return scene::share(std::move(copy));
}

} // namespace

Color PixelStoryteller::colorOf(const scene::ItemPtr& root, const View& view, QPoint pixel) {
    m_renderer.draw(root ? *root : scene::Item{scene::Group{}}, view, m_picture, {pixel, pixel});
    return Color::fromArgb(m_picture.pixelColor(pixel).rgba());
}

PixelStory PixelStoryteller::storyOf(const scene::ItemPtr& root, const View& view, QSize size, QPoint pixel,
                                     std::size_t most) {
    if (m_picture.size() != size)
        m_picture = QImage(size, QImage::Format_ARGB32_Premultiplied);
    if (m_picture.isNull())
        return {};
    // The pixel's whole tile, since what touches that can change how the pixel is rounded.
    const Rect area = Rect::at({1.0 * pixel.x(), 1.0 * pixel.y()}, {1, 1}).inflated(kInkMargin + kFilterMargin);
    const Rect tile = area.inflated(3);
    std::vector<scene::ItemPtr> candidates;
    const scene::ItemPtr near =
        pruned(root, view.transform, tile, [&](const scene::ItemPtr& object, const Rect& bounds) {
            if (bounds.intersects(area))
                candidates.push_back(object);
            return true;
        });
    const auto upTo = [&](const scene::ItemPtr& last) {
        bool hasPassed = false;
        return pruned(near, view.transform, tile, [&](const scene::ItemPtr& object, const Rect&) {
            return !std::exchange(hasPassed, hasPassed || object == last);
        });
    };
    // Blending by two zeros leaves white paper black just where the shape is.
    const View onWhite{.transform = view.transform,
                       .smoothing = {view.smoothing.method, view.smoothing.grid},
                       .paper = kWhite,
                       .threads = 1};
    const auto coverageOf = [&](const scene::ItemPtr& wanted) {
        const scene::ItemPtr alone =
            pruned(near, view.transform, area,
                   [&](const scene::ItemPtr& object, const Rect&) { return object == wanted; });
        scene::Group shape{.blend = BlendMode::Factors, .factors = {BlendFactor::Zero, BlendFactor::Zero}};
        if (alone)
            shape.children.push_back(unblended(alone));
        const Color left = colorOf(scene::share({std::move(shape)}), onWhite, pixel);
        return 1 - (left.red + left.green + left.blue) / (3 * 255.0);
    };

    PixelStory story{view.paper};
    for (const scene::ItemPtr& object : candidates | std::views::reverse) {
        const double coverage = coverageOf(object);
        if (coverage == 0)
            continue;
        const Color after = colorOf(story.steps.empty() ? near : upTo(object), view, pixel);
        if (story.steps.size() == most) {
            story.before = after;
            story.hasEarlier = true;
            break;
        }
        story.steps.push_back({std::static_pointer_cast<const Node>(object->source), coverage, after});
    }
    std::ranges::reverse(story.steps);
    return story;
}

} // namespace burin
