#pragma once

// A model's surface in the .burin format: lists of numbers, each of which may be packed in base64.

#include "document/model.h"
#include "storage/fields.h"

namespace burin {

class Json;

/// Throws a Refusal where the lists do not fit one another in length. Their values are left to `faultOf`.
Polyhedron surfaceIn(const Json& json);

/// `surface` must be that of a model without a fault.
void appendSurface(std::string& text, const Polyhedron& surface);

namespace schema {

Fault faultOf(const Model& model);

} // namespace schema
} // namespace burin
