#include "storage/style_pool.h"

#include "storage/schema.h"

#include <QHashFunctions>

namespace burin {
namespace {

/// Of the same fields that a file holds.
struct Hasher {
    std::size_t hash = 0;

    void operator()(const QString& text) { hash = qHash(text, hash); }
    void operator()(double number) { hash = qHashMulti(hash, number); }
    void operator()(Angle angle) { (*this)(angle.degrees); }
    void operator()(Color color) { (*this)(color.argb()); }
    void operator()(NoPaint) { (*this)(0); }
    void operator()(const Paint& paint) { std::visit(*this, paint); }
    void operator()(const BitGrid& grid) { (*this)(grid.rows); }
    void operator()(const Motif& motif) { hash = qHashMulti(hash, motif.group.get()); }
    void operator()(const ImageFile& image) { hash = qHashMulti(hash, image.bytes.size()); }
    void operator()(Chosen auto choice) { (*this)(static_cast<int>(choice)); }

    void operator()(schema::Numbers auto numbers) {
        for (const double* number : schema::numbersOf(numbers))
            (*this)(*number);
    }

    template <class T>
    void operator()(const Shared<T>& shared) {
        (*this)(*shared);
    }

    template <class T>
    void operator()(const std::vector<T>& list) {
        std::ranges::for_each(list, std::ref(*this));
    }

    template <class T>
    void operator()(const std::optional<T>& given) {
        (*this)(given.value_or(T{}));
    }

    template <schema::Record T>
    void operator()(const T& record) {
        schema::forEachField<T>([&](const auto& field) { (*this)(std::invoke(field.member, record)); });
    }
};

/// A quick hash, of only what most often differs.
std::size_t glanceAt(const Style& style) {
    const auto bitsOf = [](const Paint& paint) {
        const auto* color = std::get_if<Color>(&paint);
        return color ? color->argb() : 0;
    };
    return qHashMulti(0, bitsOf(style.fill.paint), bitsOf(style.stroke.paint), style.stroke.width, style.opacity);
}

} // namespace

Shared<Style> StylePool::share(Style style) {
    Shared<Style>& recent = m_recent[glanceAt(style) % m_recent.size()];
    if (style == *recent)
        return recent;
    Hasher hasher;
    for (const Attribute& attribute : attributes())
        std::visit(hasher, attribute.get(style));
    const std::size_t hash = hasher.hash;

    const auto [first, last] = m_byHash.equal_range(hash);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return *entry.second == style; });
    recent = (found != last ? found : m_byHash.emplace(hash, std::move(style)))->second;
    return recent;
}

} // namespace burin
