#include "exchange/obj/surface.h"

#include "base/limits.h"
#include "base/progress.h"
#include "storage/refusal.h"

#include <ranges>
#include <unordered_map>

namespace burin::obj {
namespace {

using Corner = Polyhedron::Corner;
constexpr std::uint32_t kNone = Polyhedron::kNone;

Vec3 least(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
Vec3 most(Vec3 a, Vec3 b) { return -least(-a, -b); }

std::span<Corner> cornersOf(Polyhedron& surface, std::size_t face) {
    const std::size_t begin = face == 0 ? 0 : surface.faces[face - 1].end;
    return std::span(surface.corners).subspan(begin, surface.faces[face].end - begin);
}

/// Along the face's normal, and twice its area long.
Vec3 areaOf(Polyhedron& surface, std::size_t face) {
    const std::span<const Corner> corners = cornersOf(surface, face);
    const auto spoke = [&](std::size_t i) {
        return widened(surface.positions[corners[i].position]) - widened(surface.positions[corners[0].position]);
    };
    Vec3 sum;
    for (std::size_t i = 2; i < corners.size(); ++i)
        sum = sum + cross(spoke(i - 1), spoke(i));
    return sum;
}

/// Floats would lose the shape of a model that is far from the origin, or very large or small.
void placePositions(Polyhedron& surface, const std::vector<Vec3>& positions) {
    std::vector<std::uint32_t> places(positions.size(), kNone);
    for (const Corner& corner : surface.corners)
        places[corner.position] = 0;
    Vec3 low = positions[surface.corners[0].position];
    Vec3 high = low;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (places[i] != kNone) {
            low = least(low, positions[i]);
            high = most(high, positions[i]);
        }
    }
    const Vec3 half = (high - low) / 2;
    const double unit = std::max({half.x, half.y, half.z, std::numeric_limits<double>::min()});
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (places[i] != kNone) {
            places[i] = static_cast<std::uint32_t>(surface.positions.size());
            surface.positions.push_back(narrowed((positions[i] - low - half) / unit));
        }
    }
    for (Corner& corner : surface.corners)
        corner.position = places[corner.position];
}

std::uint64_t pairOf(std::uint32_t first, std::uint32_t second) { return std::uint64_t{first} << 32 | second; }

void mapTextures(Polyhedron& surface, std::span<const Mapping> mappings) {
    const auto mapped = [](float coordinate, double scale, double offset) {
        return static_cast<float>(std::clamp(coordinate * scale + offset, -limits::kFarthest, limits::kFarthest));
    };
    std::unordered_map<std::uint64_t, std::uint32_t> copies;
    for (std::size_t face = 0; face < surface.faces.size(); ++face) {
        const std::uint32_t material = surface.faces[face].material;
        if (mappings[material] == Mapping{})
            continue;
        const auto [scale, offset] = mappings[material];
        for (Corner& corner : cornersOf(surface, face)) {
            if (corner.uv == kNone)
                continue;
            const auto [u, v] = surface.uvs[corner.uv];
            const auto [copy, isNew] = copies.try_emplace(pairOf(material, corner.uv), surface.uvs.size());
            if (isNew)
                surface.uvs.push_back({mapped(u, scale.x, offset.x), mapped(v, scale.y, offset.y)});
            corner.uv = copy->second;
        }
    }
    for (auto& [u, v] : surface.uvs)
        v = 1 - v;
}

void smoothWithinGroups(Polyhedron& surface, std::span<const std::uint32_t> groups) {
    const std::size_t first = surface.normals.size();
    std::vector<Vec3> sums;
    std::unordered_map<std::uint64_t, std::size_t> shared;
    for (std::size_t face = 0; face < groups.size(); ++face) {
        if (groups[face] == Geometry::kUnsaid)
            continue;
        const Vec3 area = areaOf(surface, face);
        const std::size_t own = sums.size();
        for (Corner& corner : cornersOf(surface, face)) {
            if (corner.normal != kNone || area == Vec3{})
                continue;
            const std::size_t sum =
                groups[face] == Geometry::kFlat
                    ? own
                    : shared.try_emplace(pairOf(groups[face], corner.position), sums.size()).first->second;
            sums.resize(std::max(sums.size(), sum + 1));
            sums[sum] = sums[sum] + area;
            corner.normal = static_cast<std::uint32_t>(first + sum);
        }
    }
    for (const Vec3 sum : sums)
        surface.normals.push_back(narrowed(normalized(sum)));
}

void dropNullNormals(Polyhedron& surface) {
    for (Corner& corner : surface.corners) {
        if (corner.normal != kNone && surface.normals[corner.normal] == Float3{})
            corner.normal = kNone;
    }
}

} // namespace

Polyhedron finishedSurface(Geometry geometry, std::span<const Mapping> mappings) {
    Polyhedron surface = std::move(geometry.surface);
    placePositions(surface, geometry.positions);
    if (std::ranges::all_of(std::views::iota(std::size_t{0}, surface.faces.size()),
                            [&](std::size_t face) { return areaOf(surface, face) == Vec3{}; }))
        throw Refusal(phrase("Obj", "none of the model's faces has any area"));
    stopIfCancelled();
    mapTextures(surface, mappings);
    const auto& groups = geometry.smoothingGroups;
    if (std::ranges::adjacent_find(groups, std::not_equal_to()) != groups.end())
        smoothWithinGroups(surface, groups);
    dropNullNormals(surface);
    return surface;
}

Vec3 reachOf(std::span<const Float3> points) {
    Vec3 reach;
    for (const Float3& point : points)
        reach = most(reach, most(widened(point), -widened(point)));
    return reach;
}

} // namespace burin::obj
