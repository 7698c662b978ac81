#include "ui/layers/row_menu.h"

#include "editor/layers.h"
#include "editor/layers/layer_commands.h"

#include <QCoreApplication>
#include <QMenu>

namespace burin {
namespace {

class RowMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(RowMenu)
public:
    RowMenu(QWidget& tree, Picking& picking) : QMenu(&tree) {
        setObjectName("rowMenu");
        setAttribute(Qt::WA_DeleteOnClose);
        addOwn("rename", tr("Re&name"), Qt::Key_F2, [this] { windowAction("renameLayer")->trigger(); });
        addOwn("hide", isAllHidden(picking.editor().document(), picking.ids()) ? tr("S&how") : tr("&Hide"),
               Qt::CTRL | Qt::Key_H, [&picking] { toggleVisible(picking, picking.ids()); });
        addOwn("lock", isAllLocked(picking.editor().document(), picking.ids()) ? tr("Unloc&k") : tr("Loc&k"),
               Qt::CTRL | Qt::Key_L, [&picking] { toggleLocked(picking, picking.ids()); });
        if (picking.isOfLayers()) {
            addBlock({"addLayer", "duplicateLayer", "mergeLayers", "removeLayer"});
            addBlock({"raiseLayer", "lowerLayer"});
            addBlock({"selectInLayer"});
        } else {
            addBlock({"cut", "copy", "duplicate"});
            addOwn("delete", tr("&Delete"), Qt::Key_Delete, [&picking] { removePicked(picking); });
            addBlock({"group", "ungroup"});
            addBlock({"toFront", "toBack", "moveToLayer"});
        }
    }

private:
    QAction* windowAction(const QString& name) const { return parentWidget()->window()->findChild<QAction*>(name); }

    void addOwn(const QString& name, const QString& text, const QKeySequence& keys,
                const std::function<void()>& command) {
        addAction(text + u'\t' + keys.toString(QKeySequence::NativeText), this, command)
            ->setObjectName("row-" + name);
    }

    void addBlock(std::initializer_list<const char*> names) {
        addSeparator();
        for (const char* name : names) {
            if (QAction* action = windowAction(name))
                addAction(action);
        }
    }
};

} // namespace

void openRowMenu(QWidget& tree, Picking& picking, QPoint at) { (new RowMenu(tree, picking))->popup(at); }

} // namespace burin
