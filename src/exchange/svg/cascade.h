#pragma once

#include "exchange/svg/properties.h"
#include "exchange/svg/style_sheet.h"

namespace burin::svg {

/// Decides which of the declarations that reach an element count.
class Cascade {
public:
    Cascade(const Tree& tree, Warnings& warnings) : m_warnings(warnings), m_sheet(tree, warnings) {}

    /// `parent` belongs to the element that this one is drawn within, which need not be its parent in the file.
    Properties propertiesOf(const Element& element, const Properties& parent);

    /// As they are where the element stands in the file.
    const Properties& propertiesInPlace(const Element& element);

private:
    /// Lists the element's declarations from the weakest to the strongest.
    void collect(const Element& element);
    void apply(const Declaration& declaration, Properties& target, const Properties& parent);

    Warnings& m_warnings;
    StyleSheet m_sheet;
    std::deque<Variable> m_variables;
    std::vector<Declaration> m_declarations;
    std::unordered_map<const Element*, Properties> m_inPlace;
};

} // namespace burin::svg
