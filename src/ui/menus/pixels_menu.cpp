#include "document/ranges.h"
#include "document/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

namespace burin {

void Menus::addPixelCommands(QMenu* menu) {
    const auto preview = [this]() -> PixelPreview& { return m_window.view().canvas().pixelPreview(); };
    const auto flipPreview = [this, preview] {
        preview().setOn(!preview().isOn());
        if (preview().isOn() && !PixelPreview::frameOf(editor().document(), editor().scene()))
            m_window.view().say(tr("The page has too many pixels to preview."));
    };
    m_actions.pixels = checkWhen(add(menu, "pixelPreview", tr("Pix&el Preview"), {Qt::Key_X}, flipPreview),
                                 [preview] { return preview().isOn(); });
    m_actions.pixels->setIconText(tr("Pixels"));
    checkWhen(add(menu, "inspectPixels", tr("Pixe&l Inspector"), {Qt::SHIFT | Qt::Key_X},
                  [preview] { preview().setInspecting(!preview().isInspecting()); }),
              [preview] { return preview().isInspecting(); });

    const auto addSetting = [this](QMenu* to, const QString& name, const QString& text,
                                   const std::function<Smoothing(Smoothing)>& change) {
        const auto choose = [this, change] {
            Document document = editor().document();
            document.smoothing = change(document.smoothing);
            editor().apply(tr("Change antialiasing"), std::move(document));
        };
        return add(to, name, text, {}, choose);
    };
    const auto smoothing = [this] { return editor().document().smoothing; };
    QMenu* methods = menu->addMenu(tr("A&ntialiasing"));
    const auto choices = choicesOf(Antialiasing{});
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const auto method = static_cast<Antialiasing>(i);
        const QString name = "antialiasing-" + toQt(choices[i].key);
        const auto isChosen = [=] { return smoothing().method == method; };
        if (method != Antialiasing::Supersample) {
            checkWhen(addSetting(methods, name, translated(choices[i].label),
                                 [method](Smoothing old) { return Smoothing{method, old.grid, old.isLinear}; }),
                      isChosen);
            continue;
        }
        QMenu* grids = methods->addMenu(translated(choices[i].label));
        checkWhen(grids->menuAction(), isChosen);
        for (auto grid = static_cast<int>(ranges::kSampleGrid.minimum); grid <= ranges::kSampleGrid.maximum;
             ++grid) {
            checkWhen(addSetting(grids, name + QString("-%1").arg(grid), tr("%1 × %1").arg(grid),
                                 [=](Smoothing old) { return Smoothing{method, grid, old.isLinear}; }),
                      [=] { return isChosen() && smoothing().grid == grid; });
        }
    }
    methods->addSeparator();
    checkWhen(addSetting(methods, "linearLight", tr("Blend in &Linear Light"),
                         [](Smoothing old) { return Smoothing{old.method, old.grid, !old.isLinear}; }),
              [=] { return smoothing().isLinear; });
    m_actions.antialiasing = methods->actions();
}

} // namespace burin
