#pragma once

#include "base/color.h"

#include <QString>

#include <vector>

namespace burin {

struct PaletteEntry {
    Color color; ///< A direct one.
    QString name;

    friend bool operator==(const PaletteEntry&, const PaletteEntry&) = default;
};

/// A colour lookup table. Every colour of the document that names an entry holds that entry's channels.
using Palette = std::vector<PaletteEntry>;

} // namespace burin
