#pragma once

// PNG files, with an alpha channel only if some pixel needs it. These throw std::bad_alloc.

#include "render/renderer.h"

namespace burin {

/// `picture` is Format_ARGB32_Premultiplied, or one that `reduced` made, which is written at the least depth that
/// holds it. Greys that `areLevels` are written as such, and not as a palette, where PNG has their depth.
QByteArray encodePng(const QImage& picture, bool areLevels = false, int threads = 0);

/// The same file as drawing the scene and encoding that gives, without ever holding all of a large picture.
QByteArray drawPng(const scene::Item& root, const View& view, QSize size, int dotsPerMetre);

} // namespace burin
