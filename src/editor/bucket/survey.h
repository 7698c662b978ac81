#pragma once

#include "document/node.h"
#include "geometry/walls.h"
#include "scene/item.h"
#include "scene/origin.h"

namespace burin {

/// A scene as the bucket sees it: a stack of objects with the groups taken apart, and the walls that they make.
class Survey {
public:
    struct Object {
        const scene::Item* item = nullptr;
        Transform parentToDocument;
        Rect bounds;
        bool isEditable = false;
        const scene::Shape* fill = nullptr; ///< Of a shape, where it shows.
        bool isOpaque = false;              ///< That fill hides all behind it.
        std::optional<std::size_t> barrier; ///< Texts, points, dimensions and solids are none.

        const Node& node() const { return *scene::nodeOf(*item); }
        Transform toDocument() const { return parentToDocument * item->transform; }
    };

    Survey(scene::ItemPtr scene, double gap);

    const scene::ItemPtr& scene() const { return m_scene; }
    Walls& walls() { return *m_walls; }

    /// Back to front, so the order of their addresses is that of the stack.
    std::span<const Object> objects() const { return m_objects; }

    /// Those that are filled at `point`, from the front down to the first that is opaque.
    std::vector<const Object*> fillsAt(Point point);

private:
    struct Context;

    void add(const scene::Item& item, Context context, std::vector<Barrier>& barriers);

    scene::ItemPtr m_scene;
    std::vector<Object> m_objects;
    std::unique_ptr<Walls> m_walls;
};

} // namespace burin
