#pragma once

// Where an export's page lies, and its pixels. These throw a Refusal.

#include "exchange/export.h"
#include "render/renderer.h"
#include "storage/refusal.h"

namespace burin {

/// Of the `scene` of a document as it is `shown`. Where the area is the drawing, it is `ink`.
VectorPage pageOf(const Document& shown, scene::ItemPtr scene, const Rect& ink, const ExportOptions& options);

/// Of a still.
VectorPage pageOf(const Document& document, const ExportOptions& options);

/// A picture that is ready to be drawn.
struct Picture {
    Picture(VectorPage shown, const ExportOptions& options);

    QImage image() const;
    /// As `reduced` gives it.
    QImage reducedTo(const ExportColors& colors) const;
    void checkFits(const char* format, int longestSide) const;

    VectorPage page;
    View view;
    QSize size;
    int dotsPerMetre;
};

} // namespace burin
