#pragma once

#include "document/document.h"
#include "editor/paths/strand.h"

namespace burin {

/// A line, a polygon or a path, opened for its points to be edited.
struct Figure {
    NodeId id = 0;
    Content content; ///< What the document holds.
    Shared<Path> path;
    Transform toDocument;
    Transform fromDocument;
    std::vector<Strand> strands; ///< In its own coordinates. With none, the object is to go.

    /// Nothing for any other object, or one that is squashed flat.
    static std::optional<Figure> of(const Placed& placed);

    /// Makes the content and the path follow the strands.
    void rewrite();
};

using Figures = std::vector<Figure>;

/// `path` in the form of `former`, where that is a line or a polygon and can hold it.
Content contentLike(const Content& former, const Shared<Path>& path);

/// The objects that are not groups, among `selection` and editable within its groups, back to front.
std::vector<Placed> leavesOf(const Document& document, const Selection& selection);

/// Calls `use(figure, strand, index)` for every joint. It may change them unless `figures` is constant.
void forEachJoint(auto& figures, auto&& use) {
    for (auto& figure : figures) {
        for (auto& strand : figure.strands) {
            for (std::size_t i = 0; i < strand.joints.size(); ++i)
                use(figure, strand, i);
        }
    }
}

} // namespace burin
