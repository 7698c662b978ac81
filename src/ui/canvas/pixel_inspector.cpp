#include "ui/canvas/pixel_inspector.h"

#include "editor/layers.h"
#include "editor/quantity.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace burin {
namespace {

constexpr std::size_t kMostObjects = 12;
constexpr int kWidth = 280;
constexpr int kRowHeight = 20;
constexpr int kInset = 10;
constexpr int kColorWidth = 92;
constexpr int kCoverageWidth = 48;

QString spelled(Color color) {
    const QString digits = toQt(color).name().toUpper();
    return color.alpha == 255 ? digits : digits + QString("%1").arg(color.alpha, 2, 16, QChar(u'0')).toUpper();
}

} // namespace

PixelInspector::PixelInspector(Canvas& canvas) : QWidget(&canvas), m_canvas(canvas) {
    setObjectName("pixelInspector");
    setAccessibleName(tr("Pixel inspector"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &PixelInspector::refresh);
    const auto soon = [this] {
        if (m_canvas.pixelPreview().isInspecting() || !isHidden())
            m_soon.start(0);
    };
    connect(&canvas, &Canvas::toolUsed, this, soon);
    connect(&canvas.viewport(), &Viewport::updated, this, soon);
    canvas.installEventFilter(this);
}

bool PixelInspector::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        m_mouse = static_cast<QMouseEvent*>(event)->position();
    return false;
}

void PixelInspector::readRows() {
    m_rows.clear();
    const Editor& editor = m_canvas.editor();
    const auto frame = PixelPreview::frameOf(editor.shown().document, editor.scene());
    m_title = frame ? tr("Point at a pixel of the page") : tr("The page has too many pixels");
    if (!frame || !m_mouse)
        return;
    const Point at = inverseOf(m_canvas.fromDocument())(fromQt(*m_mouse));
    // The pointer sits on a pixel's corner, where rounding must not tip it into the one before.
    const QPointF corner(std::floor(at.x + 1e-6), std::floor(at.y + 1e-6));
    if (!QRectF(QPointF(), frame->size).contains(corner + QPointF(0.5, 0.5)))
        return;
    const QPoint pixel = corner.toPoint();
    m_title = tr("Pixel %1, %2").arg(pixel.x()).arg(pixel.y());

    const Viewport& viewport = m_canvas.viewport();
    if (frame->colors.set != ColorSet::Full && viewport.frame() == *frame && viewport.isSettled())
        m_rows.push_back({tr("With fewer colours"), {}, fromQt(viewport.picture().pixelColor(pixel))});
    const PixelStory story = m_storyteller.storyOf(frame->scene, frame->view(), frame->size, pixel, kMostObjects);
    for (const auto& [node, coverage, after] : story.steps | std::views::reverse)
        m_rows.push_back(
            {objectLabel(*node), spelled(std::round(coverage * 1000) / 1000, Measure::Fraction), after});
    m_rows.push_back({story.hasEarlier ? tr("All that lies behind") : tr("Page"), {}, story.before});
}

void PixelInspector::refresh() {
    setVisible(m_canvas.pixelPreview().isInspecting());
    if (isHidden())
        return;
    readRows();
    QStringList lines{m_title};
    for (const Row& row : m_rows)
        lines << QStringList{row.name, row.coverage, spelled(row.color)}.join(u' ').simplified();
    setAccessibleDescription(lines.join(u'\n'));

    const QSize size(kWidth, static_cast<int>(lines.size()) * kRowHeight + kInset);
    QRect place({kInset, m_canvas.height() - size.height() - kInset}, size);
    if (m_mouse && (place + (QMargins() + 4 * kInset)).contains(m_mouse->toPoint()))
        place.moveRight(m_canvas.width() - kInset);
    setGeometry(place);
    update();
}

void PixelInspector::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().faint);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kFieldRadius, kFieldRadius);

    QFont small = font();
    small.setPixelSize(12);
    small.setBold(true);
    painter.setFont(small);
    painter.setPen(theme().text);
    QRect line(kInset, kInset / 2, width() - 2 * kInset, kRowHeight);
    painter.drawText(line, Qt::AlignVCenter, m_title);
    small.setBold(false);
    painter.setFont(small);
    for (const Row& row : m_rows) {
        line.translate(0, kRowHeight);
        const QRect words = line.adjusted(0, 0, -kColorWidth - kInset, 0);
        const int room = words.width() - (row.coverage.isEmpty() ? 0 : kCoverageWidth);
        const QRectF sample(line.right() - kColorWidth + 0.5, line.top() + 3.5, 13, 13);
        painter.setPen(theme().faint);
        for (const QBrush& brush : {checkerboard(4), QBrush(toQt(row.color))}) {
            painter.setBrush(brush);
            painter.drawRoundedRect(sample, 3, 3);
        }
        painter.setPen(theme().text);
        painter.drawText(words, Qt::AlignVCenter, painter.fontMetrics().elidedText(row.name, Qt::ElideRight, room));
        painter.drawText(line.adjusted(line.width() - kColorWidth + 18, 0, kInset, 0), Qt::AlignVCenter,
                         spelled(row.color));
        painter.setPen(theme().muted);
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, row.coverage);
    }
}

} // namespace burin
