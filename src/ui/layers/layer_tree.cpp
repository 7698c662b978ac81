#include "ui/layers/layer_tree.h"

#include "editor/copying.h"
#include "editor/layers.h"
#include "editor/layers/layer_commands.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/layers/row_menu.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace burin {
namespace {

/// Lasts until it loses the keyboard.
class NameField : public TextField {
public:
    NameField(QWidget& tree, std::function<void(const QString&)> enter) : m_tree(tree), m_enter(std::move(enter)) {
        setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }

protected:
    bool offer(const QString& text, bool entered) override {
        if (entered)
            m_enter(text);
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override {
        TextField::keyPressEvent(event);
        event->accept();
        if (!hasFocus() && m_treeHadFocus)
            m_tree.setFocus(Qt::MouseFocusReason);
    }

    void focusOutEvent(QFocusEvent* event) override {
        // Its own context menu leaves it open.
        if (event->reason() == Qt::PopupFocusReason)
            return;
        TextField::focusOutEvent(event);
        hide();
        deleteLater();
    }

private:
    QWidget& m_tree;
    bool m_treeHadFocus = m_tree.hasFocus();
    std::function<void(const QString&)> m_enter;
};

void duplicatePicked(Picking& picking) {
    if (picking.isOfLayers())
        duplicateLayers(picking);
    else
        duplicateSelection(picking.editor());
}

using Command = void (*)(Picking&);

Command commandFor(const QKeyEvent& key) {
    if (key.modifiers() == Qt::ControlModifier) {
        switch (key.key()) {
        case Qt::Key_D: return duplicatePicked;
        case Qt::Key_H: return [](Picking& picking) { toggleVisible(picking, picking.ids()); };
        case Qt::Key_L: return [](Picking& picking) { toggleLocked(picking, picking.ids()); };
        default: break;
        }
    }
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace ? removePicked : nullptr;
}

} // namespace

LayerTree::LayerTree(Picking& picking) : TreeView(picking) {
    constexpr int kScrollIntervalMs = 25;
    setObjectName("layerList");
    setAccessibleName(tr("Layers and objects"));
    m_dragScroll.setInterval(kScrollIntervalMs);
    connect(&m_dragScroll, &QTimer::timeout, this, &LayerTree::scrollUnderDrag);
    // What is picked or shown may be something else by the time of the drop.
    connect(&picking, &Picking::changed, this, &LayerTree::endPress);
    connect(this, &TreeView::rebuilt, this, &LayerTree::placeNameField);
}

LayerTree::~LayerTree() { delete m_nameField; }

void LayerTree::choose(int row, Qt::KeyboardModifiers modifiers) {
    const NodeId id = rows()[row].id;
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        const int anchor = rows().find({m_anchor});
        const auto isPicked = [this](const Node& node) { return picking().ids().contains(node.id); };
        const int from = rows().findOutwards(anchor, isPicked) == Rows::kNone ? cursorRow() : anchor;
        const Selection range = rows().range(from, row);
        m_anchor = rows()[from].id;
        picking().pick(range, range.contains(id) ? id : m_anchor);
    } else {
        m_anchor = id;
        if (modifiers.testFlag(Qt::ControlModifier))
            picking().toggle(id);
        else
            picking().pick({id}, id);
    }
    setCursorOn(id);
}

void LayerTree::rename() {
    delete m_nameField;
    editor().finish();
    const NodeId cursor = rows()[cursorRow()].id;
    m_renamed = picking().ids().contains(cursor) ? cursor : *picking().ids().begin();
    const int row = reveal(m_renamed);
    if (row == Rows::kNone)
        return;
    auto* field =
        new NameField(*this, [this, id = m_renamed, isLayer = rows()[row].depth == 0](const QString& name) {
            editor().apply(isLayer ? tr("Rename layer") : tr("Rename"), withName(editor().committed(), id, name));
        });
    m_nameField = field;
    describe(field, "rowName", tr("Name"));
    field->setParent(viewport());
    field->display(rows().name(row));
    placeNameField();
    field->show();
    field->setFocus();
    field->selectAll();
}

void LayerTree::placeNameField() {
    if (!m_nameField)
        return;
    if (const int row = rows().find({m_renamed}); row != Rows::kNone) {
        m_nameField->setGeometry(rectOf(row, Part::Name).adjusted(3, (rowHeight() - kFieldHeight) / 2, 0, 0));
    } else if (m_nameField->isVisible()) {
        // What was typed is dropped, since an undo may be under way.
        m_nameField->display({});
        returnFocus(this);
    }
}

void LayerTree::scrollContentsBy(int dx, int dy) {
    TreeView::scrollContentsBy(dx, dy);
    placeNameField();
    aimDrop();
}

bool LayerTree::claims(const QKeyEvent& key) const {
    constexpr std::array kWithShift{Qt::Key_Up,  Qt::Key_Down, Qt::Key_Home,
                                    Qt::Key_End, Qt::Key_Left, Qt::Key_Right};
    const bool isMove = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                        std::ranges::count(kWithShift, key.key()) > 0;
    return isMove || commandFor(key) || RowList::claims(key);
}

void LayerTree::stepSideways(bool inwards) {
    const int row = cursorRow();
    const int next = inwards ? row + 1 : rows()[row].parent;
    if (rows().isExpanded(row) != inwards)
        setExpanded(rows()[row].id, inwards);
    else if (next != Rows::kNone)
        choose(next);
    scrollTo(cursorRow());
}

void LayerTree::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_press && key == Qt::Key_Escape) {
        endPress();
    } else if (const int row = rowAfter(*event, cursorRow()); row >= 0) {
        scrollTo(row);
        choose(row, event->modifiers() & Qt::ShiftModifier);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepSideways(key == Qt::Key_Right);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        rename();
    } else if (const Command command = commandFor(*event)) {
        // Deleting objects leaves their layer picked, which a second press must not go on to remove.
        if (command != removePicked || !picking().isOfLayers() || lastChosen() != 0)
            command(picking());
    } else {
        TreeView::keyPressEvent(event);
    }
}

void LayerTree::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    endPress();
    const int row = rowAt(point);
    if (event->button() != Qt::LeftButton)
        return;
    if (row < 0) {
        picking().pick({editor().committed().layer}, editor().committed().layer);
        return;
    }
    const NodeId id = rows()[row].id;
    switch (partAt(row, point)) {
    case Part::Arrow: setExpanded(id, !rows().isExpanded(row)); return;
    case Part::Eye: toggleVisible(picking(), {id}); return;
    case Part::Lock: toggleLocked(picking(), {id}); return;
    default: break;
    }
    setFocus(Qt::MouseFocusReason);
    const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    // One of several is not picked alone before the release, so that all can be dragged.
    if (extends || picking().ids().size() == 1 || !picking().ids().contains(id))
        choose(row, event->modifiers());
    setCursorOn(id);
    if (!extends)
        m_press = Press{id, point, point};
}

void LayerTree::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press || !event->buttons().testFlag(Qt::LeftButton))
        return;
    m_press->latest = event->position().toPoint();
    if (!m_press->isDrag &&
        (m_press->latest - m_press->start).manhattanLength() >= QApplication::startDragDistance()) {
        m_press->isDrag = true;
        m_dragScroll.start();
    }
    aimDrop();
}

void LayerTree::aimDrop() {
    if (!m_press || !m_press->isDrag)
        return;
    const QPoint point(m_press->latest.x(), std::clamp(m_press->latest.y(), 0, viewport()->height() - 1));
    if (point.x() < -rowHeight() || point.x() > width() + rowHeight())
        showDrop(std::nullopt);
    else if (picking().isOfLayers())
        showDrop(rows().dropOfLayers(rowsAbove(point)));
    else
        showDrop(rows().dropOfObjects(picking().objects(), rowsAbove(point), depthAt(point.x())));
    viewport()->setCursor(shownDrop() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
}

void LayerTree::scrollUnderDrag() {
    if (!m_press)
        return;
    const int edge = rowHeight() / 3;
    const int y = m_press->latest.y();
    const int beyond = std::min(y - edge, 0) + std::max(y - viewport()->height() + edge, 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
}

void LayerTree::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_press || event->button() != Qt::LeftButton)
        return;
    const Press press = *m_press;
    const auto drop = shownDrop();
    endPress();
    if (drop)
        movePicked(picking(), drop->parent, drop->index);
    else if (const int row = rows().find({press.id}); !press.isDrag && picking().ids().size() > 1 && row >= 0)
        choose(row);
}

void LayerTree::endPress() {
    m_press.reset();
    m_dragScroll.stop();
    viewport()->unsetCursor();
    showDrop(std::nullopt);
}

void LayerTree::hideEvent(QHideEvent*) { endPress(); }

void LayerTree::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const int row = rowAt(point);
    if (row < 0 || event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    setFocus(Qt::MouseFocusReason);
    switch (partAt(row, point)) {
    case Part::Name: rename(); break;
    case Part::Picture: setExpanded(rows()[row].id, !rows().isExpanded(row)); break;
    default: mousePressEvent(event);
    }
}

void LayerTree::contextMenuEvent(QContextMenuEvent* event) {
    endPress();
    QPoint at = event->globalPos();
    if (event->reason() == QContextMenuEvent::Keyboard) {
        scrollTo(cursorRow());
        at = viewport()->mapToGlobal(rectOf(cursorRow(), Part::Name).bottomLeft());
    } else if (const int row = rowAt(event->pos()); row < 0) {
        picking().pick(picking().layers(), editor().committed().layer);
    } else if (picking().ids().contains(rows()[row].id)) {
        setCursorOn(rows()[row].id);
    } else {
        choose(row);
    }
    openRowMenu(*this, picking(), at);
}

} // namespace burin
