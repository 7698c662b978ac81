#pragma once

// The keys of a solid in the .burin format.

#include "document/solid.h"
#include "storage/surface_json.h"

namespace burin::schema {

// clang-format off
template <> inline constexpr std::tuple kFields<Turn>{
    optional("yaw", &Turn::yaw),
    optional("pitch", &Turn::pitch),
    optional("roll", &Turn::roll)};

template <> inline constexpr std::tuple kFields<Finish>{
    optional("ambient", &Finish::ambient, ranges::kCoefficient),
    optional("diffuse", &Finish::diffuse, ranges::kCoefficient),
    optional("specular", &Finish::specular, ranges::kCoefficient),
    optional("shininess", &Finish::shininess, ranges::kShininess)};

template <> inline constexpr std::tuple kFields<Light>{
    required("position", &Light::position, ranges::kLightPosition),
    optional("point", &Light::isPoint),
    optional("color", &Light::color),
    optional("intensity", &Light::intensity, ranges::kLightIntensity)};

template <> inline constexpr std::tuple kFields<Model::Material>{
    optional("color", &Model::Material::color),
    optional("texture", &Model::Material::texture),
    optional("highlight", &Model::Material::highlight),
    optional("shininess", &Model::Material::shininess, ranges::kShininess)};

template <> inline constexpr std::tuple kFields<Model>{
    optional("materials", &Model::materials),
    required("surface", &Model::surface)};

template <> inline constexpr std::tuple kFields<Solid>{
    required("form", &Solid::form),
    optional("depth", &Solid::depth, ranges::kLength),
    optional("gap", &Solid::gap, ranges::kLength),
    optional("sweep", &Solid::sweep, ranges::kSolidSweep),
    optional("tube", &Solid::tube, ranges::kTube),
    optional("facets", &Solid::facets, ranges::kFacets),
    optional("model", &Solid::model),
    optional("turn", &Solid::turn),
    optional("lift", &Solid::lift, ranges::kOffset),
    optional("spin", &Solid::spin, ranges::kSpin),
    optional("projection", &Solid::projection),
    optional("distance", &Solid::distance, ranges::kEyeDistance),
    optional("look", &Solid::look),
    optional("shading", &Solid::shading),
    optional("crease", &Solid::crease, ranges::kCrease),
    optional("finish", &Solid::finish),
    optional("lights", &Solid::lights),
    optional("repeats", &Solid::repeats, ranges::kRepeats)};
// clang-format on

inline Fault faultOf(const Solid& solid) {
    if (solid.model.has_value() != (solid.form == SolidForm::Model))
        return phrase("File", "a solid has a “model” just where its form is “model”");
    return faultIf(solid.lights.size() > limits::kLights,
                   {phrase("File", "a solid has at most %1 lights"), limits::kLights});
}

} // namespace burin::schema
