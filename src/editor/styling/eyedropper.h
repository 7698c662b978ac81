#pragma once

#include "editor/tool.h"

#include <QCoreApplication>
#include <QImage>

namespace burin {

/// The pixels that the engine draws within `radius` of the one under the pointer, with the page beneath.
QImage pixelsAround(const Editor& editor, const Pointer& pointer, int radius);

/// Of the pixel under the pointer; nothing where that is clear.
std::optional<Color> colorUnder(const Editor& editor, const Pointer& pointer);

/// Gives the colour under the pointer to the fill, or with Shift to the stroke.
class EyedropperTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EyedropperTool)
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    QString hint() const override;
};

} // namespace burin
