#include "editor/tools.h"

#include "editor/drawing/arc_tool.h"
#include "editor/drawing/drag_tools.h"
#include "editor/drawing/polygon_tool.h"
#include "editor/selecting/select_tool.h"
#include "editor/styling/eyedropper.h"
#include "editor/typing/text_tool.h"

#include <array>

namespace burin {
namespace {

template <class T>
std::unique_ptr<Tool> create(Editor& editor) {
    return std::make_unique<T>(editor);
}

constexpr auto kTools = std::to_array<ToolKind>({
    {"select", phrase("Tool", "Select"), Qt::Key_S, 0, create<SelectTool>},
    {"line", phrase("Tool", "Line"), Qt::Key_L, 1, create<LineTool>},
    {"arc", phrase("Tool", "Arc"), Qt::Key_A, 1, create<ArcTool>},
    {"polygon", phrase("Tool", "Polygon and polyline"), Qt::Key_G, 1, create<PolygonTool>},
    {"rectangle", phrase("Tool", "Rectangle"), Qt::Key_R, 1, create<RectangleTool>},
    {"ellipse", phrase("Tool", "Ellipse"), Qt::Key_E, 1, create<EllipseTool>},
    {"text", phrase("Tool", "Text"), Qt::Key_T, 2, create<TextTool>},
    {"eyedropper", phrase("Tool", "Eyedropper"), Qt::Key_D, 3, create<EyedropperTool>},
});

} // namespace

std::span<const ToolKind> toolKinds() { return kTools; }

} // namespace burin
