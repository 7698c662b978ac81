#pragma once

#include "base/message.h"

#include <expected>

#include <utility>

namespace burin {

/// Why something failed, and where: `plan.svg:14:3`, or empty.
struct Error {
    Message cause;
    std::string place;
};

template <class T = void>
using Result = std::expected<T, Error>;

[[nodiscard]] inline std::unexpected<Error> failure(Message cause, std::string place = {}) {
    return std::unexpected(Error{std::move(cause), std::move(place)});
}

} // namespace burin
