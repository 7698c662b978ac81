#include "render/drafts.h"

#include "render/damaged_areas.h"
#include "render/image_rows.h"

namespace burin {
namespace {

constexpr int kCrowd = 10'000;
constexpr int kCell = 32;
/// How many times the difference of two pictures may be enlarged before its rounding shows.
constexpr double kMostGain = 6;

QImage copyOf(const QImage& picture) {
    QImage copy = picture.copy();
    if (copy.isNull())
        throw std::bad_alloc();
    return copy;
}

const Pixel* pixelAt(const QImage& image, int x, int y) {
    return reinterpret_cast<const Pixel*>(image.constScanLine(y)) + x;
}

std::span<Pixel> rowOf(QImage& image, const QRect& area, int y) {
    return {burin::rowOf(image, y) + area.left(), static_cast<std::size_t>(area.width())};
}

scene::ItemPtr gathered(std::vector<scene::ItemPtr> items) {
    return scene::share({scene::Group{std::move(items)}});
}

View withoutPaper(View view) {
    view.paper = kTransparent;
    view.paperArea.reset();
    return view;
}

void layOver(const Pixel* front, std::span<Pixel> back) {
    constexpr Pixel kEven = 0x00ff00ff;
    for (Pixel& pixel : back) {
        const Pixel passed = 256 - (*front >> 24);
        pixel = *front++ + ((pixel & kEven) * passed >> 8 & kEven) + ((pixel >> 8 & kEven) * passed & ~kEven);
    }
}

/// Goes `share` of the way from one row to another, which may be past it.
void mix(const Pixel* from, const Pixel* to, double share, std::span<Pixel> result) {
    const auto* a = reinterpret_cast<const std::uint8_t*>(from);
    const auto* b = reinterpret_cast<const std::uint8_t*>(to);
    const auto weight = static_cast<std::int16_t>(std::lround(share * 1024));
    // In 16 bits throughout, which the compiler vectorises best.
    for (std::byte& channel : std::as_writable_bytes(result)) {
        const auto twice = static_cast<std::int16_t>(static_cast<std::int16_t>((*b++ - *a) * 128) * weight >> 16);
        const auto value = static_cast<std::int16_t>(*a++ + ((twice + 1) >> 1));
        channel = static_cast<std::byte>(std::clamp<std::int16_t>(value, 0, 255));
    }
    if (share <= 1)
        return;
    for (Pixel& pixel : result) {
        if (const Pixel alpha = pixel >> 24; alpha < 255)
            pixel = std::max({alpha, pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}) << 24 | (pixel & 0xffffff);
    }
}

} // namespace

bool Drafts::isCrowded(const scene::ItemPtr& scene) { return scene::outnumber({&scene, 1}, kCrowd); }

std::optional<QRect> Drafts::draw(const Step& step, QImage& target) {
    if (step.damage.isEmpty() || !isCrowded(step.after)) {
        forget();
        return std::nullopt;
    }
    if (const auto fade = scene::fadeBetween(step.before, step.after))
        return drawFade(step, *fade, target);
    m_ends.reset();
    return drawBetweenStills(step, target);
}

void Drafts::forget() {
    m_below = m_above = {};
    m_ends.reset();
}

QRect Drafts::drawFade(const Step& step, const scene::Fade& fade, QImage& target) {
    const auto drawnAt = [&](double opacity) {
        QImage picture = blankImage(target.size());
        m_renderer.draw(*fade.sceneAt(opacity), step.view, picture, step.damage);
        return picture;
    };
    if (!m_ends || m_ends->node != fade.node) {
        forget();
        m_ends = Ends{fade.node, fade.from, drawnAt(0), copyOf(step.picture)};
    }
    if (fade.to >= kMostGain * m_ends->opacity) {
        m_ends->opacity = 1;
        m_ends->with = drawnAt(1);
    }
    const QRect& area = step.damage;
    for (int y = area.top(); y <= area.bottom(); ++y)
        mix(pixelAt(m_ends->without, area.left(), y), pixelAt(m_ends->with, area.left(), y),
            fade.to / m_ends->opacity, rowOf(target, area, y));
    return area;
}

std::optional<QRect> Drafts::drawBetweenStills(const Step& step, QImage& target) {
    const View& view = step.view;
    const QSize size = target.size();
    scene::Split split = scene::splitBetween(step.before, step.after);
    // One change is no gesture, and is sooner done without a draft.
    const bool goesOn = split.below == m_below.items && split.above == m_above.items;
    if (!goesOn || step.after->blends || view.smoothing.isLinear || view.smoothing.method == Antialiasing::Lcd ||
        scene::outnumber(split.now, kCrowd / 2)) {
        m_below = {std::move(split.below)};
        m_above = {std::move(split.above)};
        return std::nullopt;
    }
    if (m_below.picture.isNull() && m_above.items.empty()) {
        m_below.picture = copyOf(step.picture);
        m_below.drawn = QRegion(target.rect()) - tilesOf(gathered(split.was)->bounds, view.transform, size);
    }
    const QRect area = step.damage & tilesOf(scene::visibleChange(split), view.transform, size);
    if (area.isEmpty())
        return area;
    extend(m_below, view, size, area);
    extend(m_above, withoutPaper(view), size, area);

    // In a picture of its own, since only what is outside the picture is spared its outline.
    View near = withoutPaper(view);
    near.transform = Transform::translation({-1.0 * area.left(), -1.0 * area.top()}) * view.transform;
    QImage changing = blankImage(area.size());
    m_renderer.draw(*gathered(std::move(split.now)), near, changing);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::span row = rowOf(target, area, y);
        std::copy_n(pixelAt(m_below.picture, area.left(), y), row.size(), row.begin());
        layOver(pixelAt(changing, 0, y - area.top()), row);
        layOver(pixelAt(m_above.picture, area.left(), y), row);
    }
    return area;
}

void Drafts::extend(Still& still, const View& view, QSize size, const QRect& area) {
    // Each part costs a walk of the scene.
    constexpr int kMostParts = 3;
    if ((QRegion(area) - still.drawn).isEmpty())
        return;
    if (still.picture.isNull())
        still.picture = blankImage(size);
    const QRect cells(QPoint(area.left() & -kCell, area.top() & -kCell),
                      QPoint(area.right() | (kCell - 1), area.bottom() | (kCell - 1)));
    QRegion missing = QRegion(cells) - still.drawn;
    if (missing.rectCount() > kMostParts)
        missing = missing.boundingRect();
    const scene::ItemPtr root = gathered(still.items);
    for (const QRect& part : missing)
        m_renderer.draw(*root, view, still.picture, part);
    still.drawn += missing;
}

} // namespace burin
