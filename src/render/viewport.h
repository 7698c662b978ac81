#pragma once

#include "base/color_reduction.h"
#include "base/progress.h"
#include "document/palette.h"
#include "render/drafts.h"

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
/// is its own until it is done, and the picture changes only while it rests.
///
/// A picture that is scrolled or drafted is *rough*, and is redrawn after a pause. Any new frame calls that off.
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

    /// Whether the picture is of the frame, if only roughly.
    bool isCurrent() const { return m_drawn == m_wanted; }

    /// Whether the picture equals a fresh render of the frame, and nothing more will be drawn.
    bool isSettled() const { return !m_job && m_rough.isEmpty() && isCurrent(); }

signals:
    /// These pixels of the picture are new. Those that have only scrolled show where pictureToFrame() had them.
    void updated(const QRect& area);
    /// The picture stays as it was, until there is a new frame.
    void ranOutOfMemory();

private:
    /// How to turn the picture of one frame into that of another.
    struct Patch {
        QPoint scroll;
        std::vector<QRect> areas;
        QRect rough;
    };

    struct Job {
        Frame frame;
        QRect refines; ///< Where it is empty, the job is to draw a new frame.
        Progress progress;
    };

    static Patch patchBetween(const Frame& before, const Frame& after);
    void start(const QRect& refines = {});
    Patch draw(const Job& job);
    void finish(const std::optional<Patch>& patch, Progress::Ending ending);
    void apply(const Patch& patch);

    Frame m_wanted;
    Frame m_drawn;
    QImage m_picture;
    QRect m_rough;
    QTimer m_rest; ///< Runs from a rough frame to the redraw that makes it exact.
    std::unique_ptr<Job> m_job;

    // The worker's, while it is busy.
    QImage m_spare;
    Renderer m_renderer;
    Drafts m_drafts{m_renderer};
    QThreadPool m_worker;
};

} // namespace burin
