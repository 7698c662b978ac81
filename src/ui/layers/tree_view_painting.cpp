// Where the parts of a TreeView's row lie, and how they look.

#include "document/choices.h"
#include "document/wording.h"
#include "editor/quantity.h"
#include "ui/controls/controls.h"
#include "ui/layers/tree_view.h"
#include "ui/theme.h"

#include <QPainter>

namespace burin {
namespace {

constexpr int kIndent = 14;
constexpr int kDeepestIndent = 7; ///< Leaves room for a name.
constexpr int kArrowWidth = 22;
constexpr int kSwitchWidth = 24;
constexpr QSize kPictureSize{36, 24};

int indentOf(int depth) { return std::min(depth, kDeepestIndent) * kIndent; }

void paintIcon(QPainter& painter, const QIcon& icon, const QRect& cell, bool isFaint = false) {
    constexpr QSize kSize{18, 18};
    const QPoint corner(cell.left() + (cell.width() - kSize.width()) / 2,
                        cell.top() + (cell.height() - kSize.height()) / 2);
    icon.paint(&painter, {corner, kSize}, Qt::AlignCenter, isFaint ? QIcon::Disabled : QIcon::Normal);
}

bool isHiddenNode(const Node& node) { return !node.visible; }

} // namespace

QRect TreeView::rectOf(int row, Part part) const {
    const QRect whole = rectOf(row);
    const int picture = indentOf(m_rows[row].depth) + kArrowWidth;
    const int eye = whole.width() - 2 * kSwitchWidth - 2;
    const std::array edges{picture - kArrowWidth, picture, picture + kPictureSize.width(), eye, eye + kSwitchWidth,
                           eye + 2 * kSwitchWidth};
    const auto index = static_cast<std::size_t>(part);
    return {edges[index], whole.top(), edges[index + 1] - edges[index], whole.height()};
}

TreeView::Part TreeView::partAt(int row, QPoint point) const {
    for (const Part part : {Part::Picture, Part::Eye, Part::Lock}) {
        if (rectOf(row, part).contains(point))
            return part;
    }
    const bool isOnArrow = rectOf(row, Part::Arrow).contains(point) && !m_rows.node(row).children().isEmpty();
    return isOnArrow ? Part::Arrow : Part::Name;
}

int TreeView::depthAt(int x) {
    const int depth = (x - kArrowWidth) / kIndent;
    return depth < kDeepestIndent ? depth : std::numeric_limits<int>::max();
}

QString TreeView::noteOf(int row) const {
    const Style& style = *m_rows.node(row).style;
    QStringList notes;
    if (style.blend == BlendMode::Factors) {
        // In the order of BlendFactor. Their names would leave no room for the layer's.
        static const QStringList symbols{"0", "1", "S", "1−S", "Sα", "1−Sα", "D", "1−D", "Dα", "1−Dα"};
        notes << symbols[static_cast<int>(style.factors.source)] + ", " +
                     symbols[static_cast<int>(style.factors.destination)];
    } else if (style.blend != BlendMode::Normal) {
        notes << translated(choiceOf(style.blend).label);
    }
    if (style.opacity < 1)
        notes << spelled(style.opacity, Measure::Fraction);
    return notes.join(u' ');
}

QColor TreeView::backgroundOf(int row) const {
    const auto isPicked = [this](const Node& node) { return m_picking.ids().contains(node.id); };
    const int picked = m_rows.findOutwards(row, isPicked);
    const bool isCurrent = m_rows[row].id == m_seen.layer;
    if (picked == row || (isCurrent && !m_rows.isExpanded(row)))
        return theme().tint;
    if (isCurrent || (picked != Rows::kNone && !m_picking.isOfLayers())) {
        QColor pale = theme().tint;
        pale.setAlphaF(0.45F);
        return pale;
    }
    return row == hoveredRow() && !m_drop ? theme().hover : QColor(Qt::transparent);
}

void TreeView::paintRows(QPainter& painter, int first, int end) {
    m_thumbnails.forgetRequests();
    const int cursor = hasFocus() ? cursorRow() : Rows::kNone;
    for (int row = first; row < end; ++row) {
        const bool isShown = m_rows.findOutwards(row, isHiddenNode) == Rows::kNone;
        paintBackground(painter, row, backgroundOf(row), row == cursor);
        painter.setOpacity(isShown ? 1 : 0.45);
        paintPicture(painter, row);
        painter.setOpacity(1);
        paintName(painter, row, isShown);
        paintSwitches(painter, row);
    }
    if (m_drop)
        paintDrop(painter, *m_drop);
}

void TreeView::paintPicture(QPainter& painter, int row) {
    const QRectF frame(rectOf(row, Part::Picture).topLeft() + QPoint(0, (rowHeight() - kPictureSize.height()) / 2),
                       kPictureSize);
    const QImage image = m_thumbnails.of(m_rows.placed(row), kPictureSize * devicePixelRatio());
    QBrush brush = image.isNull() ? QBrush(Qt::white) : QBrush(image);
    brush.setTransform(
        QTransform::fromTranslate(frame.left(), frame.top()).scale(1 / devicePixelRatio(), 1 / devicePixelRatio()));
    painter.setBrush(brush);
    painter.setPen(theme().border);
    painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

void TreeView::paintName(QPainter& painter, int row, bool isShown) const {
    constexpr int kDotWidth = 14;
    QRect room = rectOf(row, Part::Name).adjusted(9, 0, -2, 0);
    if (!m_rows.isExpanded(row) && holdsAny(m_rows.node(row), m_picking.objects())) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(QPointF(room.right() - 4, QRectF(room).center().y()), 3, 3);
        room.setRight(room.right() - kDotWidth);
    }
    const QString name = m_rows.name(row);
    if (const QString note = noteOf(row); !note.isEmpty()) {
        painter.setFont(noteFont());
        const int spare = std::max(room.width() / 2, room.width() - fontMetrics().horizontalAdvance(name) - kGap);
        const QString shown = painter.fontMetrics().elidedText(note, Qt::ElideMiddle, spare);
        painter.setPen(theme().muted);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, shown);
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(shown) - kGap + 1);
    }
    painter.setFont(font());
    painter.setPen(isShown ? theme().text : theme().muted);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
}

void TreeView::paintSwitches(QPainter& painter, int row) const {
    const Node& node = m_rows.node(row);
    const int parent = m_rows[row].parent;
    if (!node.children().isEmpty())
        paintIcon(painter, m_rows.isExpanded(row) ? m_icons.open : m_icons.closed, rectOf(row, Part::Arrow));
    paintIcon(painter, node.visible ? m_icons.visible : m_icons.hidden, rectOf(row, Part::Eye),
              m_rows.findOutwards(parent, isHiddenNode) != Rows::kNone);
    if (node.locked || m_rows.findOutwards(parent, std::mem_fn(&Node::locked)) != Rows::kNone)
        paintIcon(painter, m_icons.locked, rectOf(row, Part::Lock), !node.locked);
    else if (row == hoveredRow() && !m_drop)
        paintIcon(painter, m_icons.unlocked, rectOf(row, Part::Lock));
}

void TreeView::paintDrop(QPainter& painter, const Rows::Drop& drop) const {
    const QRectF row = rectOf(drop.row);
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (drop.isInto) {
        painter.drawRoundedRect(row.adjusted(1, 1, -1, -1), kFieldRadius, kFieldRadius);
        return;
    }
    const QPointF start(indentOf(drop.depth) + kArrowWidth, std::clamp(row.top(), 1.0, viewport()->height() - 1.0));
    painter.drawLine(start, QPointF(row.right() - 4, start.y()));
    painter.drawEllipse(start - QPointF(4, 0), 3, 3);
}

} // namespace burin
