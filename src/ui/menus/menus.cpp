#include "ui/menus/menus.h"

#include "document/wording.h"
#include "editor/arranging/releasing.h"
#include "editor/commands.h"
#include "editor/copying.h"
#include "editor/layers.h"
#include "editor/styling/vector_tiles.h"
#include "editor/tools.h"
#include "editor/typing/text_commands.h"
#include "editor/typing/text_switches.h"
#include "ui/canvas/canvas.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/files/clipboard.h"
#include "ui/files/dialogs.h"
#include "ui/files/exporter.h"
#include "ui/files/importing.h"
#include "ui/icons.h"
#include "ui/layers/layer_list.h"
#include "ui/layers/layers_panel.h"
#include "ui/main_window.h"
#include "ui/settings.h"
#include "ui/theme.h"

#include <QApplication>
#include <QMenuBar>

namespace burin {
namespace {

QAction* withIcon(QAction* action, const QString& name, Tint tint = Tint::Text) {
    action->setIcon(icon(name, tint));
    action->setIconVisibleInMenu(false);
    return action;
}

} // namespace

Menus::Menus(MainWindow& window) : m_window(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addToolsMenu();
    addTextMenu();
    addLayerMenu();
}

void Menus::refresh() const {
    for (const auto& refresher : m_refreshers)
        refresher();
}

Editor& Menus::editor() const { return m_window.view().editor(); }

QAction* Menus::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& command) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &m_window, command);
    return action;
}

QAction* Menus::enableWhen(QAction* action, Test test) {
    m_refreshers.emplace_back([action, test = std::move(test)] { action->setEnabled(test()); });
    return action;
}

QAction* Menus::checkWhen(QAction* action, Test test) {
    action->setCheckable(true);
    m_refreshers.emplace_back([action, test = std::move(test)] { action->setChecked(test()); });
    return action;
}

void Menus::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), {Qt::CTRL | Qt::Key_N}, [this] { m_window.newDrawing(); });
    add(menu, "open", tr("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { m_window.chooseAndOpen(); });
    const auto importing = [this](std::optional<QString> (*ask)(QWidget*, const QString&)) {
        return [this, ask] {
            m_window.view().finish();
            if (const auto path = ask(&m_window, m_window.view().folder()))
                importFile(editor(), m_window.view().canvas(), *path);
        };
    };
    add(menu, "import", tr("&Import…"), {Qt::CTRL | Qt::ALT | Qt::Key_I}, importing(askWhatToImport));
    add(menu, "placeImage", tr("Place I&mage…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, importing(askWhichImage));
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {Qt::CTRL | Qt::Key_S}, [this] { m_window.view().save(); });
    add(menu, "saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { m_window.view().saveAs(); });
    menu->addSeparator();
    m_actions.exportImage = add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                                [this] { m_window.view().exporter().chooseAndExport(); });
    m_actions.exportImage->setIconText(tr("Export"));
    add(menu, "exportAgain", tr("Export A&gain"), {Qt::CTRL | Qt::Key_E},
        [this] { m_window.view().exporter().exportAgain(); });
    add(menu, "print", tr("&Print…"), {Qt::CTRL | Qt::Key_P}, [this] { m_window.view().exporter().print(); });
    menu->addSeparator();
    add(menu, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_window.close(); });
    add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, &QApplication::closeAllWindows);
}

void Menus::addEditMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    m_actions.undo = add(menu, "undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { editor().undo(); });
    m_actions.redo = add(menu, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                         [this] { editor().redo(); });
    enableWhen(withIcon(m_actions.undo, "undo"),
               [this] { return editor().history().canUndo() || editor().hasPreview(); });
    enableWhen(withIcon(m_actions.redo, "redo"), [this] { return editor().history().canRedo(); });
    m_refreshers.emplace_back([this] {
        m_actions.undo->setText(tr("&Undo %1").arg(editor().history().undoText()).trimmed());
        m_actions.redo->setText(tr("&Redo %1").arg(editor().history().redoText()).trimmed());
    });
    menu->addSeparator();
    const auto hasSelection = [this] { return !editor().selection().isEmpty(); };
    enableWhen(add(menu, "cut", tr("Cu&t"), {Qt::CTRL | Qt::Key_X}, [this] { cutSelection(editor()); }),
               hasSelection);
    enableWhen(add(menu, "copy", tr("&Copy"), {Qt::CTRL | Qt::Key_C}, [this] { copySelection(editor()); }),
               hasSelection);
    add(menu, "paste", tr("&Paste"), {Qt::CTRL | Qt::Key_V}, [this] { paste(editor(), m_window.view().canvas()); });
    add(menu, "pasteStyle", tr("Paste &Style"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, [this] {
        if (const auto drawing = copiedDrawing(editor()))
            pasteStyle(editor(), *drawing);
    });
    enableWhen(
        add(menu, "duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, [this] { duplicateSelection(editor()); }),
        hasSelection);
    enableWhen(add(menu, "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                   [this] { deleteSelection(editor()); }),
               hasSelection);
    menu->addSeparator();
    enableWhen(add(menu, "makeTile", tr("&Make Tile from Selection"), {}, [this] { makeTile(editor()); }),
               hasSelection);
    add(menu, "releaseClip", tr("R&elease from Clip or Mask"), {}, [this] { releaseClips(editor()); });
    menu->addSeparator();
    add(menu, "selectAll", tr("Select &All"), {Qt::CTRL | Qt::Key_A}, [this] { selectAll(editor()); });
    enableWhen(add(menu, "selectNone", tr("Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   [this] {
                       editor().finish();
                       editor().select({});
                   }),
               hasSelection);
}

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const auto canvas = [this]() -> Canvas& { return m_window.view().canvas(); };
    const auto zoomBy = [canvas](double factor) {
        return [canvas, factor] { canvas().zoomTo(canvas().camera().zoom * factor); };
    };
    m_actions.zooms = {
        add(menu, "zoomIn", tr("Zoom &In"),
            {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            zoomBy(std::numbers::sqrt2)),
        add(menu, "zoomOut", tr("Zoom &Out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus},
            zoomBy(1 / std::numbers::sqrt2)),
        add(menu, "actualSize", tr("&Actual Size"), {Qt::Key_1}, [canvas] { canvas().zoomTo(1); }),
        enableWhen(
            add(menu, "fitSelection", tr("Fit &Selection"), {Qt::Key_3}, [canvas] { canvas().fitSelection(); }),
            [this] { return !editor().selection().isEmpty(); }),
        add(menu, "fitPage", tr("Fit &Page"), {Qt::Key_5}, [canvas] { canvas().fitPage(); }),
    };
    menu->addSeparator();

    QMenu* methods = menu->addMenu(tr("A&ntialiasing"));
    for (const Choice& choice : choicesOf(Antialiasing{})) {
        const auto method = static_cast<Antialiasing>(m_actions.antialiasing.size());
        QAction* action =
            add(methods, "antialiasing-" + toQt(choice.key), translated(choice.label), {}, [this, method] {
                Document document = editor().document();
                document.antialiasing = method;
                editor().apply(tr("Change antialiasing"), std::move(document));
            });
        m_actions.antialiasing << checkWhen(action,
                                            [this, method] { return editor().document().antialiasing == method; });
    }
    checkWhen(add(menu, "darkTheme", tr("&Dark Theme"), {},
                  [] {
                      setDarkTheme(!theme().isDark());
                      settings().setValue("darkTheme", theme().isDark());
                  }),
              [] { return theme().isDark(); });
}

void Menus::addToolsMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Tools"));
    for (const ToolKind& kind : toolKinds()) {
        QAction* action = add(menu, "tool-" + toQt(kind.key), translated(kind.label), {kind.shortcut},
                              [this, &kind] { editor().setTool(kind.key); });
        m_actions.tools << checkWhen(withIcon(action, toQt(kind.key), Tint::OnAccent),
                                     [this, &kind] { return &editor().toolKind() == &kind; });
    }
}

void Menus::addTextMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("Te&xt"));
    const auto readingOf = [this](std::string_view key) {
        return shownAttributes(editor())[findAttribute(key) - attributes().data()];
    };
    // Reading a large selection is slow, so these are brought up to date only while the menu shows.
    const auto enableWith = [=](QAction* action, std::string_view key) {
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setEnabled(readingOf(key).has_value()); });
        QObject::connect(menu, &QMenu::aboutToHide, action, [=] { action->setEnabled(true); });
    };
    for (const TextSwitch& what : textSwitches()) {
        QList<QKeySequence> keys{what.shortcut};
        keys.removeAll(Qt::Key_unknown);
        enableWith(add(menu, "text-" + toQt(what.key), translated(what.label), keys,
                       [this, readingOf, &what] {
                           if (const auto reading = readingOf(what.attributeKey))
                               commitAttribute(editor(), what.attribute(), what.flipping(*reading));
                       }),
                   what.attributeKey);
    }
    menu->addSeparator();
    enableWhen(add(menu, "putOnPath", tr("&Put on Path"), {}, [this] { putOnPath(editor()); }),
               [this] { return canPutOnPath(editor()); });
    enableWith(add(menu, "takeOffPath", tr("&Take off Path"), {}, [this] { takeOffPath(editor()); }),
               "path-offset");
    enableWith(
        add(menu, "convertToOutlines", tr("Convert to &Outlines"), {}, [this] { convertToOutlines(editor()); }),
        "font");
}

void Menus::addLayerMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Layer"));
    const auto count = [this] { return editor().document().layers.size(); };
    const auto index = [this] { return layerIndex(editor().document(), editor().committed().layer); };

    m_actions.addLayer =
        add(menu, "addLayer", tr("&Add Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, [this] { addLayer(editor()); });
    withIcon(m_actions.addLayer, "add");
    m_actions.removeLayer = add(menu, "removeLayer", tr("Re&move Layer"), {}, [this] { removeLayer(editor()); });
    enableWhen(withIcon(m_actions.removeLayer, "remove"), [count] { return count() > 1; });
    add(menu, "renameLayer", tr("Re&name Layer"), {Qt::Key_F2},
        [this] { m_window.view().layers().list().renameCurrent(); });
    menu->addSeparator();

    m_actions.raiseLayer = add(menu, "raiseLayer", tr("&Raise Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
                               [this] { raiseLayer(editor()); });
    enableWhen(withIcon(m_actions.raiseLayer, "raise"), [=] { return index() + 1 < count(); });
    m_actions.lowerLayer = add(menu, "lowerLayer", tr("&Lower Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
                               [this] { lowerLayer(editor()); });
    enableWhen(withIcon(m_actions.lowerLayer, "lower"), [index] { return index() > 0; });
    menu->addSeparator();

    checkWhen(add(menu, "hideLayer", tr("&Hidden"), {},
                  [this] { setLayerVisible(editor(), editor().layer().id, !editor().layer().visible); }),
              [this] { return !editor().layer().visible; });
    checkWhen(add(menu, "lockLayer", tr("Loc&ked"), {},
                  [this] { setLayerLocked(editor(), editor().layer().id, !editor().layer().locked); }),
              [this] { return editor().layer().locked; });
}

} // namespace burin
