#pragma once

#include <compare>
#include <numbers>

namespace burin {

/// Clockwise from +x, since y points down. Held in degrees, so that what a user types stays exact.
struct Angle {
    double degrees = 0;

    static constexpr Angle fromRadians(double radians) { return {radians * (180 / std::numbers::pi)}; }
    constexpr double radians() const { return degrees * (std::numbers::pi / 180); }

    friend constexpr Angle operator+(Angle a, Angle b) { return {a.degrees + b.degrees}; }
    friend constexpr Angle operator-(Angle a, Angle b) { return {a.degrees - b.degrees}; }
    friend constexpr Angle operator-(Angle a) { return {-a.degrees}; }
    friend constexpr Angle operator*(Angle a, double factor) { return {a.degrees * factor}; }
    friend auto operator<=>(const Angle&, const Angle&) = default;
};

} // namespace burin
