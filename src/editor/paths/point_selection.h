#pragma once

#include "editor/editor.h"
#include "editor/paths/figure.h"

namespace burin {

/// The points of the selected lines, polygons and paths, some of which are chosen. It follows the editor's
/// committed state by itself.
class PointSelection {
public:
    using Edit = std::function<void(Figures&)>;

    explicit PointSelection(Editor& editor) : m_editor(editor) {}

    const Figures& figures() const;
    /// As they are in the preview, if that is of an edit to them.
    const Figures& shown() const;

    /// Where the chosen points are, in document coordinates.
    std::vector<Point> chosen() const;
    bool hasChosen() const;
    /// `choice` must change only which joints are chosen.
    void choose(const Edit& choice);
    void chooseAll(bool chosen);

    // Each starts from the committed state.
    void preview(const Edit& edit);
    /// Returns whether the drawing changed.
    bool apply(const QString& label, const Edit& edit, MergeToken token = 0);

    /// Forgets the figures, and so the choice.
    void clear();

private:
    std::pair<Figures, State> edited(const Edit& edit) const;

    Editor& m_editor;
    mutable Figures m_figures;
    mutable Children m_layers; ///< With `m_selection`, what the figures were read from.
    mutable Selection m_selection;
    Figures m_previewed;
    Children m_previewedLayers;
};

/// An edit that changes each strand by itself.
PointSelection::Edit onEachStrand(std::function<void(Strand&)> change);
/// An edit that maps the chosen points, in document coordinates.
PointSelection::Edit movingChosen(std::function<Point(Point)> move);

} // namespace burin
