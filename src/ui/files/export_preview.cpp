#include "ui/files/export_preview.h"

#include "render/renderer.h"
#include "ui/controls/controls.h"
#include "ui/theme.h"

#include <QPainter>

namespace burin {
namespace {

constexpr int kMargin = 20;
constexpr QSize kSize(520, 500);

} // namespace

ExportPreview::ExportPreview() {
    setObjectName("export-preview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(kSize);
    m_pool.setMaxThreadCount(1);
}

ExportPreview::~ExportPreview() { m_progress->cancel(); }

void ExportPreview::restart() {
    m_pool.clear();
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
}

void ExportPreview::showPage(const VectorPage& page, const Rect& pixels, bool isPixelated,
                             const ExportColors& colors) {
    restart();
    const QSizeF room = QSizeF(kSize.shrunkBy(QMargins() + kMargin)) * devicePixelRatio();
    const double fit = std::min(room.width() / pixels.width(), room.height() / pixels.height());
    const bool keepsPixels = isPixelated && fit >= 1;
    const double zoom = keepsPixels ? 1 : fit;
    const int enlargement = keepsPixels ? qFloor(fit) : 1;
    const QSize size = QSize(qRound(pixels.width() * zoom), qRound(pixels.height() * zoom)).expandedTo({1, 1});
    const View view{.transform = Transform::scaling(zoom) * Transform::translation(Point{} - pixels.topLeft()) *
                                 Transform::scaling(page.scale),
                    .smoothing = page.smoothing,
                    .paper = page.paper};
    m_pool.start([=, this, progress = m_progress] {
        QImage picture;
        Result<> reduction;
        progress->follow([&] {
            reduction = burin::render(*page.scene, view, size).and_then([&](QImage drawn) {
                picture = std::move(drawn);
                return colors.reduce(picture);
            });
        });
        QMetaObject::invokeMethod(this, [=, this] {
            if (progress != m_progress)
                return;
            m_picture = picture;
            m_enlargement = enlargement;
            m_problem.clear();
            update();
            if (!reduction)
                emit failed(reduction.error());
        });
    });
}

void ExportPreview::showProblem(const QString& text) {
    restart();
    m_picture = {};
    m_problem = text;
    update();
}

void ExportPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().desk);
    if (m_picture.isNull()) {
        painter.setPen(theme().text);
        painter.drawText(rect() - (QMargins() + 2 * kMargin), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
        return;
    }
    // In the screen's own pixels, so that the picture is not resampled.
    const double ratio = devicePixelRatio();
    painter.scale(1 / ratio, 1 / ratio);
    QRect place({}, m_picture.size() * m_enlargement);
    place.moveCenter(rect().center() * ratio);
    painter.fillRect(place.translated(1, 2), QColor(0, 0, 0, 40));
    painter.setBrushOrigin(place.topLeft());
    painter.fillRect(place, checkerboard(qRound(8 * ratio)));
    painter.drawImage(place, m_picture);
}

} // namespace burin
