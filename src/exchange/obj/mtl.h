#pragma once

#include "exchange/obj/geometry.h"

#include <QString>

#include <map>
#include <optional>

namespace burin::obj {

/// From a model's texture coordinates to a texture's own, both of which run upwards.
struct Mapping {
    Vec2 scale{1, 1};
    Vec2 offset;

    friend bool operator==(const Mapping&, const Mapping&) = default;
};

/// What an MTL file says of one material. Colours run from 0 to 1.
struct Definition {
    std::optional<Vec3> diffuse;
    std::optional<Vec3> specular;
    std::optional<double> shininess;
    std::optional<double> opacity;
    std::optional<double> transparency;
    std::optional<double> illumination;
    std::string texture;
    Mapping mapping;
    QString folder; ///< Of the file.
};

using Definitions = std::map<std::string, Definition, std::less<>>;

/// Adds the materials of the file at `path`, but for those whose names are taken. Whatever comes before the first
/// `newmtl` is passed over in silence, so that nothing is ever quoted from a file of another kind.
void readMtl(const QByteArray& bytes, const QString& path, Definitions& definitions, Warnings& warnings);

} // namespace burin::obj
