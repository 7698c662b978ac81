#pragma once

// The settings of the selected solids, as the inspector offers them.

#include "document/solid.h"
#include "editor/editor.h"
#include "editor/quantity.h"

namespace burin {

/// Which solids a setting goes to.
enum class SolidScope : std::uint8_t {
    Body,   ///< What has faces of its own: a selected solid, or the members of one that is a group.
    Pose,   ///< The selected solids.
    View,   ///< Those of them that are not members of another.
    Member, ///< Those that are.
};

struct SolidField {
    std::string_view key;
    Phrase label;
    Phrase prefix; ///< Shown within a number's field.
    SolidScope scope;

    /// A choice is held as its index.
    struct Accessors {
        double (*get)(const Solid&);
        void (*set)(Solid&, double);
    } accessors;

    Range range;
    Measure measure = Measure::Number;
    bool (*appliesTo)(const Node&) = nullptr; ///< Narrows the scope. The node is a solid.
    std::span<const Choice> choices;
};

struct SolidRow {
    std::vector<SolidField> fields;
    bool isRare = false;
};

const std::vector<SolidRow>& solidRows();

/// The solids of a selection, by scope.
class SelectedSolids {
public:
    explicit SelectedSolids(const State& state);

    const std::vector<NodePtr>& in(SolidScope scope) const { return m_nodes[static_cast<std::size_t>(scope)]; }

    /// Those that `field` applies to.
    std::vector<NodePtr> with(const SolidField& field) const;

private:
    void add(SolidScope scope, const NodePtr& node) { m_nodes[static_cast<std::size_t>(scope)].push_back(node); }
    bool addBodies(const NodePtr& node);

    std::array<std::vector<NodePtr>, 4> m_nodes;
};

[[nodiscard]] Document withSolidField(const State& state, const SolidField& field, double value);

using LightsChange = std::function<void(std::vector<Light>&)>;

/// With the lights of the first selected solid, once changed, given to all of them.
[[nodiscard]] Document withLights(const State& state, const LightsChange& change);

/// One that shines from another side than the first `count`, and more softly.
Light furtherLight(std::size_t count);

/// Makes it a point light or a directional one, as bright at the solid's centre as it was.
void setIsPoint(Light& light, bool isPoint);

} // namespace burin
