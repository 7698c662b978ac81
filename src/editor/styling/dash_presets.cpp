#include "editor/styling/dash_presets.h"

#include <algorithm>
#include <array>

namespace burin {
namespace {

constexpr std::array kDashed{4.0, 2.0};
constexpr std::array kLongDashed{8.0, 3.0};
constexpr std::array kDotted{1.0, 2.0};
constexpr std::array kDashDot{6.0, 2.0, 1.0, 2.0};
constexpr std::array kCenterLine{12.0, 2.0, 3.0, 2.0};

constexpr auto kPresets = std::to_array<DashPreset>({
    {phrase("Dash", "Solid"), {}},
    {phrase("Dash", "Dashed"), kDashed},
    {phrase("Dash", "Long dashes"), kLongDashed},
    {phrase("Dash", "Dotted"), kDotted},
    {phrase("Dash", "Dash-dot"), kDashDot},
    {phrase("Dash", "Centre line"), kCenterLine},
});

} // namespace

Dash DashPreset::dashFor(const StrokeStyle& stroke) const {
    // The dashes of a very thin line would blur into grey.
    const double unit = std::max(stroke.width, 0.5);
    const double caps = stroke.cap == Cap::Butt ? 0 : stroke.width;
    Dash dash;
    for (std::size_t i = 0; i < widths.size(); ++i)
        dash.lengths.push_back(widths[i] * unit + (i % 2 == 0 ? -caps : caps));
    return dash;
}

std::span<const DashPreset> dashPresets() { return kPresets; }

const DashPreset* presetOf(const StrokeStyle& stroke) {
    const auto* found = std::ranges::find(kPresets, stroke.dash.lengths,
                                          [&](auto& preset) { return preset.dashFor(stroke).lengths; });
    return found == kPresets.end() ? nullptr : found;
}

} // namespace burin
