#pragma once

#include "document/model.h"
#include "exchange/obj/mtl.h"

namespace burin::obj {

/// Of faces that are given none.
constexpr Color kPlainColor{188, 198, 212};

/// One of each for every name that the faces use.
struct Materials {
    std::vector<Model::Material> looks;
    std::vector<Mapping> mappings;
};

/// Reads the libraries and textures of the model at `path`. Whatever is missing is named in a warning.
Materials readMaterials(const Geometry& geometry, const QString& path, Warnings& warnings);

} // namespace burin::obj
