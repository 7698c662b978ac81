#pragma once

#include "ui/paints/paint_pane.h"

namespace burin {

/// The tabs that choose a paint's kind. A kind that is chosen comes back as it was last shown, in the colours that
/// the paint has now.
class PaintKinds : public PaintPane {
public:
    explicit PaintKinds(const PaintTarget& target);

    /// The kinds and the hatch presets, as pictures.
    void openGallery(QWidget* anchor);

    /// That of all the paints, counting Radial as Linear; nothing where they differ.
    std::optional<PaintKind> sharedKind() const;

private:
    bool areAll(PaintKind kind, PaintKind last) const;
    Paint example(PaintKind kind) const;
    PaintChange changeTo(PaintKind kind) const;
    void choose(PaintKind kind);

    std::array<Paint, kPaintKinds> m_latest;
};

} // namespace burin
