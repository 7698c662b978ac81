#include "editor/solids/solid_edits.h"

#include "document/edit.h"
#include "document/lineage.h"
#include "document/mapping.h"
#include "document/selected.h"
#include "document/wording.h"
#include "editor/arranging/grouping.h"
#include "editor/solids/flat_outlines.h"
#include "editor/solids/members.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(SolidEdits)
};

constexpr Color kFirstFill{0x5b, 0x9b, 0xf5};
constexpr Turn kThreeQuarters{{-30}, {20}};
constexpr Turn kLeaningBack{{-20}, {-40}};
constexpr Turn kLegible{{-20}, {15}};

/// Lit more from the front than a file's default is, so that its face has nearly the colour of its fill.
Solid newSolid(SolidForm form, Turn turn, double depth) {
    Solid solid{.form = form, .depth = std::min(depth, limits::kLength), .turn = turn};
    solid.finish = {.ambient = 0.42, .diffuse = 0.7};
    return solid;
}

Shared<Style> dressed(const Shared<Style>& flat, bool showsFill) {
    Style style = *flat;
    if (!showsFill || isNone(style.fill.paint))
        style.fill.paint = std::exchange(style.stroke.paint, NoPaint{});
    if (isNone(style.fill.paint) || style.fill.paint == Paint(kBlack))
        style.fill.paint = kFirstFill;
    return style == *flat ? flat : Shared(std::move(style));
}

void changeMembers(Node& node, const std::function<void(Node&)>& change) {
    std::vector<NodePtr> members;
    for (const NodePtr& child : node.children().nodes()) {
        Node member = *child;
        change(member);
        members.push_back(member == *child ? child : share(member));
    }
    std::get<Group>(node.content).children = Children(members);
}

void dress(Node& node) {
    if (node.solid || !canBeSolid(node))
        return;
    if (node.as<Group>()) {
        changeMembers(node, dress);
        return;
    }
    node.style = dressed(node.style, !node.as<Line>());
    // A line cannot have a fill.
    if (const auto* line = node.as<Line>())
        node.content = Polygon{{line->from, line->to}, false};
    if (auto* text = std::get_if<Text>(&node.content)) {
        for (TextSpan& span : text->spans)
            span.style = dressed(span.style, true);
        restyleCharacters(node, 0, 0, [](Style&) {}); // Joins those that are now alike.
    }
}

bool holdsModel(const Node& node) {
    return solidOf(node).model ||
           std::ranges::any_of(node.children().nodes(), [](const NodePtr& child) { return holdsModel(*child); });
}

/// A solid moves as one, so it takes over the motion of the backmost member that has any.
void takeMotionOfMembers(Node& group) {
    Motion taken;
    changeMembers(group, [&](Node& member) {
        const Motion own = std::exchange(member.motion, {});
        taken = {taken.velocity == Vec2{} ? own.velocity : taken.velocity, taken.collides || own.collides};
    });
    group.motion = group.motion == Motion{} ? taken : group.motion;
}

void flatten(Node& node) {
    node.solid.reset();
    if (node.as<Group>()) {
        changeMembers(node, flatten);
        return;
    }
    // The fill of an open outline was its stroke.
    if (!node.as<Text>() && std::ranges::count(outlineOf(node.content)->closures(), true) == 0 &&
        isNone(node.style->stroke.paint)) {
        Style style = *node.style;
        style.stroke.paint = std::exchange(style.fill.paint, NoPaint{});
        node.style = std::move(style);
    }
}

} // namespace

const Solid& solidOf(const Node& node) {
    static const Solid none;
    return node.solid ? **node.solid : none;
}

void changeSolid(Node& node, const std::function<void(Solid&)>& change) {
    if (!node.solid)
        return;
    Solid solid = **node.solid;
    change(solid);
    if (solid != **node.solid)
        node.solid = std::move(solid);
}

Document withSolidsChanged(Document document, const Selection& ids, const std::function<void(Solid&)>& change) {
    return changed(std::move(document), ids, [&](Node& node) {
        changeSolid(node, change);
        if (auto* group = std::get_if<Group>(&node.content))
            group->children = withSolidsChanged({.layers = group->children}, ids, change).layers;
    });
}

Node newPrimitive(SolidForm form, const Rect& box, const Shared<Style>& style) {
    const bool isRound = form == SolidForm::Sphere || form == SolidForm::Torus;
    Node node{isRound ? Content(Ellipse{box.center(), box.size() / 2}) : Rectangle{box}, dressed(style, true)};
    node.solid = newSolid(form, form == SolidForm::Torus ? kLeaningBack : kThreeQuarters,
                          std::min(box.width(), box.height()));
    return node;
}

bool canBeSolid(const Node& node) {
    if (node.as<Group>())
        return std::ranges::any_of(node.children().nodes(),
                                   [](const NodePtr& child) { return canBeSolid(*child); });
    return !node.as<Mark>() && !node.as<Dimension>() && !(node.solid && (*node.solid)->model);
}

Node madeSolid(Node node, SolidForm form) {
    if (!canBeSolid(node))
        return node;
    if (node.solid) {
        changeSolid(node, [form](Solid& solid) { solid.form = form; });
        return node;
    }
    const Rect box = flatOutlineOf(node).bounds();
    const bool isText = node.as<Text>() != nullptr;
    const double side = isText ? node.style->font.size : std::sqrt(std::max(box.width() * box.height(), 0.0));
    dress(node);
    if (node.as<Group>())
        takeMotionOfMembers(node);
    const double depth = std::isnormal(side) ? roundedTo(roundStep(side / 200), 0.3 * side) : Solid{}.depth;
    node.solid = newSolid(form, isText && form == SolidForm::Extrusion ? kLegible : kThreeQuarters, depth);
    return node;
}

void makeSolids(Editor& editor, SolidForm form) {
    editor.finish();
    if (std::ranges::none_of(locate(editor.document(), editor.selection()),
                             [](const Placed& object) { return canBeSolid(*object.node); })) {
        emit editor.message(Words::tr("Select a shape, a path or a text to make a solid of."));
        return;
    }
    editor.apply(form == SolidForm::Extrusion ? Words::tr("Extrude") : Words::tr("Revolve"),
                 changed(editor.document(), editor.selection(),
                         [form](Node& node) { node = madeSolid(std::move(node), form); }));
}

QString insertingLabel(SolidForm form) {
    return Words::tr("Insert solid: %1").arg(translated(choiceOf(form).label));
}

void insertSolid(Editor& editor, SolidForm form) {
    editor.finish();
    if (!editor.requireDrawableLayer())
        return;
    const Sight& sight = editor.sight();
    const Rect page = editor.document().page.rect();
    const Rect seen = sight.area.intersects(page) ? sight.area.intersected(page) : sight.area;
    const Rect room = seen.width() > 0 && seen.height() > 0 ? seen : page;
    const double reach = roundStep(std::min(room.width(), room.height()) / 16);
    const Point center = roundedTo(reach / 10, room.center());
    const Node node =
        newPrimitive(form, Rect::spanning(center, center).inflated(reach), editor.currentStyle(Rectangle{}));
    editor.apply(insertingLabel(form), withObject(editor.committed(), node));
}

void makeFlat(Editor& editor) {
    editor.finish();
    if (std::ranges::any_of(locate(editor.document(), editor.selection()),
                            [](const Placed& object) { return object.node->solid && holdsModel(*object.node); })) {
        emit editor.message(Words::tr("An imported model has no flat outline to go back to."));
        return;
    }
    editor.apply(Words::tr("Make flat"), changed(editor.document(), editor.selection(), [](Node& node) {
                     if (node.solid)
                         flatten(node);
                 }));
}

void combineSolids(Editor& editor) {
    editor.finish();
    State state = editor.committed();
    std::vector<Placed> objects = locate(state.document, state.selection);
    std::erase_if(objects, [](const Placed& object) { return !object.node->solid && !canBeSolid(*object.node); });
    if (objects.size() < 2) {
        emit editor.message(Words::tr("Select two or more solids, shapes or texts to combine."));
        return;
    }
    state.selection = idsOf(objects);
    state.document = changed(std::move(state.document), state.selection, [](Node& node) {
        if (!node.solid)
            node = madeSolid(std::move(node), SolidForm::Extrusion);
    });
    if (auto together = requireGrouped(editor, ungrouped(std::move(state)))) {
        together->document = changed(together->document, together->selection, [](Node& group) {
            group = joined(group);
            takeMotionOfMembers(group);
        });
        editor.apply(Words::tr("Combine solids"), std::move(*together));
    }
}

bool hasSelectedSolid(const Editor& editor) {
    return anySelected(editor.document(), editor.selection(),
                       [](const Node& node) { return node.solid.has_value(); });
}

Document withSurfaceOf(const Solid& model, Document document, const Selection& selection) {
    const auto copy = [&](Solid& solid) {
        solid.look = model.look;
        solid.shading = model.shading;
        solid.crease = model.crease;
        solid.finish = model.finish;
        solid.lights = model.lights;
        solid.repeats = model.repeats;
    };
    const Selection solids =
        nodesWithin(document, selection, [](const Node& node) { return node.solid.has_value(); });
    return withSolidsChanged(std::move(document), solids, copy);
}

} // namespace burin
