#pragma once

#include "base/antialiasing.h"
#include "base/result.h"
#include "scene/item.h"

#include <QImage>

#include <functional>

namespace burin {

/// How many pixels beyond an item's bounds its hairlines and small glyphs can reach.
constexpr int kInkMargin = 2;
/// How many further it can change a picture, by way of an antialiasing filter.
constexpr int kFilterMargin = 1;

/// A strip's height is a multiple of this.
constexpr int kStripRows = 32;

/// How a scene is turned into pixels.
struct View {
    Transform transform; ///< From the scene's coordinates to pixels.
    Smoothing smoothing;
    Color paper = kTransparent;         ///< Lies beneath the scene.
    std::optional<PixelRect> paperArea; ///< By default the whole image. The rest is transparent.
    int threads = 0;                    ///< Zero means one for each core.

    // For drawing part of a scene on its own.
    std::optional<Transform> page; ///< From the page to pixels, for paints that lie on it. By default `transform`.
    double pixel = 1;              ///< The width of a hairline.

    friend bool operator==(const View&, const View&) = default;
};

/// Draws scenes. It keeps working memory between frames, and serves one caller at a time.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Replaces the pixels of `damage` in `image`, which is Format_ARGB32_Premultiplied. Their values depend on
    /// neither `damage` nor the number of threads. Only where the blurs exceed the `Allowance` are those made in
    /// parts, which can change them by a few levels, as scrolling does.
    void draw(const scene::Item& root, const View& view, QImage& image, const QRect& damage);
    void draw(const scene::Item& root, const View& view, QImage& image) { draw(root, view, image, image.rect()); }

    /// Draws a picture of `size` in strips of `height` rows, in any order. Each goes to `take(strip, number,
    /// thread)` on the thread that drew it, and is gone after that.
    void drawStrips(const scene::Item& root, const View& view, QSize size, int height,
                    const std::function<void(const QImage&, int, int)>& take);

private:
    struct Workspace;
    std::unique_ptr<Workspace> m_workspace;
};

/// Throws std::bad_alloc where memory runs out.
Pixmap renderPixmap(const scene::Item& root, const View& view, QSize size);

/// The size of a picture whose sides are these whole numbers, or an error where they are past the limits.
Result<QSize> pictureSize(Vec2 pixels);

/// A new picture of `root`; an error where `size` is past the limits or memory runs out.
Result<QImage> render(const scene::Item& root, const View& view, QSize size);

} // namespace burin
