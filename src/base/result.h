#pragma once

#include "base/message.h"

#include <tl/expected.hpp>

#include <utility>

namespace burin {

/// Why something failed, and where: `plan.svg:14:3`, or empty.
struct Error {
    Message cause;
    std::string place;
};

template <class T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> failure(Message cause, std::string place = {}) {
    return tl::unexpected(Error{std::move(cause), std::move(place)});
}

} // namespace burin
