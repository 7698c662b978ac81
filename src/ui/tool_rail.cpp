#include "ui/tool_rail.h"

#include "document/wording.h"
#include "editor/tools.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/icons.h"
#include "ui/menus/actions.h"
#include "ui/theme.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QStyleHints>
#include <QTimer>

namespace burin {
namespace {

constexpr int kButtonSide = 34;

struct RailTool {
    const ToolKind* kind;
    QAction* action;
};

class ToolButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(ToolButton)
public:
    explicit ToolButton(std::vector<RailTool> tools) : m_tools(std::move(tools)) {
        setFocusPolicy(Qt::TabFocus);
        setIconSize({20, 20});
        // In a low window the buttons close up, rather than keep it from shrinking.
        setMinimumSize(kButtonSide, kFieldHeight);
        setMaximumSize(kButtonSide, kButtonSide);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        // A button cuts all its own connections to an action that it lets go of.
        auto* listener = new QObject(this);
        for (const RailTool& tool : m_tools)
            connect(tool.action, &QAction::changed, listener, [this] { refresh(); });
        refresh();

        m_hold.setSingleShot(true);
        m_hold.setInterval(QGuiApplication::styleHints()->mousePressAndHoldInterval() / 2);
        connect(this, &QToolButton::pressed, &m_hold, qOverload<>(&QTimer::start));
        connect(this, &QToolButton::released, &m_hold, &QTimer::stop);
        connect(&m_hold, &QTimer::timeout, this, [this] { openFlyout(); });
    }

    QSize sizeHint() const override { return maximumSize(); }

protected:
    void nextCheckState() override {
        if (isChecked() && hasChoices())
            openFlyout();
        else
            QToolButton::nextCheckState();
    }

    void contextMenuEvent(QContextMenuEvent*) override { openFlyout(); }

    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        if (!hasChoices())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? theme().onAccent : theme().muted);
        const QPointF corner(width() - 4, height() - 4);
        painter.drawPolygon(QPolygonF({corner, corner - QPointF(4, 0), corner - QPointF(0, 4)}));
    }

private:
    bool hasChoices() const { return m_tools.size() > 1; }

    /// Shows the tool in hand, or else the one that the key would take.
    void refresh() {
        const auto rank = [](const RailTool& tool) {
            return std::pair{tool.action->isChecked(), !tool.action->shortcut().isEmpty()};
        };
        QAction* shown = std::ranges::max(m_tools, {}, rank).action;
        if (shown == defaultAction())
            return;
        if (defaultAction())
            removeAction(defaultAction());
        setDefaultAction(shown);
        setObjectName(shown->objectName());
        setAccessibleName(shown->iconText());
    }

    void openFlyout() {
        if (!hasChoices())
            return;
        setDown(false);
        auto* menu = new QMenu(this);
        menu->setObjectName("toolFlyout");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setAttribute(Qt::WA_NoMouseReplay);
        for (const auto& [kind, action] : m_tools) {
            const QString text =
                translated(kind->label) + u'\t' + QKeySequence(kind->shortcut).toString(QKeySequence::NativeText);
            QAction* row = menu->addAction(burin::icon(toQt(kind->key)), text, action, &QAction::trigger);
            row->setObjectName("flyout-" + toQt(kind->key));
        }
        menu->popup(mapToGlobal(QPoint(width() + kGap, 0)));
    }

    std::vector<RailTool> m_tools;
    QTimer m_hold;
};

} // namespace

QWidget* newToolRail(const Actions& actions) {
    auto* rail = new QFrame;
    rail->setObjectName("toolRail");
    QVBoxLayout* column = newColumn(rail, {7, 7, 7, 7}, 2);
    const auto kinds = toolKinds();
    for (std::size_t next = 0; next < kinds.size();) {
        if (next > 0 && kinds[next].group != kinds[next - 1].group)
            column->addSpacing(8);
        std::vector<RailTool> tools;
        for (const Qt::Key key = kinds[next].shortcut; next < kinds.size() && kinds[next].shortcut == key; ++next)
            tools.push_back({&kinds[next], actions.tools[static_cast<qsizetype>(next)]});
        column->addWidget(new ToolButton(std::move(tools)));
    }
    column->addStretch();
    return rail;
}

} // namespace burin
