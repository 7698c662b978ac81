#pragma once

#include "document/style.h"
#include "exchange/print/cairo_support.h"

#include <map>

namespace burin::print {

/// Paints `image`, which is premultiplied and has the map `toSurface` from its pixels.
void paintImage(cairo_t* cairo, const QImage& image, const Transform& toSurface);

/// Sees that each picture is embedded once, however often it is used. The scene must outlive it.
class Images {
public:
    /// Lets the pictures of `style` be embedded as the files that they came from.
    void noteFilesOf(const Style& style);

    Source sourceOf(const raster::Picture& picture);

private:
    std::map<const Pixmap*, QByteArray> m_files;
    std::map<const Pixmap*, Surface> m_surfaces;
};

} // namespace burin::print
