#pragma once

#include "document/node.h"
#include "render/renderer.h"

namespace burin {

/// How one pixel of a picture came to be.
struct PixelStory {
    /// An object, or a blurred group, that touches the pixel.
    struct Step {
        NodePtr node;
        double coverage = 0; ///< Of its own shape within any clips, whatever lies in front and however faint it is.
        Color after;         ///< The pixel, were nothing in front of it.
    };

    Color before;            ///< What the first of the steps is drawn on.
    bool hasEarlier = false; ///< Whether that is more than the paper, since some steps are left out.
    std::vector<Step> steps; ///< Back to front.
};

/// Asks the engine itself, so the last colour is the very one that the picture has.
class PixelStoryteller {
public:
    /// With the `most` frontmost steps. `pixel` lies within `size`.
    PixelStory storyOf(const scene::ItemPtr& root, const View& view, QSize size, QPoint pixel, std::size_t most);

private:
    Color colorOf(const scene::ItemPtr& root, const View& view, QPoint pixel);

    Renderer m_renderer;
    QImage m_picture; ///< Only single pixels of it are ever touched.
};

} // namespace burin
