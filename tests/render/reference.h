#pragma once

#include "scene/item.h"

#include <QImage>

namespace burin::test {

/// A slow, plain renderer to judge the engine by: it composites 4,096 points of each pixel one by one, in
/// floating point, and takes their mean. Its own error along an edge is about 1/255.
QImage referencePicture(const scene::Item& root, QSize size);

/// In any channel of any pixel, out of 255.
int largestDifference(const QImage& a, const QImage& b);

} // namespace burin::test
