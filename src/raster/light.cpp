#include "raster/light.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace burin::raster {
namespace {

std::vector<float> tabulated(int count, double (*entry)(int)) {
    std::vector<float> table(count);
    for (int i = 0; i < count; ++i)
        table[i] = static_cast<float>(entry(i));
    return table;
}

} // namespace

const float* lightTable() {
    static const auto table = tabulated(256 * 256, [](int index) {
        const int alpha = index / 256;
        const double value = std::min(1.0, 1.0 * (index % 256) / std::max(alpha, 1));
        return alpha * (value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
    });
    return table.data();
}

const float* encodingTable() {
    static const auto table = tabulated(kEncodingSteps + 1, [](int index) {
        const double light = std::pow(1.0 * index / kEncodingSteps, 2);
        return light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    });
    return table.data();
}

} // namespace burin::raster
