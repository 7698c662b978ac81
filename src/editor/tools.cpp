#include "editor/tools.h"

#include "editor/bucket/bucket_tool.h"
#include "editor/drawing/arc_tool.h"
#include "editor/drawing/center_arc_tool.h"
#include "editor/drawing/dimension_tools.h"
#include "editor/drawing/drag_tools.h"
#include "editor/drawing/mark_tool.h"
#include "editor/drawing/polygon_tool.h"
#include "editor/motion/motion_tool.h"
#include "editor/paths/pen_tool.h"
#include "editor/paths/pencil_tool.h"
#include "editor/paths/point_tool.h"
#include "editor/selecting/select_tool.h"
#include "editor/solids/solid_tool.h"
#include "editor/styling/eyedropper.h"
#include "editor/typing/text_tool.h"

#include <array>

namespace burin {
namespace {

template <class T>
std::unique_ptr<Tool> create(Editor& editor) {
    return std::make_unique<T>(editor);
}

template <SolidForm form>
std::unique_ptr<Tool> createSolid(Editor& editor) {
    return std::make_unique<SolidTool>(editor, form);
}

constexpr auto kTools = std::to_array<ToolKind>({
    {"select", phrase("Tool", "Select"), Qt::Key_S, 0, create<SelectTool>},
    {"points", phrase("Tool", "Edit points"), Qt::Key_N, 0, create<PointTool>},
    {"line", phrase("Tool", "Line"), Qt::Key_L, 1, create<LineTool>},
    {"arrow", phrase("Tool", "Arrow"), Qt::Key_L, 1, create<ArrowTool>},
    {"mark", phrase("Tool", "Point"), Qt::Key_L, 1, create<MarkTool>},
    {"arc", phrase("Tool", "Arc by three points"), Qt::Key_A, 1, create<ArcTool>},
    {"center-arc", phrase("Tool", "Arc by its centre"), Qt::Key_A, 1, create<CenterArcTool>},
    {"elliptical-arc", phrase("Tool", "Elliptical arc"), Qt::Key_A, 1, create<EllipticalArcTool>},
    {"polygon", phrase("Tool", "Polygon and polyline"), Qt::Key_G, 1, create<PolygonTool>},
    {"regular-polygon", phrase("Tool", "Regular polygon"), Qt::Key_G, 1, create<RegularPolygonTool>},
    {"star", phrase("Tool", "Star"), Qt::Key_G, 1, create<StarTool>},
    {"rectangle", phrase("Tool", "Rectangle"), Qt::Key_R, 1, create<RectangleTool>},
    {"ellipse", phrase("Tool", "Ellipse"), Qt::Key_E, 1, create<EllipseTool>},
    {"circle", phrase("Tool", "Circle by its centre"), Qt::Key_E, 1, create<CircleTool>},
    {"box", phrase("Tool", "Solid box"), Qt::Key_O, 1, createSolid<SolidForm::Box>},
    {"sphere", phrase("Tool", "Solid sphere"), Qt::Key_O, 1, createSolid<SolidForm::Sphere>},
    {"cylinder", phrase("Tool", "Solid cylinder"), Qt::Key_O, 1, createSolid<SolidForm::Cylinder>},
    {"cone", phrase("Tool", "Solid cone"), Qt::Key_O, 1, createSolid<SolidForm::Cone>},
    {"torus", phrase("Tool", "Solid torus"), Qt::Key_O, 1, createSolid<SolidForm::Torus>},
    {"pen", phrase("Tool", "Bézier pen"), Qt::Key_B, 2, create<PenTool>},
    {"pencil", phrase("Tool", "Freehand pencil"), Qt::Key_P, 2, create<PencilTool>},
    {"text", phrase("Tool", "Text"), Qt::Key_T, 2, create<TextTool>},
    {"dimension", phrase("Tool", "Dimension"), Qt::Key_M, 2, create<DimensionTool>},
    {"angle", phrase("Tool", "Angular dimension"), Qt::Key_M, 2, create<AngleTool>},
    {"bucket", phrase("Tool", "Bucket"), Qt::Key_U, 3, create<BucketTool>},
    {"eyedropper", phrase("Tool", "Eyedropper"), Qt::Key_D, 3, create<EyedropperTool>},
    {"motion", phrase("Tool", "Motion"), Qt::Key_V, 3, create<MotionTool>},
});

} // namespace

std::span<const ToolKind> toolKinds() { return kTools; }

} // namespace burin
