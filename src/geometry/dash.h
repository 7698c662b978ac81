#pragma once

#include "geometry/spine.h"
#include "geometry/stroke_style.h"

namespace burin {

/// The length after which `dash` repeats, or zero where it is solid.
double period(const Dash& dash);

/// Cuts measured spines into dashes. It spends no time on those outside `visible`.
class Dasher {
public:
    using Sink = std::function<void(const Spine&)>;

    /// `dash` must have a period. Once they would pass the limit, spines are left whole.
    void start(const Dash& dash, const Rect& visible, double pointsPerDash);

    /// A dash that runs through the start of a closed spine is one dash.
    void cut(Spine& spine, const Sink& sink);

private:
    bool isOn() const { return m_index % 2 == 0; }
    double lengthOf(std::size_t index) const { return m_dash->lengths[index % m_dash->lengths.size()]; }
    bool spend(const Spine& spine);
    void seek(double distance);
    void skip(double distance, const Sink& sink);
    void follow(const Spine::Step& step, double begin, double end, const Sink& sink);
    void endDash(const Sink& sink);

    const Dash* m_dash = nullptr;
    Rect m_visible;
    double m_period = 0;
    double m_budget = 0; ///< Dashes that may still be drawn.

    std::size_t m_index = 0; ///< Into the lengths, repeated.
    double m_remaining = 0;  ///< Of that length.
    double m_position = 0;   ///< Within the endless pattern.
    bool m_holdsFirst = false;
    Spine m_current;
    Spine m_first; ///< Of a closed spine, kept until it is known whether the last dash runs into it.
};

} // namespace burin
