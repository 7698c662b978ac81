#include "ui/canvas/pixel_preview.h"

#include "exchange/export.h"

namespace burin {
namespace {

constexpr double kMostPixels = 1 << 26;

} // namespace

void PixelPreview::setOn(bool on) {
    if (std::exchange(m_isOn, on) != on)
        emit changed();
}

void PixelPreview::setInspecting(bool inspecting) {
    m_isInspecting = inspecting;
    emit changed();
}

void PixelPreview::follow(const Document& document) {
    const bool isInPixelMode = document.smoothing.method == Antialiasing::None;
    if (!std::exchange(m_isInPixelMode, isInPixelMode) && isInPixelMode)
        setOn(true);
}

std::optional<Frame> PixelPreview::frameOf(const Document& document, const scene::ItemPtr& scene) {
    const auto pixels = exportPixels({.area = document.page.rect(), .scale = 1}, {});
    if (!pixels || pixels->width() * pixels->height() > kMostPixels)
        return std::nullopt;
    return Frame{.scene = scene,
                 .size = {qRound(pixels->width()), qRound(pixels->height())},
                 .smoothing = document.smoothing,
                 .paper = document.page.color,
                 .colors = document.colors,
                 .palette = document.colors.set == ColorSet::Palette ? document.palette : Shared<Palette>()};
}

} // namespace burin
