#include "editor/solids/solid_fields.h"

#include "document/selected.h"
#include "editor/solids/members.h"
#include "editor/solids/solid_edits.h"
#include "editor/solids/turns.h"

#include <unordered_map>

namespace burin {
namespace {

template <auto... members>
constexpr SolidField::Accessors field() {
    using Field = std::remove_cvref_t<decltype((std::declval<Solid&>().*....*members))>;
    return {[](const Solid& solid) { return static_cast<double>((solid.*....*members)); },
            [](Solid& solid, double value) {
                if constexpr (std::is_floating_point_v<Field>)
                    (solid.*....*members) = value;
                else
                    (solid.*....*members) = static_cast<Field>(std::lround(value));
            }};
}

template <SolidForm... forms>
bool hasForm(const Node& node) {
    return ((solidOf(node).form == forms) || ...);
}

template <SolidForm... forms>
bool lacksForm(const Node& node) {
    return !hasForm<forms...>(node);
}

bool isLit(const Node& node) { return solidOf(node).look == SolidLook::Faces; }

bool isTextured(const Node& node) {
    const Paint& paint = node.style->fill.paint;
    return isLit(node) && (node.as<Group>() || !(isNone(paint) || std::holds_alternative<Color>(paint)));
}

bool hasPerspective(const Node& node) { return solidOf(node).projection == Projection::Perspective; }

SolidField choice(SolidField field, std::span<const Choice> choices) {
    field.choices = choices;
    return field;
}

std::vector<SolidRow> formRows() {
    using enum SolidForm;
    using enum SolidScope;
    const SolidField form{.key = "form",
                          .label = phrase("Solid", "Form"),
                          .scope = Body,
                          .accessors = field<&Solid::form>(),
                          .appliesTo = lacksForm<Model>};
    const SolidField depth{"depth",
                           phrase("Solid", "Depth, from front to back"),
                           phrase("Solid", "Depth"),
                           Body,
                           field<&Solid::depth>(),
                           ranges::kLength,
                           Measure::Length,
                           hasForm<Extrusion, Box>};
    const SolidField tube{"tube",
                          phrase("Solid", "The radius of the tube, as a part of the whole radius"),
                          phrase("Solid", "Tube"),
                          Body,
                          field<&Solid::tube>(),
                          ranges::kTube,
                          Measure::Fraction,
                          hasForm<Torus>};
    const SolidField gap{"gap",
                         phrase("Solid", "From the upright axis to the left of the outline"),
                         phrase("Solid", "Gap"),
                         Body,
                         field<&Solid::gap>(),
                         ranges::kLength,
                         Measure::Length,
                         hasForm<Revolution>};
    const SolidField sweep{"sweep",
                           phrase("Solid", "How far the outline is revolved"),
                           phrase("Solid", "Sweep"),
                           Body,
                           field<&Solid::sweep, &Angle::degrees>(),
                           ranges::kSolidSweep,
                           Measure::Angle,
                           hasForm<Revolution>};
    const auto forms = choicesOf(SolidForm{}).first(static_cast<std::size_t>(Model));
    return {{{choice(form, forms), depth, tube}}, {{gap, sweep}}};
}

std::vector<SolidRow> viewRows() {
    using enum SolidScope;
    const SolidField yaw{"yaw",         phrase("Solid", "Yaw, about its upright axis"),     phrase("Solid", "Yaw"),
                         Pose,          field<&Solid::turn, &Turn::yaw, &Angle::degrees>(), ranges::kTurn,
                         Measure::Angle};
    const SolidField pitch{
        "pitch",       phrase("Solid", "Pitch, which shows its top"),        phrase("Solid", "Pitch"),
        Pose,          field<&Solid::turn, &Turn::pitch, &Angle::degrees>(), ranges::kTurn,
        Measure::Angle};
    const SolidField roll{"roll",
                          phrase("Solid", "Roll, clockwise"),
                          phrase("Solid", "Roll"),
                          Pose,
                          field<&Solid::turn, &Turn::roll, &Angle::degrees>(),
                          ranges::kTurn,
                          Measure::Angle};
    const auto project = [](Solid& solid, double index) {
        setProjection(solid, static_cast<Projection>(std::lround(index)));
    };
    const SolidField projection{
        "projection", phrase("Solid", "Projection"), {}, View, {field<&Solid::projection>().get, project}};
    const SolidField distance{"distance",
                              phrase("Solid", "How far away the eye is, in radii of the solid"),
                              phrase("Solid", "Distance"),
                              View,
                              field<&Solid::distance>(),
                              ranges::kEyeDistance,
                              Measure::Number,
                              hasPerspective};
    const SolidField lift{"lift",
                          phrase("Solid", "Towards the front of its group"),
                          phrase("Solid", "Lift"),
                          Member,
                          field<&Solid::lift>(),
                          ranges::kOffset,
                          Measure::Length};
    const SolidField look{"look", phrase("Solid", "What is drawn"), {}, Body, field<&Solid::look>()};
    const SolidField spin{"spin",
                          phrase("Solid", "Spin, in degrees a second"),
                          phrase("Solid", "Spin °/s"),
                          Pose,
                          field<&Solid::spin>(),
                          ranges::kSpin};
    return {{{yaw, pitch, roll}},
            {{choice(projection, choicesOf(Projection{})), distance, lift}},
            {{choice(look, choicesOf(SolidLook{})), spin}}};
}

std::vector<SolidRow> surfaceRows() {
    using enum SolidScope;
    const auto ofLight = [](std::string_view key, Phrase label, Phrase prefix, SolidField::Accessors accessors,
                            Range range = ranges::kCoefficient, Measure measure = Measure::Fraction) {
        return SolidField{key, label, prefix, Body, accessors, range, measure, isLit};
    };
    const SolidField shading =
        ofLight("shading", phrase("Solid", "Where the light is worked out"), {}, field<&Solid::shading>());
    const SolidField facets{"facets",
                            phrase("Solid", "Facets in a full turn of a curve; 0 for automatic"),
                            phrase("Solid", "Facets"),
                            Body,
                            field<&Solid::facets>(),
                            ranges::kFacets,
                            Measure::Number,
                            lacksForm<SolidForm::Box, SolidForm::Model>};
    const SolidField crease{"crease",
                            phrase("Solid", "Faces that meet at a larger angle keep a sharp edge"),
                            phrase("Solid", "Crease"),
                            Body,
                            field<&Solid::crease, &Angle::degrees>(),
                            ranges::kCrease,
                            Measure::Angle};
    const SolidField ambient = ofLight("ambient", phrase("Solid", "How much of its colour shows without light"),
                                       phrase("Solid", "Ambient"), field<&Solid::finish, &Finish::ambient>());
    const SolidField diffuse = ofLight("diffuse", phrase("Solid", "How much light it scatters"),
                                       phrase("Solid", "Diffuse"), field<&Solid::finish, &Finish::diffuse>());
    const SolidField specular = ofLight("specular", phrase("Solid", "How bright its highlights are"),
                                        phrase("Solid", "Specular"), field<&Solid::finish, &Finish::specular>());
    const SolidField shininess =
        ofLight("shininess", phrase("Solid", "How tight its highlights are"), phrase("Solid", "Shininess"),
                field<&Solid::finish, &Finish::shininess>(), ranges::kShininess, Measure::Number);
    const SolidField repeats{"repeats",
                             phrase("Solid", "How many times the fill repeats across each side"),
                             phrase("Solid", "Texture repeats"),
                             Body,
                             field<&Solid::repeats>(),
                             ranges::kRepeats,
                             Measure::Number,
                             isTextured};
    return {{{choice(shading, choicesOf(Shading{})), crease}, true},
            {{ambient, diffuse}, true},
            {{specular, shininess}, true},
            {{facets, repeats}, true}};
}

Selection idsOf(std::span<const NodePtr> nodes) {
    std::vector<NodeId> ids;
    std::ranges::transform(nodes, std::back_inserter(ids), &Node::id);
    return Selection(std::move(ids));
}

} // namespace

const std::vector<SolidRow>& solidRows() {
    static const std::vector<SolidRow> all = [] {
        std::vector<SolidRow> rows;
        for (const auto some : {formRows, viewRows, surfaceRows})
            std::ranges::move(some(), std::back_inserter(rows));
        return rows;
    }();
    return all;
}

SelectedSolids::SelectedSolids(const State& state) {
    std::unordered_map<NodeId, bool> holdsMembers;
    const auto isSolid = [](const Node& node) { return node.solid.has_value(); };
    for (const Placed& object : locate(state.document, state.selection, isSolid)) {
        if (!holdsMembers.contains(object.parent))
            holdsMembers[object.parent] = solidAround(state.document, object.parent) != nullptr;
        add(SolidScope::Pose, object.node);
        add(holdsMembers[object.parent] ? SolidScope::Member : SolidScope::View, object.node);
        addBodies(object.node);
    }
}

/// Returns whether it is or holds anything flat, which takes the form of the solid round it.
bool SelectedSolids::addBodies(const NodePtr& node) {
    bool hasFlat = !node->as<Group>();
    for (const NodePtr& child : node->children().nodes())
        hasFlat |= addBodies(child);
    if (node->solid && hasFlat)
        add(SolidScope::Body, node);
    return hasFlat && !node->solid;
}

std::vector<NodePtr> SelectedSolids::with(const SolidField& field) const {
    std::vector<NodePtr> nodes;
    std::ranges::copy_if(in(field.scope), std::back_inserter(nodes),
                         [&](const NodePtr& node) { return !field.appliesTo || field.appliesTo(*node); });
    return nodes;
}

Document withSolidField(const State& state, const SolidField& field, double value) {
    return withSolidsChanged(state.document, idsOf(SelectedSolids(state).with(field)),
                             [&](Solid& solid) { field.accessors.set(solid, value); });
}

Document withLights(const State& state, const LightsChange& change) {
    const std::vector<NodePtr> lit = SelectedSolids(state).in(SolidScope::View);
    if (lit.empty())
        return state.document;
    std::vector<Light> lights = solidOf(*lit.front()).lights;
    change(lights);
    return withSolidsChanged(state.document, idsOf(lit), [&](Solid& solid) { solid.lights = lights; });
}

Light furtherLight(std::size_t count) {
    constexpr std::array<Vec3, 3> kSides{{{3, 0.5, 1}, {0, -3, 1}, {-3, 0, 0.5}}};
    return count == 0 ? Light{} : Light{.position = kSides[(count - 1) % kSides.size()], .intensity = 0.4};
}

void setIsPoint(Light& light, bool isPoint) {
    const double falloff = dot(light.position, light.position);
    if (std::exchange(light.isPoint, isPoint) != isPoint && falloff > 0)
        light.intensity =
            std::min(light.intensity * (isPoint ? falloff : 1 / falloff), ranges::kLightIntensity.maximum);
}

} // namespace burin
