#pragma once

#include "base/color_reduction.h"
#include "document/palette.h"
#include "render/renderer.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace burin {

/// All that decides a canvas's pixels.
struct Frame {
    scene::ItemPtr scene;
    Transform transform; ///< From the scene's coordinates to pixels.
    QSize size;
    Smoothing smoothing;
    Rect page; ///< In the scene's coordinates. Where it is null, the whole frame is the page, as in an export.
    Color paper = kTransparent;
    ColorReduction colors;
    Shared<Palette> palette;

    /// The pixels that lie wholly on the page, so that no paper shows round a shape that fills it.
    Rect pageInPixels() const;
    View view() const;

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// Keeps a picture up with a changing frame, drawing on another thread and only where something changed.
///
/// Frames that come while the worker is busy are dropped, but for the last. The worker draws in a spare image that
/// is its own until it is done, and the picture belongs to the viewport's thread alone.
class Viewport : public QObject {
    Q_OBJECT
public:
    Viewport();
    ~Viewport() override;

    void show(Frame frame);
    const Frame& frame() const { return m_wanted; }

    /// The latest finished picture. Keep no copy, or the next change will have to copy all its pixels.
    const QImage& picture() const { return m_picture; }

    /// From the picture's pixels to the frame's: the identity unless a pan or a zoom is still being drawn.
    Transform pictureToFrame() const;

    /// Whether the picture equals a fresh render of the frame, and nothing more will be drawn.
    bool isSettled() const { return !m_busy && !m_scrolled && m_drawn == m_wanted; }

signals:
    /// These pixels of the picture are new.
    void updated(const QRect& area);

private:
    /// How to turn the picture of one frame into that of another.
    struct Patch {
        QPoint scroll;
        std::vector<QRect> areas;
    };

    static Patch patchBetween(const Frame& before, const Frame& after);
    void start(Frame before);
    void accept(const Frame& frame, const Patch& patch);

    Frame m_wanted;
    Frame m_drawn;
    QImage m_picture;
    bool m_busy = false;
    bool m_scrolled = false; ///< Scrolled pixels may be rounded otherwise than fresh ones.
    QTimer m_rest;           ///< Runs from a scroll to the redraw that makes it exact.

    // The worker's, while it is busy.
    QImage m_spare;
    Renderer m_renderer;
    QThreadPool m_worker;
};

} // namespace burin
