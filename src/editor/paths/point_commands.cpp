#include "editor/paths/point_commands.h"

#include "document/wording.h"
#include "editor/paths/joining.h"
#include "editor/paths/point_tool.h"
#include "editor/paths/strand_edits.h"

namespace burin {
namespace {

template <void (*Change)(Strand&)>
void eachStrand(Figures& figures, double) {
    onEachStrand(Change)(figures);
}

void deleteChosen(Figures& figures, double) {
    for (Figure& figure : figures) {
        for (const Strand& strand : std::exchange(figure.strands, {})) {
            if (auto rest = withoutChosen(strand))
                figure.strands.push_back(std::move(*rest));
        }
    }
}

void breakAtChosen(Figures& figures, double) {
    for (Figure& figure : figures) {
        for (Strand& strand : std::exchange(figure.strands, {}))
            std::ranges::move(brokenAtChosen(std::move(strand)), std::back_inserter(figure.strands));
    }
}

void reverseChosen(Strand& strand) {
    if (strand.hasChosen())
        strand.reverse();
}

bool always(const Strand&, std::size_t) { return true; }
bool startsSegment(const Strand& strand, std::size_t joint) { return strand.isSegmentChosen(joint); }

template <bool kIsLine>
bool startsSegmentThat(const Strand& strand, std::size_t joint) {
    return strand.isSegmentChosen(joint) && (strand.joints[joint].out.kind == Segment::Kind::Line) == kIsLine;
}

constexpr auto kCommands = std::to_array<PointCommand>({
    {"points-corner", phrase("Points", "Make corner"), Qt::Key_C,
     [](const Strand& strand, std::size_t i) {
         return strand.tangent(i, Side::Arriving) || strand.tangent(i, Side::Leaving);
     },
     eachStrand<makeCorners>},
    {"points-smooth", phrase("Points", "Make smooth"), Qt::Key_S,
     [](const Strand& strand, std::size_t i) { return !strand.isEnd(i) && !strand.isSmooth(i); },
     eachStrand<makeSmooth>},
    {"points-line", phrase("Points", "Make segments lines"), Qt::Key_L, startsSegmentThat<false>,
     eachStrand<makeLines>},
    {"points-curve", phrase("Points", "Make segments curves"), Qt::Key_U, startsSegmentThat<true>,
     eachStrand<makeCurves>},
    {"points-add", phrase("Points", "Add middle points"), Qt::Key_I, startsSegment, eachStrand<addMiddles>},
    {"points-delete", phrase("Points", "Delete points"), Qt::Key_unknown, always, deleteChosen},
    {"points-join", phrase("Points", "Join ends"), Qt::Key_J,
     [](const Strand& strand, std::size_t i) { return strand.isEnd(i); }, joinChosenEnds},
    {"points-break", phrase("Points", "Break at points"), Qt::Key_B,
     [](const Strand& strand, std::size_t i) { return !strand.isEnd(i); }, breakAtChosen},
    {"points-reverse", phrase("Points", "Reverse subpaths"), Qt::Key_R, always, eachStrand<reverseChosen>},
});

} // namespace

bool PointCommand::isEnabled(Editor& editor) const {
    bool acts = false;
    if (const PointSelection* points = pointsInHand(editor)) {
        forEachJoint(points->figures(), [&](const Figure&, const Strand& strand, std::size_t i) {
            acts = acts || (strand.joints[i].isChosen && actsOn(strand, i));
        });
    }
    return acts;
}

void PointCommand::run(Editor& editor) const {
    PointSelection* points = pointsInHand(editor);
    if (!points)
        return;
    editor.finish();
    const bool changed =
        points->apply(translated(label), [&](Figures& figures) { edit(figures, editor.sight().pixel); });
    if (!changed && edit == joinChosenEnds)
        emit editor.message(
            PointTool::tr("Nothing was joined. Choose two ends, or any number of ends that touch."));
}

std::span<const PointCommand> pointCommands() { return kCommands; }

const PointCommand& pointCommand(std::string_view key) {
    return *std::ranges::find(kCommands, key, &PointCommand::key);
}

bool nudgePoints(Editor& editor, Vec2 offset, MergeToken token) {
    PointSelection* points = pointsInHand(editor);
    if (!points || !points->hasChosen())
        return false;
    points->apply(PointTool::tr("Nudge points"), movingChosen([=](Point point) { return point + offset; }), token);
    return true;
}

PointSelection* pointsInHand(Editor& editor) {
    auto* tool = dynamic_cast<PointTool*>(&editor.tool());
    return tool ? &tool->points() : nullptr;
}

} // namespace burin
