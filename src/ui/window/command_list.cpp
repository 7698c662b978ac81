#include "ui/window/command_list.h"

#include "ui/controls/controls.h"
#include "ui/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace burin {
namespace {

/// The title, then the place in grey, and the keys on the right.
class CommandRow : public QStyledItemDelegate {
public:
    explicit CommandRow(CommandList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, CommandList::kRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kPadding = 8;
        const bool isMessage = m_list.shown().empty();
        const Command command = isMessage ? Command{.place = index.data().toString()} : m_list.shown()[index.row()];
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(command.isEnabled ? theme().tint : theme().hover);
            painter->drawRoundedRect(option.rect, kFieldRadius - 1, kFieldRadius - 1);
        }
        QRect room = option.rect.adjusted(kPadding, 0, -kPadding, 0);
        const auto write = [&](const QString& text, const QColor& ink, Qt::Alignment side) {
            painter->setPen(command.isEnabled ? ink : theme().faint);
            painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter),
                              option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
            return text.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(text) + kPadding + 2;
        };
        room.setRight(room.right() - write(command.keys, theme().muted, Qt::AlignRight));
        room.setLeft(room.left() + write(command.title, theme().text, Qt::AlignLeft));
        write(command.place, theme().muted, Qt::AlignLeft);
        painter->restore();
    }

private:
    const CommandList& m_list;
};

} // namespace

CommandList::CommandList(std::vector<Command> commands, const QString& prompt)
    : m_commands(std::move(commands)), m_list(new QListWidget) {
    auto* field = new QLineEdit;
    describe(field, "commandQuery", prompt);
    field->setPlaceholderText(prompt);
    field->setFixedHeight(kRowHeight);
    field->installEventFilter(this);
    connect(field, &QLineEdit::textChanged, this, &CommandList::search);

    setObjectName("commandList");
    m_list->setObjectName("commands");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setItemDelegate(new CommandRow(*this));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_list, &QListWidget::itemEntered, m_list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::itemClicked, this, &CommandList::choose);

    QVBoxLayout* column = newColumn(this);
    column->addWidget(field);
    column->addWidget(m_list);
    setFocusProxy(field);
    search({});
}

void CommandList::search(const QString& query) {
    m_list->clear();
    m_shown = matching(m_commands, query);
    for (const Command& command : m_shown)
        m_list->addItem(QStringList{command.title, command.place, command.keys}.join(", "));
    if (m_shown.empty()) {
        m_list->addItem(tr("Nothing matches"));
        m_list->item(0)->setFlags({});
    } else {
        m_list->setCurrentRow(0);
    }
    emit searched();
}

void CommandList::choose() {
    if (const int row = m_list->currentRow(); row >= 0 && row < std::ssize(m_shown) && m_shown[row].isEnabled)
        emit chosen(m_shown[row]);
}

bool CommandList::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

} // namespace burin
