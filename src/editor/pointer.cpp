#include "editor/pointer.h"

#include <algorithm>

namespace burin {

Point Pointer::rounded() const {
    const double steps = std::pow(10.0, std::max(0.0, std::floor(-std::log10(pixel / 4))));
    return {std::round(position.x * steps) / steps, std::round(position.y * steps) / steps};
}

} // namespace burin
