#include "geometry/dash.h"

#include "base/limits.h"
#include "geometry/clip.h"
#include "geometry/dash_fit.h"

#include <numeric>

namespace burin {

double period(const Dash& dash) {
    const std::vector<double>& lengths = dash.lengths;
    if (!std::ranges::all_of(lengths, [](double size) { return size >= 0; }))
        return 0;
    const double total = std::reduce(lengths.begin(), lengths.end()) * (lengths.size() % 2 ? 2 : 1);
    return std::isnormal(total) ? total : 0;
}

void Dasher::start(const Dash& dash, const Rect& visible, double pointsPerDash) {
    m_dash = &dash;
    m_visible = visible;
    m_period = period(dash);
    m_budget = limits::kDashes * 4 / pointsPerDash;
}

void Dasher::cut(Spine& spine, const Sink& sink) {
    const double offset = m_dash->fits ? fitToDashes(spine, m_period, lengthOf(0)) : m_dash->offset;
    if (!spend(spine)) {
        sink(spine);
        return;
    }
    seek(offset);
    m_holdsFirst = spine.closed && isOn();
    m_first.steps.clear();
    for (const Spine::Step& step : spine.steps) {
        const Interval seen = clipLine(step.from, step.to, m_visible).value_or(Interval{1, 1});
        skip(seen.begin * step.length, sink);
        if (seen.begin < seen.end)
            follow(step, seen.begin * step.length, seen.end * step.length, sink);
        skip((1 - seen.end) * step.length, sink);
    }
    if (m_holdsFirst) {
        m_current.steps.clear();
        sink(spine);
        return;
    }
    m_current.steps.append_range(m_first.steps);
    endDash(sink);
}

bool Dasher::spend(const Spine& spine) {
    double seenLength = 0;
    for (const Spine::Step& step : spine.steps) {
        const auto seen = clipLine(step.from, step.to, m_visible);
        if (!seen)
            continue;
        // So far along a step, adding a dash would change no digit.
        if (!(seen->end * step.length * 1e-14 < m_period / static_cast<double>(m_dash->lengths.size())))
            return false;
        seenLength += (seen->end - seen->begin) * step.length;
    }
    m_budget -= seenLength / m_period * static_cast<double>(m_dash->lengths.size()) / 2;
    return m_budget >= 0;
}

void Dasher::seek(double distance) {
    m_position = distance;
    double into = std::fmod(distance, m_period);
    into += into < 0 ? m_period : 0;
    for (m_index = 0; into > 0 && into >= lengthOf(m_index); ++m_index)
        into -= lengthOf(m_index);
    m_remaining = lengthOf(m_index) - into;
}

void Dasher::skip(double distance, const Sink& sink) {
    if (distance > 0) {
        endDash(sink);
        seek(m_position + distance);
    }
}

void Dasher::follow(const Spine::Step& step, double begin, double end, const Sink& sink) {
    // A crumb of rounding past a corner would grow a whole join.
    const double crumb = m_period * 1e-9;
    m_position += end - begin;
    for (;;) {
        const double reach = std::min(end, begin + m_remaining);
        if (isOn() && (reach - begin > crumb || lengthOf(m_index) <= crumb || step.length == 0))
            m_current.steps.push_back(step.slice(begin, reach));
        m_remaining -= std::min(m_remaining, end - begin);
        begin = reach;
        if (m_remaining > crumb)
            return;
        endDash(sink);
        m_remaining = lengthOf(++m_index);
    }
}

void Dasher::endDash(const Sink& sink) {
    if (std::exchange(m_holdsFirst, false))
        std::swap(m_first, m_current);
    else if (!m_current.steps.empty())
        sink(m_current);
    m_current.steps.clear();
}

} // namespace burin
