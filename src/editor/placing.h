#pragma once

// Turning what comes from outside into one object. Each lies about `center`, on whole pixels so that it stays
// sharp, and moved so as not to overhang the page where it can.

#include "document/document.h"

namespace burin {

/// A rectangle filled with the image, shrunk to the page where it is larger.
Node placedImage(const Shared<ImageFile>& file, const Page& page, Point center);

/// The one object of `source`, a page that frames it, scaled so that this page would take half of `page` each way.
Node placedModel(const Document& source, const Page& page, Point center);

/// A group of the layers of `source`, at true size. Where it `keepsToItsPage`, whatever lies off that is clipped.
Node placedDrawing(const Document& source, bool keepsToItsPage, const Page& page, Point center);

} // namespace burin
