#pragma once

#include "exchange/export_content.h"
#include "exchange/export_picture.h"

namespace burin {

/// A frame of a film. Its pictures last until the next: keep no copy that shares their pixels.
struct Shot {
    int number;
    double seconds;
    const QImage&
        picture;          ///< Format_ARGB32_Premultiplied, or as `reduced` gives it, with one table for all frames.
    const QImage& before; ///< The frame before, if any.
    QRect changed;        ///< The least box outside which the two are the same. For the first frame, everything.
};

/// The frames of an export, of which it holds only the latest. It throws a Refusal, and can be cancelled.
class Film {
public:
    Film(const ExportFormat& format, const Document& document, const ExportOptions& options);

    const Animation& animation() const { return m_animation; }
    const ExportColors& colors() const { return m_colors; }
    /// The first frame.
    const Picture& picture() const { return m_picture; }

    /// Shows every frame in turn.
    void play(const std::function<void(const Shot&)>& show);

private:
    /// Calls `take(number, picture, areas)` for every frame. It is new only within those areas.
    void draw(const std::function<void(int, const QImage&, std::span<const QRect>)>& take);

    Animation m_animation;
    ExportColors m_colors;
    ExportContent m_content;
    Picture m_picture;
    Renderer m_renderer;
};

} // namespace burin
