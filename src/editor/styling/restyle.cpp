#include "editor/styling/restyle.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/styling/dash_presets.h"

#include <QCoreApplication>

#include "document/selected.h"
#include <bit>
#include <unordered_map>

namespace burin {
namespace {

class Restyler {
public:
    Restyler(const Attribute& attribute, const StyleChange& change) : m_attribute(attribute), m_change(change) {}

    void restyle(Node& node) {
        if (m_attribute.affects(node)) {
            node.style = changedStyle(node.style);
            restyleSpans(node);
        } else if (auto* group = std::get_if<Group>(&node.content)) {
            group->children = restyled(group->children);
        }
    }

private:
    void restyleSpans(Node& node) {
        auto* text = std::get_if<Text>(&node.content);
        if (!text || text->spans.empty())
            return;
        for (TextSpan& span : text->spans)
            span.style = changedStyle(span.style);
        restyleCharacters(node, 0, 0, m_change); // Joins those that are now alike.
    }

    Children restyled(const Children& children) {
        std::vector<NodePtr> nodes;
        for (const NodePtr& node : children.nodes()) {
            Node copy = *node;
            restyle(copy);
            if (copy == *node)
                nodes.push_back(node);
            else
                nodes.push_back(share(std::move(copy)));
        }
        return std::ranges::equal(nodes, children.nodes()) ? children : Children(nodes);
    }

    const Shared<Style>& changedStyle(const Shared<Style>& style) {
        const auto [entry, isNew] = m_changed.try_emplace(style.get(), style);
        if (isNew) {
            Style copy = *style;
            m_change(copy);
            if (copy != *style) {
                if (copy != *m_latest)
                    m_latest = std::move(copy);
                entry->second = m_latest;
            }
        }
        return entry->second;
    }

    const Attribute& m_attribute;
    const StyleChange& m_change;
    std::unordered_map<const Style*, Shared<Style>> m_changed;
    Shared<Style> m_latest; ///< So that neighbours which become equal are shared too.
};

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

StyleChange setting(const Attribute& attribute, AttributeValue value) {
    return [&attribute, value = std::move(value)](Style& style) {
        const DashPreset* preset = attribute.kind == Attribute::Kind::Dash ? nullptr : presetOf(style.stroke);
        attribute.set(style, value);
        if (preset)
            style.stroke.dash.lengths = preset->dashFor(style.stroke).lengths;
    };
}

Document restyled(const Document& document, const Selection& ids, const Attribute& attribute,
                  const StyleChange& change) {
    Restyler restyler(attribute, change);
    return changed(document, ids, [&](Node& node) { restyler.restyle(node); });
}

QString restylingLabel(const Attribute& attribute) {
    if (attribute.kind != Attribute::Kind::Paint)
        return QCoreApplication::translate("Commands", "Change style: %1").arg(translated(attribute.label));
    return attribute.section == Attribute::Section::Fill ? QCoreApplication::translate("Commands", "Change fill")
                                                         : QCoreApplication::translate("Commands", "Change stroke");
}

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
