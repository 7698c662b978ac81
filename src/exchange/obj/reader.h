#pragma once

// Wavefront OBJ in three steps: its statements (geometry.h), the files that it names (materials.h), and the surface
// as a model keeps it (surface.h). This file puts the model on a page.

#include "exchange/open.h"

namespace burin::obj {

/// A page whose one object is the model, framed in a three-quarter view. `path` is that of the file.
///
/// Throws a Refusal where the file cannot be read.
Opened read(const QByteArray& bytes, const QString& path);

} // namespace burin::obj
