#pragma once

// Icons that the engine draws afresh at each size, so that they are crisp at any scale.

#include "document/node.h"

#include <QIcon>

namespace burin {

/// The colours that an icon takes from the theme.
enum class Tint : std::uint8_t {
    Text,     ///< The accent while checked.
    Muted,    ///< The accent while checked.
    OnAccent, ///< Like text, but white while checked.
    None,     ///< Its own.
};

/// From resources/icons/<name>.svg.
QIcon icon(const QString& name, Tint tint = Tint::Text);

/// The silhouette of `node`, on a page of `size`.
QIcon picture(Node node, QSize size);

} // namespace burin
