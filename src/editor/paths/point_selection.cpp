#include "editor/paths/point_selection.h"

#include "document/edit.h"
#include "editor/paths/strand_edits.h"

#include <unordered_map>

namespace burin {
namespace {

bool isSameShape(const Strand& a, const Strand& b) {
    return a.closed == b.closed && std::ranges::equal(a.joints, b.joints, [](const Joint& x, const Joint& y) {
               return x.out.kind == y.out.kind && x.out.points == y.out.points;
           });
}

/// So that undoing a move leaves its points chosen.
void keepChoice(Figure& figure, const Figure& former) {
    const auto count = [](const Strand& strand) { return strand.joints.size(); };
    if (!std::ranges::equal(figure.strands, former.strands, {}, count, count))
        return;
    for (std::size_t i = 0; i < figure.strands.size(); ++i) {
        for (std::size_t j = 0; j < figure.strands[i].joints.size(); ++j)
            figure.strands[i].joints[j].isChosen = former.strands[i].joints[j].isChosen;
    }
}

} // namespace

const Figures& PointSelection::figures() const {
    if (m_layers == m_editor.document().layers && m_selection == m_editor.selection())
        return m_figures;
    m_layers = m_editor.document().layers;
    m_selection = m_editor.selection();
    Figures formers = std::exchange(m_figures, {});
    std::unordered_map<NodeId, Figure*> byId;
    for (Figure& former : formers)
        byId[former.id] = &former;
    for (const Placed& placed : leavesOf(m_editor.document(), m_selection)) {
        Figure* former = byId[placed.node->id];
        if (former && former->content == placed.node->content && former->toDocument == placed.toDocument()) {
            m_figures.push_back(std::move(*former));
        } else if (auto figure = Figure::of(placed)) {
            if (former)
                keepChoice(*figure, *former);
            m_figures.push_back(std::move(*figure));
        }
    }
    return m_figures;
}

const Figures& PointSelection::shown() const {
    if (!m_editor.hasPreview())
        return figures();
    static const Figures none;
    return m_editor.shown().document.layers == m_previewedLayers ? m_previewed : none;
}

std::vector<Point> PointSelection::chosen() const {
    std::vector<Point> points;
    forEachJoint(figures(), [&](const Figure& figure, const Strand& strand, std::size_t i) {
        if (strand.joints[i].isChosen)
            points.push_back(figure.toDocument(strand.joints[i].position()));
    });
    return points;
}

bool PointSelection::hasChosen() const {
    return std::ranges::any_of(
        figures(), [](const Figure& figure) { return std::ranges::any_of(figure.strands, &Strand::hasChosen); });
}

void PointSelection::choose(const Edit& choice) {
    figures();
    choice(m_figures);
    emit m_editor.changed();
    emit m_editor.settled();
}

void PointSelection::chooseAll(bool chosen) {
    choose([&](Figures& figures) {
        forEachJoint(figures, [&](Figure&, Strand& strand, std::size_t i) { strand.joints[i].isChosen = chosen; });
    });
}

std::pair<Figures, State> PointSelection::edited(const Edit& edit) const {
    Figures after = figures();
    edit(after);
    std::unordered_map<NodeId, const Figure*> byId;
    std::vector<NodeId> reshaped;
    std::vector<NodeId> emptied;
    for (std::size_t i = 0; i < after.size(); ++i) {
        Figure& figure = after[i];
        if (std::ranges::equal(figure.strands, m_figures[i].strands, isSameShape))
            continue;
        figure.rewrite();
        byId[figure.id] = &figure;
        (figure.strands.empty() ? emptied : reshaped).push_back(figure.id);
    }
    const Selection gone(std::move(emptied));
    std::vector<NodeId> kept;
    std::ranges::copy_if(m_selection, std::back_inserter(kept), [&](NodeId id) { return !gone.contains(id); });
    Document document = changed(removed(m_editor.document(), gone), Selection(std::move(reshaped)),
                                [&](Node& node) { node.content = byId[node.id]->content; });
    return {std::move(after), State{std::move(document), Selection(std::move(kept)), m_editor.committed().layer}};
}

void PointSelection::preview(const Edit& edit) {
    auto [figures, state] = edited(edit);
    m_previewed = std::move(figures);
    m_previewedLayers = state.document.layers;
    m_editor.preview(std::move(state));
}

bool PointSelection::apply(const QString& label, const Edit& edit, MergeToken token) {
    auto [figures, state] = edited(edit);
    const bool changes = state.document != m_editor.document();
    clear();
    m_figures = std::move(figures);
    m_editor.apply(label, std::move(state), token);
    return changes;
}

void PointSelection::clear() {
    m_figures = m_previewed = {};
    m_layers = m_previewedLayers = {};
}

PointSelection::Edit onEachStrand(std::function<void(Strand&)> change) {
    return [change = std::move(change)](Figures& figures) {
        for (Figure& figure : figures)
            std::ranges::for_each(figure.strands, change);
    };
}

PointSelection::Edit movingChosen(std::function<Point(Point)> move) {
    return [move = std::move(move)](Figures& figures) {
        for (Figure& figure : figures) {
            for (Strand& strand : figure.strands)
                moveChosen(strand,
                           [&](Point point) { return figure.fromDocument(move(figure.toDocument(point))); });
        }
    };
}

} // namespace burin
