#pragma once

#include "exchange/svg/declarations.h"
#include "exchange/svg/properties.h"
#include "exchange/svg/warnings.h"

namespace burin::svg {

/// Decides which of the declarations that reach an element count.
class Cascade {
public:
    explicit Cascade(Warnings& warnings) : m_warnings(warnings) {}

    /// `parent` belongs to the element that this one is drawn within, which need not be its parent in the file.
    Properties propertiesOf(const Element& element, const Properties& parent);

private:
    /// Lists the element's declarations from the weakest to the strongest.
    void collect(const Element& element);
    void apply(const Declaration& declaration, Properties& target, const Properties& parent);

    Warnings& m_warnings;
    std::vector<Declaration> m_declarations;
};

} // namespace burin::svg
