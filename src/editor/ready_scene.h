#pragma once

#include "document/document.h"
#include "scene/item.h"

#include <functional>

namespace burin {

/// A drawing's scene, built on any thread before an editor needs it, so that the window does not wait for that.
class ReadyScene {
public:
    /// `previous` is as for `scene::build`.
    explicit ReadyScene(Document document, const scene::ItemPtr& previous = nullptr);

    /// During `work`, an editor on this thread that needs the drawing's scene takes this one.
    void offerDuring(const std::function<void()>& work) const;

    /// Null unless the scene on offer is of that drawing.
    static scene::ItemPtr offeredFor(const Document& document);

private:
    Document m_document;
    scene::ItemPtr m_scene;
};

} // namespace burin
