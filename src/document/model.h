#pragma once

#include "base/shared.h"
#include "document/image_file.h"
#include "geometry/polyhedron.h"

#include <optional>

namespace burin {

/// An imported mesh, in its file's own units.
struct Model {
    struct Material {
        std::optional<Color> color; ///< Where there is none, nor a texture, the solid's fill shows.
        std::optional<Shared<ImageFile>> texture;
        std::optional<Color> highlight; ///< Takes the place of the solid's specular coefficient.
        std::optional<double> shininess;

        friend bool operator==(const Material&, const Material&) = default;
    };

    Polyhedron surface;
    std::vector<Material> materials{1}; ///< As many as its faces name; at least one.

    friend bool operator==(const Model&, const Model&) = default;
};

} // namespace burin
