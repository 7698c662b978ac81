#pragma once

#include <utility>
#include <variant>

namespace burin {

/// Calls whichever of `cases` takes the alternative that `value` holds.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& value, Cases... cases) {
    // NOLINTNEXTLINE(misc-multiple-inheritance): inheriting is the only way to overload lambdas.
    struct Overloads : Cases... {
        using Cases::operator()...;
    };
    return std::visit(Overloads{std::move(cases)...}, std::forward<Variant>(value));
}

} // namespace burin
