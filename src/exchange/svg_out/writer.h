#pragma once

// Scene items to SVG elements. Its parts are in groups.cpp, shapes.cpp, paints.cpp and live_text.cpp.

#include "document/node.h"
#include "exchange/svg_out/markup.h"
#include "exchange/svg_out/svg_writer.h"

#include <map>

namespace burin::svg {

/// Where an item is written.
struct Place {
    Transform toScene;
    Transform fromPage;          ///< To the scene, from the coordinates that paints on the page lie in.
    const Node* owner = nullptr; ///< The innermost node.
    int nodeDepth = 0;
    bool isInDefinition = false; ///< Then it may be seen anywhere, and has no ids.
    bool whitens = false;        ///< In an alpha mask, for readers that know only those of luminance.
};

class Writer {
public:
    Writer(const VectorPage& page, SvgText text) : m_page(page), m_text(text) {}

    Tag document();

private:
    // groups.cpp
    void append(std::vector<Tag>& tags, const scene::Item& item, Place place);
    std::vector<Tag> tagsOf(const scene::Item& item, const Place& place);
    std::vector<Tag> childrenOf(std::span<const scene::ItemPtr> children, const Place& place);
    std::vector<Tag> tagsOf(const scene::Group& group, const Place& place);
    QString filterFor(const scene::Blur& blur, const Rect& region);
    Tag clipped(std::vector<Tag> tags, const Clip& clip, const Rect& bounds, const Place& place);
    void name(Tag& tag, const Node& node, const Place& place);

    // shapes.cpp
    std::vector<Tag> tagsOf(const scene::Shape& shape, const Place& place);
    std::optional<Tag> filledAndStroked(const scene::Item& back, const scene::Item& front, const Place& place);
    std::optional<StrokeStyle> plainStrokeOf(const StrokeStyle& stroke, const Place& place) const;
    Tag geometryOf(const Path& path, const Place& place) const;
    Tag pathTag(const Path& path, const Place& place) const;
    static void setStroke(Tag& tag, const StrokeStyle& stroke);

    // paints.cpp
    /// Whether a fill or stroke can name it. The others are drawn under a clip.
    static bool isNameable(const scene::Paint& paint);
    void setPaint(Tag& tag, bool isStroke, const scene::Paint& paint, const Place& place);
    Tag serverFor(const scene::Pattern& pattern, const Place& place);
    std::vector<Tag> spread(const scene::Pattern& pattern, const Rect& area, const Place& place);
    Tag imageTag(const raster::Picture& picture, const Transform& toTag, const Place& place);
    static Transform transformOf(const scene::Pattern& pattern, const Place& place);

    // live_text.cpp. Each gives nothing where the text has something that SVG's cannot have.
    std::optional<Tag> liveText(const Node& node, Place place);
    std::optional<Tag> spanTag(const TextSpan& span, const Path& frame, const Transform& fromNode,
                               const Place& place);

    Transform toPage(const Place& place) const;
    double scaleOf(const Place& place) const { return toPage(place).largestScale(); }

    const VectorPage& m_page;
    SvgText m_text;
    Definitions m_definitions;
    std::map<std::pair<const Pixmap*, int>, QString> m_images; ///< Their addresses, by how much they are enlarged.
};

/// The one tag, where it does not have `attribute` yet, or else a group of them.
Tag carrierOf(std::vector<Tag> tags, std::string_view attribute);

/// Asks for no antialiasing in all that the tag holds.
void setCrisp(Tag& tag, bool hasText);

} // namespace burin::svg
