#include "document/selected.h"
#include "editor/styling/restyle.h"

#include <bit>
#include <unordered_map>

namespace burin {
namespace {

bool hasParts(const Attribute& attribute) {
    using Kind = Attribute::Kind;
    return attribute.kind == Kind::Dash || attribute.kind == Kind::Pen || attribute.kind == Kind::Arrowhead ||
           attribute.kind == Kind::Shadow || attribute.kind == Kind::Paint;
}

void read(const Shared<Style>& style, const Attribute& attribute, std::optional<Reading>& reading) {
    if (!reading) {
        reading = Reading{style};
    } else if (reading->style.get() != style.get() && attribute.get(*reading->style) != attribute.get(*style)) {
        reading->mixed = true;
        if (reading->others.empty() || reading->others.back().get() != style.get())
            reading->others.push_back(style);
    }
}

/// Reads an attribute of a style only once, however many objects share it.
class Reader {
public:
    using Some = std::uint64_t; ///< A bit for each of attributes().

    Reader() {
        for (std::size_t i = 0; i < m_all.size(); ++i) {
            m_unsettled |= only(i);
            if (m_all[i].section == Attribute::Section::Text)
                m_ofText |= only(i);
        }
    }

    void add(const Node& node, Some wanted = ~Some()) {
        const auto* text = node.as<Text>();
        const bool hasSpans = text && !text->spans.empty();
        Some& known = m_known[node.style.get()];
        Some asked = wanted & m_unsettled & (hasSpans ? ~Some() : ~known);
        if (!text && !node.as<Dimension>())
            asked &= ~m_ofText;
        for (; asked != 0; asked &= asked - 1) {
            const std::size_t i = std::countr_zero(asked);
            if (!m_all[i].affects(node))
                continue;
            if (hasSpans && m_all[i].accessors.isOfCharacters) {
                for (const TextSpan& span : allSpans(*text, node.style))
                    read(span.style, m_all[i], m_readings[i]);
            } else {
                read(node.style, m_all[i], m_readings[i]);
                known |= only(i);
            }
            if (const auto& reading = m_readings[i]; reading && reading->mixed && !hasParts(m_all[i]))
                m_unsettled &= ~only(i);
        }
        if (node.children().isEmpty())
            return;
        for (std::size_t i = 0; i < m_all.size(); ++i) {
            if (m_all[i].affects(node))
                wanted &= ~only(i);
        }
        for (const NodePtr& child : node.children().nodes()) {
            if (node.solid && !child->solid) {
                Node body = *child;
                body.solid = node.solid;
                add(body, wanted);
            } else {
                add(*child, wanted);
            }
        }
    }

    Readings readings() && { return std::move(m_readings); }

private:
    static Some only(std::size_t index) { return Some{1} << index; }

    std::span<const Attribute> m_all = attributes();
    Readings m_readings{m_all.size()};
    Some m_unsettled = 0;
    Some m_ofText = 0;
    std::unordered_map<const Style*, Some> m_known;
};

} // namespace

Readings readAttributes(std::span<const NodePtr> nodes) {
    Reader reader;
    for (const NodePtr& node : nodes)
        reader.add(*node);
    return std::move(reader).readings();
}

Readings readAttributes(const Document& document, const Selection& ids) {
    Reader reader;
    forEachSelected(document, ids, [&](const Node& node) { reader.add(node); });
    return std::move(reader).readings();
}

} // namespace burin
