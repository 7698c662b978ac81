#include "render/viewport.h"

#include "render/damaged_areas.h"
#include "render/image_rows.h"
#include "render/reduction.h"

#include <QRegion>

#include <cstring>
#include <numeric>

namespace burin {
namespace {

/// Longer than the gap between the events of a moving mouse.
constexpr int kRestMilliseconds = 25;

PixelRect pixelsOf(QSize size) { return {0, 0, size.width(), size.height()}; }

/// Copies the pixels that `shift` brings to `area`. Both may be the same image.
void copyPixels(const QImage& from, QImage& to, const QRect& area, QPoint shift = {}) {
    for (int i = 0; i < area.height(); ++i) {
        const int y = shift.y() > 0 ? area.bottom() - i : area.top() + i;
        std::memmove(to.scanLine(y) + area.left() * sizeof(Pixel),
                     from.constScanLine(y - shift.y()) + (area.left() - shift.x()) * sizeof(Pixel),
                     area.width() * sizeof(Pixel));
    }
}

/// The whole pixels by which one frame is the other panned, whatever their scenes; nothing where it is not.
std::optional<QPoint> scrollBetween(const Frame& before, const Frame& after) {
    Frame panned = before;
    panned.scene = after.scene;
    panned.transform.e = after.transform.e;
    panned.transform.f = after.transform.f;
    const Vec2 shift{after.transform.e - before.transform.e, after.transform.f - before.transform.f};
    const auto fits = [](double by, int side) { return by == std::round(by) && std::abs(by) < side; };
    if (!before.scene || panned != after || !fits(shift.x, after.size.width()) ||
        !fits(shift.y, after.size.height()))
        return std::nullopt;
    return QPoint(static_cast<int>(shift.x), static_cast<int>(shift.y));
}

} // namespace

Rect Frame::pageInPixels() const {
    if (page.isNull())
        return Rect::of(pixelsOf(size));
    const Rect r = transform(page);
    const auto down = [](double x) { return std::floor(x + 1e-3); };
    const Point corner{-down(-r.left), -down(-r.top)};
    return {corner.x, corner.y, std::max(down(r.right), corner.x), std::max(down(r.bottom), corner.y)};
}

View Frame::view() const {
    return {transform, smoothing, paper,
            page.isNull() ? std::nullopt : std::optional(pageInPixels().pixelsWithin(pixelsOf(size)))};
}

Viewport::Viewport() {
    m_worker.setMaxThreadCount(1);
    m_rest.setSingleShot(true);
    m_rest.setInterval(kRestMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, [this] { start(m_rough); });
}

Viewport::~Viewport() {
    if (m_job)
        m_job->progress.cancel();
    m_worker.waitForDone();
}

void Viewport::show(Frame frame) {
    if (frame == m_wanted || frame.size.isEmpty())
        return;
    m_wanted = std::move(frame);
    if (!m_job)
        start();
    // An edit is drawn to its end, or a drag that outran the drawing would never show.
    else if (!m_job->refines.isEmpty() || (m_drawn.scene && m_job->frame.transform.a != m_wanted.transform.a))
        m_job->progress.cancel();
}

Transform Viewport::pictureToFrame() const {
    if (m_drawn.transform == m_wanted.transform)
        return {};
    return m_wanted.transform * inverseOf(m_drawn.transform);
}

Viewport::Patch Viewport::patchBetween(const Frame& before, const Frame& after) {
    const QRect whole({}, after.size);
    const auto scroll = scrollBetween(before, after);
    // Any pixel can change which colours are best, and how far an error spreads.
    if (!scroll || after.colors.set != ColorSet::Full)
        return {{}, {whole}};
    Patch patch{*scroll, damagedAreas(*before.scene, *after.scene, after.transform, after.size)};
    for (const QRect& uncovered : QRegion(whole) - whole.translated(*scroll))
        patch.areas.push_back(uncovered);
    if (std::ranges::contains(patch.areas, whole))
        return {{}, {whole}};
    if (!scroll->isNull())
        patch.rough = whole;
    return patch;
}

void Viewport::start(const QRect& refines) {
    m_rest.stop();
    m_job = std::make_unique<Job>();
    m_job->frame = m_wanted;
    m_job->refines = refines;
    m_worker.start([this] {
        std::optional<Patch> patch;
        const auto ending = m_job->progress.follow([&] { patch = draw(*m_job); });
        QMetaObject::invokeMethod(this, [this, patch, ending] { finish(patch, ending); }, Qt::QueuedConnection);
    });
}

Viewport::Patch Viewport::draw(const Job& job) {
    const Frame& frame = job.frame;
    View view = frame.view();
    if (m_spare.size() != frame.size)
        m_spare = blankImage(frame.size);
    if (!job.refines.isEmpty()) {
        m_renderer.draw(*frame.scene, view, m_spare, job.refines);
        return {{}, {job.refines}};
    }
    Patch patch = patchBetween(m_drawn, frame);
    if (scrollBetween(m_drawn, frame) == QPoint() && frame.colors.set == ColorSet::Full) {
        const QRect damage = std::accumulate(patch.areas.begin(), patch.areas.end(), QRect(), std::bit_or());
        if (const auto area = m_drafts.draw({m_drawn.scene, frame.scene, view, m_picture, damage}, m_spare))
            return {{}, {*area}, damage};
    } else {
        m_drafts.forget();
    }
    if (!patch.rough.isEmpty() && view.smoothing.method == Antialiasing::Exact && Drafts::isCrowded(frame.scene))
        view.smoothing.method = Antialiasing::Area;
    for (const QRect& area : patch.areas)
        m_renderer.draw(*frame.scene, view, m_spare, area);
    // Where the palette cannot be used, the export says why.
    std::ignore = reduceColors(m_spare, frame.colors, *frame.palette, {frame.smoothing.isLinear});
    return patch;
}

void Viewport::finish(const std::optional<Patch>& patch, Progress::Ending ending) {
    const std::unique_ptr<Job> job = std::move(m_job);
    // A result that is already out of date is still nearer than the picture, unless the frame has gone back to
    // that.
    const bool isNearer = patch && (job->frame == m_wanted || !isCurrent());
    if (isNearer) {
        if (!job->refines.isEmpty())
            m_rough = {};
        apply(*patch);
        m_drawn = job->frame;
    } else if (job->refines.isEmpty()) {
        m_drafts.forget();
    }
    if (ending == Progress::Ending::OutOfMemory && job->frame == m_wanted)
        emit ranOutOfMemory();
    else if (!isCurrent())
        start();
    else if (!m_rough.isEmpty())
        m_rest.start();
    for (const QRect& area : isNearer && !patch->areas.empty() ? patch->areas : std::vector{QRect()})
        emit updated(area);
}

void Viewport::apply(const Patch& patch) {
    const QRect whole = m_spare.rect();
    if (patch.areas == std::vector{whole}) {
        m_picture.swap(m_spare);
        m_rough = patch.rough;
        return;
    }
    if (!patch.scroll.isNull())
        copyPixels(m_picture, m_picture, whole & whole.translated(patch.scroll), patch.scroll);
    for (const QRect& area : patch.areas)
        copyPixels(m_spare, m_picture, area);
    m_rough |= patch.rough;
}

} // namespace burin
