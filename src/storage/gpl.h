#pragma once

// GIMP's palette files, with Aseprite's extension for alpha.

#include "base/result.h"
#include "document/palette.h"

#include <QByteArray>

namespace burin {

/// By its extension, in any letter case.
bool isPaletteFile(const QString& path);

/// It has at least one entry. An error's place is `name` and the line.
Result<Palette> decodeGpl(const QByteArray& bytes, const QString& name = {});

/// It has an alpha column only where an entry needs one.
QByteArray encodeGpl(const Palette& palette, const QString& title);

} // namespace burin
