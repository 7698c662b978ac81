#include "render/blur_cache.h"

#include "raster/blur.h"
#include "threads/parallel.h"

namespace burin {
namespace {

constexpr std::size_t kMostBytes = 128 << 20;

/// In texels. A wider blur is done on a smaller picture, which it leaves smooth enough to be enlarged.
constexpr double kLargestDeviation = 4;

/// From the children's coordinates to those of the picture that is blurred: along the axes of the blur, and
/// on the frame's own pixels where it can be.
Transform workingSpace(const scene::Blur& blur, const Transform& toPixels) {
    const Vec2 scale{length({toPixels.a, toPixels.b}), length({toPixels.c, toPixels.d})};
    const auto shrink = [](double deviation) { return kLargestDeviation / std::max(deviation, kLargestDeviation); };
    const Transform shrinking =
        Transform::scaling(shrink(blur.deviation.x * scale.x), shrink(blur.deviation.y * scale.y));
    return shrinking * (toPixels.b == 0 && toPixels.c == 0 ? toPixels : Transform::scaling(scale.x, scale.y));
}

BlurCache::Blurred blurred(const scene::Group& group, const scene::Blur& blur, const View& view,
                           const PixelRect& frame, Allowance& allowance) {
    const Transform shifted = view.transform * Transform::translation(blur.offset);
    Transform toWork = workingSpace(blur, shifted);
    const auto fromPixels = shifted.inverse();
    const auto unshifted = view.transform.inverse();
    if (!fromPixels || !unshifted)
        return {};

    const scene::ItemPtr content = scene::share({scene::Group{group.children}});
    const Vec2 deviation{blur.deviation.x * std::abs(toWork.a), blur.deviation.y * std::abs(toWork.d)};
    const double reach = raster::kBlurReach * std::max(deviation.x, deviation.y) + kInkMargin;
    const Rect needed = toWork(content->bounds)
                            .inflated(reach)
                            .intersected((toWork * *fromPixels)(Rect::of(frame)).inflated(reach));
    // A skew can make the frame's bounds there far larger than the frame.
    const double longest = 2.0 * (frame.width() + frame.height()) + 4 * reach;
    if (needed.isNull() || !std::isfinite(needed.width() + needed.height()))
        return {};
    const double fit = std::min(1.0, longest / std::max(needed.width(), needed.height()));
    toWork = Transform::scaling(fit) * Transform::translation({-std::floor(needed.left), -std::floor(needed.top)}) *
             toWork;
    const auto side = [&](double size) { return static_cast<int>(size * fit) + 2; };

    View inner{.transform = toWork, .smoothing = view.smoothing, .threads = view.threads};
    inner.page = toWork * *unshifted * view.page.value_or(view.transform);
    inner.pixel = view.pixel * (toWork * *unshifted).meanScale();
    const QSize size(side(needed.width()), side(needed.height()));
    allowance.spend(sizeof(Pixel) * size.width() * size.height());
    const Pixmap sharp = renderPixmap(*content, inner, size);
    Pixmap soft{sharp.width, sharp.height, std::vector<Pixel>(sharp.pixels.size())};
    const int threads = threadCount(view.threads);
    const int jobs = std::clamp(sharp.height / 64, 1, threads);
    runInParallel(jobs, threads, [&](int job, int) {
        raster::blur(sharp, {deviation * fit, blur.isLinear || view.smoothing.isLinear, blur.tint}, soft,
                     sharp.height * job / jobs, sharp.height * (job + 1) / jobs);
    });
    return {{std::make_shared<const raster::Texture>(std::make_shared<const Pixmap>(std::move(soft)))},
            shifted * inverseOf(toWork),
            Path::rectangle(Rect::of({0, 0, sharp.width, sharp.height}))};
}

} // namespace

void BlurCache::beginFrame() {
    if (m_bytes > kMostBytes)
        *this = {};
}

const BlurCache::Blurred& BlurCache::pictureOf(const scene::Group& group, const View& view, const PixelRect& frame,
                                               Allowance& allowance) {
    const scene::Item* key = group.children.front().get();
    for (auto [known, end] = m_entries.equal_range(key); known != end; ++known) {
        const Entry& entry = known->second;
        if (entry.view == view && entry.frame == frame && entry.group.blur == group.blur &&
            entry.group.children == group.children)
            return entry.blurred;
    }
    const Blurred& made =
        m_entries
            .emplace(key, Entry{group, view, frame,
                                blurred(group, *group.blur.value_or(scene::Blur{}), view, frame, allowance)})
            ->second.blurred;
    m_bytes += 4096 + (made.picture.texture ? made.picture.texture->level(0).pixels.size() * sizeof(Pixel) : 0);
    return made;
}

} // namespace burin
