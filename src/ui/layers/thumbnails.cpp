#include "ui/layers/thumbnails.h"

#include "render/renderer.h"
#include "scene/build.h"
#include "scene/query.h"
#include "ui/conversions.h"

#include <QElapsedTimer>

namespace burin {
namespace {

constexpr int kMostKept = 256;
constexpr int kPauseMs = 80;
constexpr int kLongestPauseMs = 1000;

/// Null where the node or anything round it is hidden.
scene::ItemPtr itemOf(const scene::ItemPtr& item, const Selection& id) {
    if (id.contains(item->node))
        return item;
    const auto* group = std::get_if<scene::Group>(&item->content);
    if (!group || (item->chunk() && !item->chunk()->mayHold(id)))
        return nullptr;
    for (const scene::ItemPtr& child : group->children) {
        if (auto found = itemOf(child, id))
            return found;
    }
    return nullptr;
}

void makeLegible(std::span<QRgb> pixels) {
    constexpr double kPale = 0.85;
    constexpr QRgb kBehindPale = 0x989eaa;
    int paleLead = 0;
    int strongest = 1;
    for (const QRgb pixel : pixels) {
        paleLead += qGray(pixel) > kPale * qAlpha(pixel) ? qAlpha(pixel) : -qAlpha(pixel);
        strongest = std::max(strongest, qAlpha(pixel));
    }
    const QRgb paper = paleLead > 0 ? kBehindPale : qRgb(255, 255, 255);
    for (QRgb& pixel : pixels) {
        const double alpha = std::pow(1.0 * qAlpha(pixel) / strongest, 0.7);
        const QRgb ink = qUnpremultiply(pixel);
        const auto mixed = [&](int (*channel)(QRgb)) {
            return qRound(std::lerp(channel(paper), channel(ink), alpha));
        };
        pixel = qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
    }
}

} // namespace

QImage thumbnailOf(const scene::Item& item, const Transform& toDocument, QSize size) {
    const Vec2 whole = fromQt(QSizeF(size));
    const double margin = whole.y / 4;
    const Rect box = toDocument(scene::inkBounds(item));
    const double scale = 1 / std::max(box.width() / (whole.x - margin), box.height() / (whole.y - margin));
    QImage image;
    if (!box.isNull() && std::isnormal(scale)) {
        const Transform fit = Transform::translation(whole / 2) * Transform::scaling(scale) *
                              Transform::translation(Point{} - box.center());
        const View view{
            .transform = fit * toDocument, .smoothing = {Antialiasing::Area}, .threads = 1, .page = fit};
        // With nothing behind it, an eraser would leave no trace.
        scene::Item alone = item;
        if (auto* group = std::get_if<scene::Group>(&alone.content))
            group->blend = BlendMode::Normal;
        image = render(alone, view, size).value_or(QImage());
    }
    if (image.isNull()) {
        image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
    }
    makeLegible({reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)});
    return image;
}

Thumbnails::Thumbnails(Editor& editor) : m_editor(editor), m_kept(kMostKept) {
    m_worker.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Thumbnails::drawNext);
    connect(&editor.history(), &QUndoStack::indexChanged, this, [this] {
        forgetRequests();
        m_pause.start(std::min(kPauseMs + 4 * m_heaviestMs, kLongestPauseMs));
    });
}

Thumbnails::~Thumbnails() {
    m_progress.cancel();
    m_worker.waitForDone();
}

QImage Thumbnails::of(const Placed& placed, QSize size) {
    Subject subject{placed.node, placed.parentToDocument, m_editor.document().units, size};
    const Picture* kept = m_kept.object(placed.node->id);
    if (!kept || kept->subject != subject) {
        m_requests.push_back(std::move(subject));
        drawNext();
    }
    return kept ? kept->image : QImage();
}

void Thumbnails::drawNext() {
    if (m_isDrawing || m_pause.isActive() || m_requests.empty())
        return;
    m_isDrawing = true;
    m_worker.start([this, subject = m_requests.front(), root = m_editor.committedScene()] {
        QElapsedTimer timer;
        timer.start();
        QImage image;
        m_progress.follow([&] {
            scene::ItemPtr item = itemOf(root, {subject.node->id});
            if (!item || item->source != subject.node)
                item = scene::build(subject.node, subject.units);
            image = thumbnailOf(*item, subject.toDocument, subject.size);
        });
        QMetaObject::invokeMethod(this, [this, subject, image, took = static_cast<int>(timer.elapsed())] {
            // The heavier the drawing, the longer the canvas has the processor to itself after an edit.
            m_heaviestMs = std::max(m_heaviestMs, took);
            m_kept.insert(subject.node->id, new Picture{subject, image});
            m_isDrawing = false;
            std::erase(m_requests, subject);
            drawNext();
            emit drawn();
        });
    });
}

} // namespace burin
