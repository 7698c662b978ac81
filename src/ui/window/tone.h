#pragma once

#include <cstdint>

namespace burin {

/// What kind of news a message brings.
enum class Tone : std::uint8_t { Success, Notice, Failure };

} // namespace burin
