#pragma once

// Wavefront OBJ in three steps: its statements (geometry.h), the files that it names (materials.h), and the surface
// as a model keeps it (surface.h). This file puts the model on a page.

#include "document/document.h"
#include "exchange/obj/geometry.h"

namespace burin::obj {

/// A page whose one object is the model, framed in a three-quarter view. `path` is that of the file.
///
/// Throws a Refusal where the file cannot be read.
Document read(const QByteArray& bytes, const QString& path, Warnings& warnings);

} // namespace burin::obj
