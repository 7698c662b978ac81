#include "editor/arranging/transforming.h"

#include "base/limits.h"
#include "document/reshape.h"
#include "scene/build.h"
#include "scene/query.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Transforming {
    Q_DECLARE_TR_FUNCTIONS(Transforming)
};

bool& strokesScale() {
    static bool scales = false;
    return scales;
}

Angle angleOfObject(const Placed& object) {
    const Text* text = object.node->as<Text>();
    const Angle own = text && !text->isOnPath() ? object.node->style->typesetting.rotation : Angle{};
    // Turns that add up to a round number should give just that.
    return {std::round(turnOf(object.toDocument() * Transform::rotation(own)).degrees * 1e9) / 1e9};
}

} // namespace

bool SelectionFrame::survives(const Transform& map) const {
    if (box.isNull())
        return false;
    const Transform whole = map * toDocument();
    const Rect reach = Rect{0, 0, 0, 0}.inflated(limits::kFarthest).united(toDocument()(box));
    const auto keeps = [&](Vec2 side) {
        return length(whole(side)) >= std::min(length(side) / 2, limits::kSmallestSide);
    };
    return map.inverse() && reach.contains(whole(box)) && keeps({box.width(), 0}) && keeps({0, box.height()});
}

SelectionFrame selectionFrame(const Editor& editor) {
    const State& state = editor.shown();
    SelectionFrame frame;
    if (state.selection.size() == 1) {
        for (const Placed& object : locate(state.document, state.selection))
            frame.angle = angleOfObject(object);
    }
    frame.box = frame.angle == Angle{}
                    ? editor.selectionBounds()
                    : scene::geometryBounds(*editor.scene(), state.selection, frame.fromDocument());
    return frame;
}

Point pivotOf(const Editor& editor) {
    if (const std::optional<Point>& pivot = editor.shown().pivot)
        return *pivot;
    const SelectionFrame frame = selectionFrame(editor);
    return frame.box.isNull() ? Point{} : frame.center();
}

bool scalesStrokes() { return strokesScale(); }

void setScalesStrokes(bool scales) { strokesScale() = scales; }

State transformed(State state, const Transform& map) {
    state.document =
        reshaped(std::move(state.document), state.selection, map, scalesStrokes() ? map.meanScale() : 1);
    if (state.pivot)
        state.pivot = map(*state.pivot);
    return state;
}

Transform skewed(Angle across, Angle down) {
    return Transform{.b = std::tan(down.radians())} * Transform{.c = std::tan(across.radians())};
}

std::optional<State> resized(const Editor& editor, Axis axis, double length, bool keepsProportions) {
    const SelectionFrame frame = selectionFrame(editor);
    const auto sideOf = [&](const Rect& box) { return axis == Axis::X ? box.width() : box.height(); };
    const double before = sideOf(frame.box);
    if (before <= SelectionFrame::kFlat || std::abs(length - before) < 1e-9)
        return editor.committed();

    // Points' marks and dimensions' labels keep their size, so the side is not simply in proportion to the factor.
    constexpr int kMostTries = 5;
    std::optional<State> result;
    Rect box = frame.box;
    double factor = length / before;
    double lastFactor = 1;
    for (int tries = 0; tries < kMostTries && factor > 0; ++tries) {
        const Transform scaling = Transform::scaling(axis == Axis::X || keepsProportions ? factor : 1,
                                                     axis == Axis::Y || keepsProportions ? factor : 1);
        const Transform map = frame.along(scaling.about(frame.box.topLeft()));
        if (!frame.survives(map))
            break;
        result = transformed(editor.committed(), map);
        const double lastSide = sideOf(box);
        box = scene::geometryBounds(*scene::build(result->document, editor.scene()), result->selection,
                                    frame.fromDocument());
        const double slope = (sideOf(box) - lastSide) / (factor - lastFactor);
        lastFactor = factor;
        if (std::abs(sideOf(box) - length) < 1e-6 || !(slope > 0))
            break;
        factor += (length - sideOf(box)) / slope;
    }
    const Vec2 drift = frame.box.topLeft() - box.topLeft();
    if (result && !box.isNull() && burin::length(drift) > 1e-6)
        return transformed(std::move(*result), Transform::translation(frame.toDocument()(drift)));
    return result;
}

void refuseTransform(Editor& editor) {
    editor.dropPreview();
    emit editor.message(Transforming::tr("That would make the selection smaller than %L1 px, or take it more than "
                                         "%L2 px from the page.")
                            .arg(limits::kSmallestSide)
                            .arg(limits::kFarthest, 0, 'f', 0));
}

void flipSelection(Editor& editor, Axis axis) {
    editor.finish();
    const Transform flip = axis == Axis::X ? Transform::scaling(-1, 1) : Transform::scaling(1, -1);
    editor.apply(Transforming::tr("Flip"), transformed(editor.committed(), flip.about(pivotOf(editor))));
}

void rotateSelection(Editor& editor, Angle angle) {
    editor.finish();
    editor.apply(Transforming::tr("Rotate"),
                 transformed(editor.committed(), Transform::rotation(angle).about(pivotOf(editor))));
}

} // namespace burin
