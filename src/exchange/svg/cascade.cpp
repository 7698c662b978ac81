#include "exchange/svg/cascade.h"

namespace burin::svg {
namespace {

/// `value`, or what it stands for where it is `var(--name)` or `var(--name, fallback)`.
std::string_view substituted(std::string_view value, const Variable* variables) {
    for (int step = 0; step < 16 && value.starts_with("var("); ++step) {
        std::string_view rest = value.substr(4);
        const std::string_view name = takeUntil(rest, ',', ')');
        const Variable* variable = variables;
        while (variable && variable->name != name)
            variable = variable->older;
        value = variable ? variable->value : takeAfter(',', rest, ')', ')').value_or("unset");
    }
    return value;
}

} // namespace

Properties Cascade::propertiesOf(const Element& element, const Properties& parent) {
    collect(element);
    Properties properties{static_cast<const InheritedProperties&>(parent)};
    for (const Declaration& declaration : m_declarations) {
        if (declaration.name.starts_with("--"))
            properties.variables =
                &m_variables.emplace_back(Variable{declaration.name, declaration.value, properties.variables});
    }
    // Lengths in em need the font size, wherever that is declared, and `font` sets it with the others.
    for (const bool isOfFont : {true, false}) {
        for (const Declaration& declaration : m_declarations) {
            if (isKeyword(declaration.name.substr(0, 4), "font") == isOfFont)
                apply(declaration, properties, parent);
        }
    }
    return properties;
}

const Properties& Cascade::propertiesInPlace(const Element& element) {
    if (const auto known = m_inPlace.find(&element); known != m_inPlace.end())
        return known->second;
    const Properties own =
        propertiesOf(element, element.parent ? propertiesInPlace(*element.parent) : Properties{});
    return m_inPlace.emplace(&element, own).first->second;
}

void Cascade::collect(const Element& element) {
    m_declarations.clear();
    if (element.tag == "marker" || element.tag == "symbol" || (element.tag == "svg" && element.parent))
        m_declarations.push_back({{"overflow", "hidden"}});
    for (const Setting& attribute : element.attributes) {
        if (const Property* property = findProperty(attribute.name); property && property->isAttribute)
            m_declarations.push_back({{attribute.name, trimmed(attribute.value)}});
    }
    m_sheet.appendMatches(m_declarations, element);
    appendDeclarations(m_declarations, element.attribute("style").value_or(""));

    // The important ones have the last word.
    for (std::size_t i = 0, count = m_declarations.size(); i < count; ++i) {
        if (m_declarations[i].important)
            m_declarations.push_back(m_declarations[i]);
    }
}

void Cascade::apply(const Declaration& declaration, Properties& target, const Properties& parent) {
    const Property* property = findProperty(declaration.name);
    const std::string_view value = substituted(declaration.value, target.variables);
    if (!property || value.empty())
        return;
    const bool unset = isKeyword(value, "unset");
    if (isKeyword(value, "inherit") || (unset && property->inherited))
        property->copy(target, parent);
    else if (unset || isKeyword(value, "initial"))
        property->copy(target, {});
    else if (!property->parse(value, target, parent))
        m_warnings.invalidValue(property->name);
}

} // namespace burin::svg
