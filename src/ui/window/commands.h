#pragma once

#include <QAction>
#include <QCoreApplication>
#include <QPointer>

class QMenuBar;

namespace burin {

/// Something that the user can do, as lists show it.
struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)
public:
    QString title;
    QString place; ///< Its menu, such as "View › Theme".
    QString keys;
    QPointer<QAction> action; ///< None for a gesture.
    bool isEnabled = true;
    QStringList shortcuts; ///< Those in `keys`, one by one.
};

/// Everything in the menus, as it would be if they were opened now.
std::vector<Command> commandsOf(const QMenuBar& bar);

/// Those that match every word of `query`, best first. Words come in any order and letter case, and may be cut
/// short, be initials, or have one slip of the finger. Equal matches keep their order.
/// An action's objectName counts too, so that English words work in any language.
std::vector<Command> matching(const std::vector<Command>& commands, const QString& query);

} // namespace burin
