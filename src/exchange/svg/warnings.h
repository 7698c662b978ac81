#pragma once

#include "exchange/warnings.h"

namespace burin::svg {

constexpr Phrase kOutsideFile = phrase("Svg", "a style sheet or entity from outside the file was not read");

/// With those that many parts of the SVG reader give.
struct Warnings : burin::Warnings {
    void unsupportedElement(std::string_view tag) {
        add({phrase("Svg", "<%1> is not supported, and was left out"), tag});
    }

    void unsupportedProperty(std::string_view name) {
        add({phrase("Svg", "“%1” is not supported, and was ignored"), name});
    }

    void invalidValue(std::string_view name) {
        add({phrase("Svg", "a value of “%1” was not understood, and was ignored"), name});
    }
};

} // namespace burin::svg
