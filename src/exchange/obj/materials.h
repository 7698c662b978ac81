#pragma once

#include "document/model.h"
#include "exchange/obj/mtl.h"

#include <QStringList>

namespace burin::obj {

/// Of faces that are given none.
constexpr Color kPlainColor{188, 198, 212};

struct Materials {
    std::vector<Model::Material> looks; ///< One for every name that the faces use.
    std::vector<Mapping> mappings;      ///< Likewise.
    QStringList textureFiles;
};

/// Reads the libraries and textures of the model at `path`. Whatever is missing is named in a warning.
Materials readMaterials(const Geometry& geometry, const QString& path, Warnings& warnings);

} // namespace burin::obj
