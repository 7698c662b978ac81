#include "ui/window/command_search.h"

#include "ui/controls/controls.h"
#include "ui/settings.h"
#include "ui/theme.h"
#include "ui/window/command_list.h"

#include <QMenuBar>
#include <QPainter>

#include <map>
#include <ranges>

namespace burin {
namespace {

constexpr auto kRecentSetting = "recent/commands";
constexpr int kRemembered = 8;

QStringList recentCommands() { return settings().value(kRecentSetting).toStringList(); }

void remember(const QString& name) {
    QStringList names = QStringList(name) + recentCommands();
    names.removeDuplicates();
    settings().setValue(kRecentSetting, names.mid(0, kRemembered));
}

std::vector<Command> likeliestFirst(const std::vector<Command>& commands) {
    const QStringList recent = recentCommands();
    std::multimap<std::pair<bool, qsizetype>, Command> ranked;
    for (const Command& command : commands) {
        const qsizetype age = recent.indexOf(command.action->objectName());
        ranked.emplace(std::pair(!command.isEnabled, age < 0 ? kRemembered : age), command);
    }
    return ranked | std::views::values | std::ranges::to<std::vector>();
}

} // namespace

SearchButton::SearchButton(QAction* search) : m_keys(search->shortcut().toString(QKeySequence::NativeText)) {
    describe(this, search->objectName(), search->toolTip());
    setText(search->iconText());
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::IBeamCursor);
    setFixedHeight(kFieldHeight);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, search, &QAction::trigger);
}

QSize SearchButton::sizeHint() const { return {188, kFieldHeight}; }

QSize SearchButton::minimumSizeHint() const { return {72, kFieldHeight}; }

void SearchButton::paintEvent(QPaintEvent*) {
    constexpr int kPadding = 9;
    QPainter painter(this);
    paintFieldBox(painter, *this);
    painter.setPen(theme().muted);
    const QRect room = rect().adjusted(kPadding, 0, -kPadding, 0);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    if (fontMetrics().horizontalAdvance(text() + ' ' + m_keys) <= room.width())
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, m_keys);
}

void searchCommands(const QMenuBar& bar, QWidget* field) {
    constexpr int kWidth = 460;
    static constexpr std::ptrdiff_t kMostRows = 12;
    auto* popup = new Popup(field);
    auto* list = new CommandList(likeliestFirst(commandsOf(bar)), CommandList::tr("Type a command"));
    newColumn(popup, QMargins() + kGap)->addWidget(list);
    const auto fit = [popup, list] {
        const auto rows = static_cast<int>(std::clamp(std::ssize(list->shown()), std::ptrdiff_t{1}, kMostRows));
        popup->setFixedSize(kWidth, (rows + 1) * CommandList::kRowHeight + 3 * kGap + 2);
    };
    QObject::connect(list, &CommandList::searched, popup, fit);
    QObject::connect(list, &CommandList::chosen, popup, [popup](const Command& command) {
        const QPointer<QAction> action = command.action;
        popup->close();
        if (action) {
            remember(action->objectName());
            action->trigger();
        }
    });
    fit();
    popup->move(field->mapToGlobal(QPoint(field->width() + kGap + 1 - kWidth, -kGap - 2)));
    list->setFocus();
    popup->show();
}

} // namespace burin
