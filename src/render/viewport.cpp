#include "render/viewport.h"

#include "render/damaged_areas.h"
#include "render/reduction.h"

#include <QRegion>

#include <cstring>

namespace burin {
namespace {

constexpr int kRestMilliseconds = 150;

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
    connect(&m_rest, &QTimer::timeout, this, [this] { start({}); });
}

Viewport::~Viewport() { m_worker.waitForDone(); }

void Viewport::show(Frame frame) {
    if (frame == m_wanted || frame.size.isEmpty())
        return;
    m_wanted = std::move(frame);
    if (!m_busy)
        start(m_drawn);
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
    if (std::ranges::find(patch.areas, whole) != patch.areas.end())
        return {{}, {whole}};
    return patch;
}

void Viewport::start(Frame before) {
    m_rest.stop();
    m_busy = true;
    m_worker.start([this, before = std::move(before), frame = m_wanted] {
        if (m_spare.size() != frame.size)
            m_spare = QImage(frame.size, QImage::Format_ARGB32_Premultiplied);
        const Patch patch = patchBetween(before, frame);
        for (const QRect& area : patch.areas)
            m_renderer.draw(*frame.scene, frame.view(), m_spare, area);
        // Where the palette cannot be used, the export says why.
        std::ignore = reduceColors(m_spare, frame.colors, *frame.palette, {frame.smoothing.isLinear});
        QMetaObject::invokeMethod(this, [this, frame, patch] { accept(frame, patch); }, Qt::QueuedConnection);
    });
}

void Viewport::accept(const Frame& frame, const Patch& patch) {
    m_busy = false;
    const QRect whole({}, frame.size);
    QRect changed;
    // A result that is already out of date is still nearer than the picture, unless the frame has gone back to
    // that.
    if (frame == m_wanted || m_drawn != m_wanted) {
        if (patch.areas == std::vector{whole}) {
            m_picture.swap(m_spare);
            m_scrolled = false;
            changed = whole;
        } else {
            if (!patch.scroll.isNull()) {
                copyPixels(m_picture, m_picture, whole & whole.translated(patch.scroll), patch.scroll);
                m_scrolled = true;
                changed = whole;
            }
            for (const QRect& area : patch.areas) {
                copyPixels(m_spare, m_picture, area);
                changed |= area;
            }
        }
        m_drawn = frame;
    }
    if (m_drawn != m_wanted)
        start(m_drawn);
    else if (m_scrolled)
        m_rest.start();
    emit updated(changed);
}

} // namespace burin
