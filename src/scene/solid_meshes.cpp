#include "scene/solid_meshes.h"

#include "mesh/forms/meshing.h"
#include "mesh/forms/primitives.h"
#include "scene/shared_for.h"

namespace burin::scene {
namespace {

constexpr int kFewestFacets = 3;
constexpr int kCoarseFacets = 24;

/// An outline then strays from a circle by 1/7500 of its radius.
constexpr int kFineFacets = 192;

/// What a solid is kept to, if it can be, unless its facets are given.
constexpr std::size_t kUsualTriangles = 1'000'000;

/// All that a mesh depends on, other than a model's.
struct Recipe {
    SolidForm form = SolidForm::Box;
    Angle crease;
    int facets = 0;
    std::size_t mostKnots = 0;
    double amount = 0; ///< The depth, the sweep or the tube.
    Shared<Path> profile;
    FillRule rule = FillRule::NonZero;
    Rect frame;
    mesh::Wrap wrap = mesh::Wrap::Projected;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

Polyhedron surfaceOf(const Recipe& recipe) {
    const auto profile = [&] {
        return mesh::profileOf(*recipe.profile, recipe.rule, recipe.facets, recipe.mostKnots);
    };
    const mesh::Finishing finishing{recipe.frame, recipe.wrap, recipe.crease};
    switch (recipe.form) {
    case SolidForm::Extrusion: return mesh::extruded(profile(), recipe.amount, finishing);
    case SolidForm::Revolution: return mesh::revolved(profile(), {recipe.amount}, recipe.facets, finishing);
    case SolidForm::Sphere: return mesh::sphere(recipe.facets, recipe.crease);
    case SolidForm::Cylinder: return mesh::cylinder(recipe.facets, recipe.crease);
    case SolidForm::Cone: return mesh::cone(recipe.facets, recipe.crease);
    case SolidForm::Torus: return mesh::torus(recipe.amount, recipe.facets, recipe.crease);
    default: return mesh::box();
    }
}

std::shared_ptr<const mesh::Mesh> meshOf(const Recipe& recipe) {
    const std::size_t hash =
        qHashMulti(hashOf(*recipe.profile), recipe.facets, recipe.amount, recipe.crease.degrees);
    return sharedFor(recipe, hash, [&] { return mesh::meshOf(surfaceOf(recipe), recipe.crease); });
}

/// Halves the facets until `trianglesAt` them fits, though not to less than the allowance could afford a torus.
int facetsOf(const burin::Solid& solid, std::size_t bodies, auto trianglesAt) {
    const bool isSmooth = solid.look == SolidLook::Faces && solid.shading != Shading::Flat;
    const int automatic = isSmooth ? kFineFacets : kCoarseFacets;
    int facets = solid.facets > 0 ? std::max(solid.facets, kFewestFacets) : automatic;
    const auto shareOf = [&](std::size_t triangles) {
        return static_cast<double>(triangles) / static_cast<double>(bodies);
    };
    const double wanted = shareOf(solid.facets > 0 ? limits::kTriangles : kUsualTriangles);
    const int least =
        std::clamp(static_cast<int>(std::sqrt(shareOf(limits::kTriangles) / 2)), kFewestFacets, kCoarseFacets);
    while (facets > least && trianglesAt(facets) > wanted)
        facets = std::max(facets / 2, least);
    return facets;
}

Form sweptForm(const burin::Solid& solid, const Blank& blank, std::size_t bodies) {
    const bool isExtruded = solid.form == SolidForm::Extrusion;
    const Transform upright = Transform::scaling(1, -1) * Transform::translation(Point{} - blank.center);
    const mesh::KnotCount knots(*blank.outline);
    const auto perKnot = [&](int facets) { return isExtruded ? 4 : 2 * facets + 2; };
    const int facets = facetsOf(solid, bodies, [&](int tried) { return knots.at(tried) * perKnot(tried); });
    return {meshOf({solid.form, solid.crease, facets,
                    std::max<std::size_t>(limits::kTriangles / bodies / perKnot(facets), 8),
                    isExtruded ? solid.depth : solid.sweep.degrees, blank.outline->transformed(upright), blank.rule,
                    withArea(upright(blank.box)), isExtruded ? blank.wrap : mesh::Wrap::Projected})};
}

Form primitiveForm(const burin::Solid& solid, Vec2 size, std::size_t bodies) {
    const bool isBox = solid.form == SolidForm::Box;
    const bool isTorus = solid.form == SolidForm::Torus;
    const bool curvesBothWays = isTorus || solid.form == SolidForm::Sphere;
    const int facets =
        facetsOf(solid, bodies, [&](int tried) { return 2.0 * tried * (curvesBothWays ? tried : 2); });
    const double depth = isBox ? solid.depth : size.x;
    // One that is quite flat would have no normals.
    const double least = std::max({size.x, size.y, depth}) * 1e-5;
    return {meshOf({solid.form, solid.crease, isBox ? 0 : facets, 0, isTorus ? solid.tube : 0}),
            Vec3{std::max(size.x, least), std::max(size.y, least), std::max(depth, least)} / 2};
}

Form modelForm(const Shared<Model>& model, Angle crease, Vec2 size) {
    struct Fitted {
        mesh::Mesh mesh; ///< Its longest side is 1.
        Vec3 size;
    };
    const auto fitted = sharedFor(std::pair(model, crease), qHashMulti(0, model.get(), crease.degrees), [&] {
        const mesh::Extent extent(model->surface);
        const double longest = std::max({extent.size.x, extent.size.y, extent.size.z});
        const double unit = longest > 0 ? longest : 1;
        return Fitted{mesh::meshOf(model->surface, crease, extent.center, unit), extent.size / unit};
    });
    const auto fit = [](double room, double own) { return room > 0 && own > 0 ? room / own : Rect::kInfinity; };
    double scale = std::min(fit(size.x, fitted->size.x), fit(size.y, fitted->size.y));
    if (std::isinf(scale))
        scale = std::max(size.x, size.y);
    return {{fitted, &fitted->mesh}, {scale, scale, scale}};
}

} // namespace

double Form::radius() const {
    if (scale.x == scale.y && scale.x == scale.z)
        return mesh->radius * scale.x;
    double most = 0;
    for (const auto& [position, normal, uv] : mesh->vertices) {
        const Vec3 scaled{position[0] * scale.x, position[1] * scale.y, position[2] * scale.z};
        most = std::max(most, dot(scaled, scaled));
    }
    return std::sqrt(most);
}

Form formOf(const burin::Solid& solid, const Blank& blank, std::size_t bodies) {
    // So that one more member of a group seldom changes the meshes of the others.
    bodies = std::bit_ceil(bodies);
    if (solid.form == SolidForm::Extrusion || solid.form == SolidForm::Revolution)
        return sweptForm(solid, blank, bodies);
    if (solid.form == SolidForm::Model)
        return modelForm(solid.model.value_or(Shared<Model>()), solid.crease, blank.box.size());
    return primitiveForm(solid, blank.box.size(), bodies);
}

Rect withArea(const Rect& box) {
    if (box.width() > 0 && box.height() > 0)
        return box;
    const double side = std::max(box.width(), box.height());
    return Rect::spanning(box.center(), box.center()).inflated(side > 0 ? side / 2 : 1);
}

std::size_t hashOf(const Path& path) { return qHashBits(path.points().data(), path.points().size_bytes()); }

} // namespace burin::scene
