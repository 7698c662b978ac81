#include "mesh/forms/topology.h"

#include "mesh/forms/numbering.h"

#include <algorithm>
#include <span>

namespace burin::mesh {
namespace {

constexpr std::uint32_t kNone = Topology::kNone;

/// For each of `given`, its index in `welded`, or none where it is not finite.
std::vector<std::uint32_t> weld(const std::vector<Float3>& given, Vec3 origin, double unit,
                                std::vector<Float3>& welded) {
    Numbering numberOf(welded);
    std::vector<std::uint32_t> indexes;
    indexes.reserve(given.size());
    for (const Float3& position : given) {
        // Adding zero takes the sign off a negative zero.
        const Vec3 placed = (widened(position) - origin) / unit + Vec3{};
        indexes.push_back(length(placed) < std::numeric_limits<float>::max() ? numberOf(narrowed(placed)) : kNone);
    }
    return indexes;
}

void addFaces(const Polyhedron& surface, const std::vector<std::uint32_t>& welded, Topology& topology) {
    std::vector<Topology::Corner>& corners = topology.corners;
    corners.reserve(surface.corners.size());
    topology.faces.reserve(surface.faces.size());
    std::uint32_t source = 0;
    for (const Polyhedron::Face& face : surface.faces) {
        const auto begin = static_cast<std::uint32_t>(corners.size());
        bool isFinite = true;
        for (; source < face.end; ++source) {
            const std::uint32_t position = welded[surface.corners[source].position];
            isFinite = isFinite && position != kNone;
            if (corners.size() == begin || corners.back().position != position)
                corners.push_back({position, static_cast<std::uint32_t>(topology.faces.size()), source});
        }
        if (corners.size() > begin && corners.back().position == corners[begin].position)
            corners.pop_back();
        if (isFinite && corners.size() >= begin + 3)
            topology.faces.push_back({begin, static_cast<std::uint32_t>(corners.size()), face.material});
        else
            corners.resize(begin);
    }
}

struct Side {
    std::uint32_t higher = 0; ///< Of its two positions.
    std::uint32_t corner = 0;

    friend auto operator<=>(const Side&, const Side&) = default;
};

/// Calls `use` with the sides between each two positions, in the order of their faces.
void forEachBundle(const Topology& topology, auto use) {
    const auto endsOf = [&](std::uint32_t corner) {
        return std::minmax(topology.corners[corner].position, topology.corners[topology.next(corner)].position);
    };
    std::vector<std::uint32_t> starts(topology.positions.size() + 1);
    for (std::uint32_t corner = 0; corner < topology.corners.size(); ++corner)
        ++starts[endsOf(corner).first];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Side> sides(topology.corners.size());
    for (std::uint32_t corner = 0; corner < topology.corners.size(); ++corner) {
        const auto [lower, higher] = endsOf(corner);
        sides[--starts[lower]] = {higher, corner};
    }
    for (std::size_t lower = 0; lower < topology.positions.size(); ++lower) {
        Side* const end = sides.data() + starts[lower + 1];
        std::sort(sides.data() + starts[lower], end);
        for (Side *first = sides.data() + starts[lower], *last = first; first != end; first = last) {
            while (last != end && last->higher == first->higher)
                ++last;
            use(std::span<const Side>(first, last));
        }
    }
}

bool facesOutwards(const Topology& topology, Partition& parts) {
    std::vector<double> volumes(topology.faces.size());
    for (std::uint32_t i = 0; i < topology.faces.size(); ++i) {
        const Topology::Face& face = topology.faces[i];
        const std::uint32_t part = parts.leaderOf(i);
        const Vec3 apex = topology.at(topology.faces[part].begin);
        for (std::uint32_t corner = face.begin + 2; corner < face.end; ++corner) {
            volumes[part] += dot(topology.at(face.begin) - apex,
                                 cross(topology.at(corner - 1) - apex, topology.at(corner) - apex));
        }
    }
    // Rounding can turn a sliver inside out.
    const auto [least, most] = std::ranges::minmax(volumes);
    return most > 0 && least >= -1e-6 * most;
}

} // namespace

Topology::Topology(const Polyhedron& surface, Vec3 origin, double unit) {
    addFaces(surface, weld(surface.positions, origin, unit, positions), *this);

    Partition parts(faces.size());
    bool isBalanced = !faces.empty();
    std::vector<std::uint32_t> sides;
    seams.reserve(corners.size() / 2);
    const auto opposes = [&](std::uint32_t a, std::uint32_t b) {
        return corners[a].position != corners[b].position;
    };
    forEachBundle(*this, [&](std::span<const Side> bundle) {
        sides.clear();
        for (const auto [higher, side] : bundle) {
            if (!sides.empty() && corners[sides.back()].face == corners[side].face && opposes(sides.back(), side))
                sides.pop_back();
            else
                sides.push_back(side);
        }
        if (sides.empty())
            return;
        Seam seam{sides[0], sides.size() > 1 ? sides[1] : kNone, sides.size() > 2};
        std::size_t opposed = 0;
        for (const std::uint32_t side : sides) {
            parts.join(corners[seam.side].face, corners[side].face);
            if (opposes(seam.side, side)) {
                seam.other = side;
                ++opposed;
            }
        }
        isBalanced = isBalanced && 2 * opposed == sides.size();
        seams.push_back(seam);
    });
    isClosed = isBalanced && facesOutwards(*this, parts);
}

} // namespace burin::mesh
