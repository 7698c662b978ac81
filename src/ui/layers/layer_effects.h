#pragma once

// Controls for the picked layers. Each keeps itself up to date.

#include <QWidget>

namespace burin {

class Picking;

/// The list of blend modes, and the opacity as a slider and a field.
QWidget* newLayerBlending(Picking& picking);

/// Opens the blur, the shadow and isolation. It is marked while the current layer has any.
QWidget* newLayerEffectsButton(Picking& picking);

} // namespace burin
