#pragma once

#include "base/result.h"

#include <QString>

namespace burin {

/// In the user's language.
QString translated(Phrase text);
QString translated(const Message& message);
QString translated(const Error& error); ///< "place: cause"

} // namespace burin
