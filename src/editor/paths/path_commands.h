#pragma once

// What the Path menu does to the selection. Each reaches into groups, takes a text, a point or a dimension as the
// paths that draw it, and says so where it changes nothing.

#include "editor/editor.h"
#include "geometry/clipping.h"

namespace burin {

void convertToPath(Editor& editor);
/// A shape that also has a fill becomes a group of both.
void strokeToPath(Editor& editor);
void reversePaths(Editor& editor);

// These leave one path, with the place and the style of the backmost object.
void combineRegions(Editor& editor, SetOperation operation);
void combineSubpaths(Editor& editor);

/// Each subpath becomes an object.
void breakApart(Editor& editor);

/// The outcome of a command that is previewed first.
struct Proposal {
    State state;
    QString remark; ///< What the user should know of it, or nothing.
};

struct Offset {
    double distance = 0; ///< Outwards, or to the left of an open path; in document coordinates.
    Join join = Join::Miter;
    bool keepsOriginal = false;
};

/// An object of which nothing would be left stays as it is.
Proposal offsetSelection(const State& state, const Offset& offset);
Proposal simplifiedSelection(const State& state, double tolerance);

} // namespace burin
