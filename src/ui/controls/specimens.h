#pragma once

// Pictures of the values of attributes, drawn by the engine.

#include "document/attributes.h"

#include <QIcon>

namespace burin {

constexpr QSize kChoicePictureSize{24, 16};
constexpr QSize kDashPictureSize{200, 8};

/// Null where the attribute has no specimen; its choices then go by their labels.
QIcon choicePicture(const Attribute& attribute, int choice);

/// The dash of `stroke`, on a thin line that is `length` long.
QIcon dashPicture(const StrokeStyle& stroke, int length = kDashPictureSize.width());

constexpr int kArrowPictureHeight = 16;

/// On the left or the right end of a line that is `length` long.
QIcon arrowPicture(ArrowShape shape, bool atStart, int length);

/// One imprint, or for the span pen a short stroke.
QIcon penPicture(const Pen& pen);

} // namespace burin
