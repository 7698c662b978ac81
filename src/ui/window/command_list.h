#pragma once

#include "ui/window/commands.h"

#include <QWidget>

class QListWidget;

namespace burin {

/// A search field over the commands that match it. The arrow keys move through them while the field has the focus.
class CommandList : public QWidget {
    Q_OBJECT
public:
    static constexpr int kRowHeight = 28;

    CommandList(std::vector<Command> commands, const QString& prompt);

    /// Those that the list now holds.
    const std::vector<Command>& shown() const { return m_shown; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void searched();
    /// By Enter or a click, and only one that is enabled.
    void chosen(const burin::Command& command);

private:
    void search(const QString& query);
    void choose();

    std::vector<Command> m_commands;
    std::vector<Command> m_shown;
    QListWidget* m_list;
};

} // namespace burin
