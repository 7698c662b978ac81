#pragma once
// Moving, scaling, turning and skewing the selection. Every map here is in document coordinates.

#include "editor/editor.h"

namespace burin {

/// The box of the selection's geometry. That of a single object lies along its own axes.
struct SelectionFrame {
    Rect box; ///< Before the turn. Null where nothing is selected.
    Angle angle;

    Transform toDocument() const { return Transform::rotation(angle); }
    Transform fromDocument() const { return Transform::rotation(-angle); }
    Point center() const { return toDocument()(box.center()); }

    /// The map of the document that does what `map` does along the box's axes.
    Transform along(const Transform& map) const { return toDocument() * map * fromDocument(); }

    /// Whether it has any width, and any height, that a scaling could change.
    bool hasWidth() const { return box.width() > kFlat; }
    bool hasHeight() const { return box.height() > kFlat; }

    /// Whether `map` leaves it a size that can be worked on, within reach of the page.
    bool survives(const Transform& map) const;

    static constexpr double kFlat = 1e-7;
};

/// Of what is shown.
SelectionFrame selectionFrame(const Editor& editor);

/// What the shown selection turns about.
Point pivotOf(const Editor& editor);

/// Whether scaling also scales strokes. It holds for every drawing, and starts off.
bool scalesStrokes();
void setScalesStrokes(bool scales);

/// With the selection reshaped, and its pivot taken along.
[[nodiscard]] State transformed(State state, const Transform& map);

constexpr double kSteepestSkew = 85; ///< In degrees.

/// Slides each row to the right by `across` as y grows, and then each column down by `down` as x grows.
Transform skewed(Angle across, Angle down);

enum class Axis : std::uint8_t { X, Y };

/// With that side of the selection's frame `length` long, and its top left corner where it was. Nothing where it
/// would not survive. The editor must have no preview.
std::optional<State> resized(const Editor& editor, Axis axis, double length, bool keepsProportions);

/// Tells the user that a map was refused, since the selection would not survive it.
void refuseTransform(Editor& editor);

// About the pivot.
void flipSelection(Editor& editor, Axis axis);
void rotateSelection(Editor& editor, Angle angle);

} // namespace burin
