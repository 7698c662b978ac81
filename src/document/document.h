#pragma once

#include "base/antialiasing.h"
#include "base/color_reduction.h"
#include "document/guides.h"
#include "document/node.h"
#include "document/palette.h"
#include "document/units.h"

namespace burin {

/// Lengths are in px, 96 to the inch. The page's top left corner is the origin.
struct Page {
    Vec2 size{960, 640};
    Color color = kWhite;

    Rect rect() const { return Rect::at({}, size); }

    friend bool operator==(const Page&, const Page&) = default;
};

/// What the user made. It is cheap to copy and to compare, and safe to read from any thread.
struct Document {
    Page page;
    Smoothing smoothing;
    Units units;
    Grid grid;
    std::vector<Guide> guides;
    Shared<Palette> palette;
    ColorReduction colors; ///< Of exported pictures, and their preview.
    Animation animation;
    Children layers; ///< Groups; at least one.

    friend bool operator==(const Document&, const Document&) = default;
};

/// "Layer 1", "Layer 2"... in the user's language.
QString numberedLayerName(std::size_t number);

/// A layer with the first such name that `document` does not use.
Node newLayer(const Document& document);

/// An empty page with one layer.
Document newDocument();

/// A node in its place.
struct Placed {
    NodePtr node;
    Transform parentToDocument;
    NodeId parent = 0; ///< Zero for a layer.

    Transform toDocument() const { return parentToDocument * node->transform; }
};

/// Those of `ids` that exist, back to front. A node within one that is found is left out.
std::vector<Placed> locate(const Document& document, const Selection& ids);

/// Null where there is no such node.
NodePtr find(const Document& document, NodeId id);

} // namespace burin
