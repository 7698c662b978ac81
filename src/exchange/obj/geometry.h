#pragma once

#include "exchange/warnings.h"
#include "geometry/polyhedron.h"

#include <QByteArray>

namespace burin::obj {

/// What an OBJ file says, with every index checked.
struct Geometry {
    static constexpr std::uint32_t kFlat = 0;     ///< The smoothing group of `s off`.
    static constexpr std::uint32_t kUnsaid = ~0u; ///< That of a face before any `s`.

    /// It has no positions yet, and its textures run upwards.
    Polyhedron surface;
    std::vector<Vec3> positions;
    std::vector<std::uint32_t> smoothingGroups; ///< One for each face.
    std::vector<std::string> materialNames;     ///< Those that faces use. Empty for faces that name none.
    std::vector<std::string> libraries;         ///< What follows each `mtllib`.
};

/// Throws a Refusal with the line of a wrong number or index, or where there is no face.
Geometry readGeometry(const QByteArray& bytes, Warnings& warnings);

} // namespace burin::obj
