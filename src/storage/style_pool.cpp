#include "storage/style_pool.h"

#include "base/match.h"
#include "document/attributes.h"

#include <QHashFunctions>

namespace burin {
namespace {

std::size_t hashOf(const Paint& paint, std::size_t seed) {
    return match(paint, [&](NoPaint) { return seed; }, [&](Color color) { return qHashMulti(seed, color.argb()); });
}

std::size_t hashOf(const Dash& dash, std::size_t seed) {
    return qHashRange(dash.lengths.begin(), dash.lengths.end(), qHashMulti(seed, dash.offset));
}

std::size_t hashOf(const auto& value, std::size_t seed) { return qHashMulti(seed, value); }

} // namespace

Shared<Style> StylePool::share(Style style) {
    if (style == *m_last)
        return m_last;
    std::size_t hash = 0;
    for (const Attribute& attribute : attributes())
        hash = std::visit([hash](const auto& value) { return hashOf(value, hash); }, attribute.get(style));

    const auto [first, last] = m_byHash.equal_range(hash);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return *entry.second == style; });
    m_last = (found != last ? found : m_byHash.emplace(hash, std::move(style)))->second;
    return m_last;
}

} // namespace burin
