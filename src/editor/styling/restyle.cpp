#include "editor/styling/restyle.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/styling/dash_presets.h"

#include <QCoreApplication>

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

} // namespace burin
