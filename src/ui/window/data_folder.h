#pragma once

#include <QString>

namespace burin {

/// A path within the folder of the manual and the translations, which moves with the program.
QString dataPath(const QString& name);

} // namespace burin
