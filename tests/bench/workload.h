#pragma once

#include "scene/item.h"
#include "text/layout.h"

#include <QString>

#include <functional>
#include <optional>
#include <string>

namespace burin::bench {

constexpr PixelRect kFrame{0, 0, 1920, 1080};
constexpr Color kPaper = kWhite;

/// Black text in one font, already shaped.
struct Lettering {
    std::string fontFile;
    double size = 0;
    text::Layout layout;
};

/// What every renderer draws, in pixels.
struct Workload {
    scene::ItemPtr root;
    std::optional<Lettering> lettering; ///< The same picture as `root`, for renderers that have a text call.
};

struct Scene {
    QString name;
    std::function<Workload()> make;
};

/// Polygons, strokes, text, layers and a map.
std::vector<Scene> generatedScenes(unsigned seed);

/// Real drawings from openclipart, fitted to the frame, with their colours made solid.
Result<std::vector<Scene>> clipArtScenes(unsigned seed);

} // namespace burin::bench
