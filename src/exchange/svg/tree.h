#pragma once

// An SVG file as a tree of elements, with its encoding, entities and namespace prefixes resolved.

#include <QByteArray>

#include <deque>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace burin::svg {

/// An attribute or a CSS declaration, in UTF-8.
struct Setting {
    std::string_view name;
    std::string_view value;
};

/// An element of SVG's namespace, or a run of characters within one.
struct Element {
    std::string_view tag; ///< Empty for characters.
    std::string_view characters;

    /// Those of other namespaces have their usual prefix, whatever the file's: xlink, xml, inkscape or sodipodi.
    /// The rest are left out.
    std::span<const Setting> attributes;

    const Element* parent = nullptr;
    std::vector<const Element*> children;
    const Element* previous = nullptr; ///< Among its parent's children, leaving out characters.
    mutable bool isLast = true;

    std::optional<std::string_view> attribute(std::string_view name) const;

    /// Empty where it has none.
    std::string_view href() const;
};

/// Owns the elements and their text. Characters are kept only within `text`, `flowRoot` and `style`.
class Tree {
public:
    /// Throws a Refusal where `bytes` are not well-formed SVG, or are past a limit.
    explicit Tree(const QByteArray& bytes);

    const Element& root() const { return m_elements.front(); }
    const std::deque<Element>& elements() const { return m_elements; } ///< In the order of the file.

    /// The first element with the id in an address such as `#id`, or null.
    const Element* named(std::string_view address) const;

    /// Whether the file names a style sheet or an entity outside itself. Those are never read.
    bool refersOutside() const { return m_refersOutside; }

private:
    class Parser;

    std::pmr::monotonic_buffer_resource m_memory;
    std::deque<Element> m_elements;
    mutable std::unordered_map<std::string_view, const Element*> m_ids; ///< Filled by the first search.
    bool m_refersOutside = false;
};

} // namespace burin::svg
