#pragma once

// Controls for the effects of the current layer. Each keeps itself up to date.

#include <QWidget>

namespace burin {

class Editor;

/// The list of blend modes, named "layer-blend".
QWidget* newLayerBlendField(Editor& editor);

/// Opens the blur, the shadow and isolation. It is marked while the layer has any.
QWidget* newLayerEffectsButton(Editor& editor);

} // namespace burin
