#pragma once

#include "render/renderer.h"
#include "scene/change.h"

#include <QRegion>

namespace burin {

/// Draws the frames of a gesture in a crowded scene from kept pictures, as quickly as if there were no crowd.
/// A draft differs from the true picture by rounding, and where the edges of kept and changing things meet.
class Drafts {
public:
    /// One frame, which differs from the one before only in its scene.
    struct Step {
        const scene::ItemPtr& before;
        const scene::ItemPtr& after;
        const View& view;
        const QImage& picture; ///< Of `before`.
        QRect damage;
    };

    explicit Drafts(Renderer& renderer) : m_renderer(renderer) {}

    /// Whether drawing it all is sure to take longer than a frame should.
    static bool isCrowded(const scene::ItemPtr& scene);

    /// Draws in `target` the part of the damage that visibly changes, and returns that part. Returns nothing where
    /// a draft would not be quicker.
    std::optional<QRect> draw(const Step& step, QImage& target);

    /// For any frame that is not given to draw().
    void forget();

private:
    /// Items that stay as they are, drawn only where they have been asked for.
    struct Still {
        std::vector<scene::ItemPtr> items;
        QImage picture;
        QRegion drawn;
    };

    /// A picture is a linear function of a group's opacity, so two of them give all the others.
    struct Ends {
        NodeId node = 0;
        double opacity = 0;
        QImage without, with;
    };

    QRect drawFade(const Step& step, const scene::Fade& fade, QImage& target);
    std::optional<QRect> drawBetweenStills(const Step& step, QImage& target);
    void extend(Still& still, const View& view, QSize size, const QRect& area);

    Renderer& m_renderer;
    Still m_below;
    Still m_above;
    std::optional<Ends> m_ends;
};

} // namespace burin
