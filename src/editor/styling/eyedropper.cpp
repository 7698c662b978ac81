#include "editor/styling/eyedropper.h"

#include "document/palette_links.h"
#include "editor/commands.h"
#include "render/viewport.h"

namespace burin {

QImage pixelsAround(const Editor& editor, const Pointer& pointer, int radius) {
    const Document& document = editor.shown().document;
    // The pointer sits on a pixel's corner, where rounding must not tip it into the one before.
    const auto first = [&](double at) { return std::floor(at / pointer.pixel + 1e-6) - radius; };
    const Transform toPixels = Transform::translation({-first(pointer.position.x), -first(pointer.position.y)}) *
                               Transform::scaling(1 / pointer.pixel);
    const Frame frame{editor.scene(),       toPixels,           QSize(1, 1) * (2 * radius + 1), document.smoothing,
                      document.page.rect(), document.page.color};
    return render(*frame.scene, frame.view(), frame.size).value_or(QImage());
}

std::optional<Color> colorUnder(const Editor& editor, const Pointer& pointer) {
    const QImage pixel = pixelsAround(editor, pointer, 0);
    if (pixel.isNull() || qAlpha(pixel.pixel(0, 0)) == 0)
        return std::nullopt;
    return matched(Color::fromArgb(pixel.pixelColor(0, 0).rgba()), *editor.document().palette);
}

void EyedropperTool::press(const Pointer& pointer) {
    if (const auto color = colorUnder(editor(), pointer))
        paintWith(editor(), *color, pointer.constrains());
}

QString EyedropperTool::hint() const {
    return editor().selection().isEmpty()
               ? tr("Click a colour to fill new objects with it · Shift-click to stroke them")
               : tr("Click a colour to fill the selection with it · Shift-click to stroke it");
}

} // namespace burin
