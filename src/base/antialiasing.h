#pragma once

#include <cstdint>

namespace burin {

enum class Antialiasing : std::uint8_t {
    Exact, ///< Each pixel is the mean of what shows in it: no seams, no fringes.
    Area,  ///< Each shape is blended by the area that it covers. Faster, but shared edges show.
};

} // namespace burin
