#include "exchange/svg/cascade.h"

namespace burin::svg {

Properties Cascade::propertiesOf(const Element& element, const Properties& parent) {
    collect(element);
    Properties properties{static_cast<const InheritedProperties&>(parent)};
    // Lengths in em need the font size, wherever that is declared.
    for (const bool fontSize : {true, false}) {
        for (const Declaration& declaration : m_declarations) {
            if (isKeyword(declaration.name, "font-size") == fontSize)
                apply(declaration, properties, parent);
        }
    }
    return properties;
}

void Cascade::collect(const Element& element) {
    m_declarations.clear();
    for (const Setting& attribute : element.attributes) {
        // The shorthand exists only in CSS.
        if (attribute.name != "marker")
            m_declarations.push_back({{attribute.name, trimmed(attribute.value)}});
    }
    appendDeclarations(m_declarations, element.attribute("style").value_or(""));

    // The important ones have the last word.
    for (std::size_t i = 0, count = m_declarations.size(); i < count; ++i) {
        if (m_declarations[i].important)
            m_declarations.push_back(m_declarations[i]);
    }
}

void Cascade::apply(const Declaration& declaration, Properties& target, const Properties& parent) {
    const Property* property = findProperty(declaration.name);
    const std::string_view value = declaration.value;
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
