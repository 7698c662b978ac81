#include "ui/palette/palette_files.h"

#include "document/wording.h"
#include "editor/palette/palette_commands.h"
#include "storage/files.h"
#include "storage/gpl.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/layers/layers_panel.h"
#include "ui/palette/palette_panel.h"
#include "ui/window/side_panel.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace burin {
namespace {

struct PaletteFiles {
    Q_DECLARE_TR_FUNCTIONS(PaletteFiles)
};

QString filter() { return PaletteFiles::tr("GIMP palette (*.gpl)"); }

std::optional<Palette> read(DrawingView& view, const QString& path) {
    auto palette = readFile(path).and_then(
        [&](const QByteArray& bytes) { return decodeGpl(bytes, QFileInfo(path).fileName()); });
    if (palette)
        return std::move(*palette);
    view.say(PaletteFiles::tr("The palette was not loaded. %1").arg(translated(palette.error())), Tone::Failure);
    return std::nullopt;
}

} // namespace

void loadPalette(DrawingView& view, const QString& path) {
    if (auto palette = read(view, path)) {
        replacePalette(view.editor(), std::move(*palette));
        showPalette(view);
    }
}

void chooseAndLoadPalette(DrawingView& view) {
    view.finish();
    if (const auto path = askWhatToRead(&view, PaletteFiles::tr("Load Palette"), view.folder(), filter()))
        loadPalette(view, *path);
}

void chooseAndSwapColors(DrawingView& view) {
    view.finish();
    const auto path = askWhatToRead(&view, PaletteFiles::tr("Swap Colours"), view.folder(), filter());
    if (const auto palette = path ? read(view, *path) : std::nullopt)
        swapColors(view.editor(), *palette);
}

void chooseAndSavePalette(DrawingView& view) {
    view.finish();
    const auto path = askWhereToWrite(&view, PaletteFiles::tr("Save Palette"), view.pathEndingIn(".gpl"), filter());
    if (!path)
        return;
    const QFileInfo file(*path);
    if (const auto written =
            writeFile(*path, encodeGpl(*view.editor().document().palette, file.completeBaseName())))
        view.say(PaletteFiles::tr("Saved the palette as “%1”.").arg(file.fileName()), Tone::Success);
    else
        view.say(PaletteFiles::tr("The palette was not saved. %1").arg(translated(written.error())), Tone::Failure);
}

void showPalette(DrawingView& view) {
    view.sidePanel().setWanted(true);
    view.layers().showTabOf(view.layers().paletteTab());
}

} // namespace burin
