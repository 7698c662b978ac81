#include "storage/surface_json.h"

#include "base/progress.h"
#include "storage/json.h"
#include "storage/refusal.h"

#include <QtEndian>

#include <numeric>

namespace burin {
namespace {

using Corner = Polyhedron::Corner;
using Face = Polyhedron::Face;
using Indexes = std::vector<std::uint32_t>;

constexpr std::string_view kPositions = "positions";
constexpr std::string_view kUvs = "uvs";
constexpr std::string_view kNormals = "normals";
constexpr std::string_view kCorners = "corners";
constexpr std::string_view kCornerUvs = "corner-uvs";
constexpr std::string_view kCornerNormals = "corner-normals";
constexpr std::string_view kFaceSizes = "face-sizes";
constexpr std::string_view kFaceMaterials = "face-materials";
constexpr std::array kKeys{kPositions, kUvs,           kNormals,   kCorners,
                           kCornerUvs, kCornerNormals, kFaceSizes, kFaceMaterials};

constexpr qsizetype kNumberBytes = 4;
constexpr Phrase kTooFar = phrase("File", "a model's coordinates must be numbers within ±%1");
constexpr auto kFarthest = static_cast<std::int64_t>(limits::kFarthest);

bool isCoordinate(double number) { return std::abs(number) <= limits::kFarthest; }

/// What a corner's uv or normal is, where the file does not say.
Indexes impliedBy(const Indexes& corners, bool areAny) {
    return areAny ? corners : Indexes(corners.size(), Polyhedron::kNone);
}

template <class Item>
Indexes column(const std::vector<Item>& items, std::uint32_t Item::* member) {
    Indexes indexes(items.size());
    std::ranges::transform(items, indexes.begin(), member);
    return indexes;
}

void read(const Json& json, float& coordinate) {
    if (!isCoordinate(json.toNumber()))
        json.refuse({kTooFar, kFarthest});
    coordinate = static_cast<float>(json.toNumber());
}

void read(const Json& json, std::uint32_t& index) {
    const double number = json.toNumber();
    if (number < -1 || number >= Polyhedron::kNone || number != std::floor(number))
        json.refuse(phrase("File", "expected an index or a count"));
    index = number < 0 ? Polyhedron::kNone : static_cast<std::uint32_t>(number);
}

template <class Number>
std::vector<Number> numbersIn(const Json& json) {
    stopIfCancelled();
    std::vector<Number> numbers;
    if (!json.isString()) {
        json.forEachItem([&](const Json& item) { read(item, numbers.emplace_back()); });
        return numbers;
    }
    const auto bytes = json.fromBase64();
    if (!bytes || bytes.decoded.size() % kNumberBytes != 0)
        json.refuse(phrase("File", "expected 32-bit numbers in base64"));
    numbers.resize(bytes.decoded.size() / kNumberBytes);
    if (!numbers.empty())
        qFromLittleEndian<quint32>(bytes.decoded.constData(), std::ssize(numbers), numbers.data());
    return numbers;
}

template <std::size_t Size>
std::vector<std::array<float, Size>> pointsIn(const Json& json) {
    const std::vector<float> numbers = numbersIn<float>(json);
    if (numbers.size() % Size != 0)
        json.refuse({phrase("File", "expected a multiple of %1 numbers"), Size});
    std::vector<std::array<float, Size>> points(numbers.size() / Size);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        points[i / Size][i % Size] = numbers[i];
    return points;
}

Indexes indexesOr(const Json& surface, std::string_view key, Indexes implied) {
    if (!surface.has(key))
        return implied;
    const Json json = surface.member(key);
    Indexes given = numbersIn<std::uint32_t>(json);
    if (given.size() != implied.size())
        json.refuse({phrase("File", "expected a list of %1 numbers"), implied.size()});
    return given;
}

std::vector<Face> facesIn(const Json& json, std::size_t corners) {
    const Indexes sizes =
        json.has(kFaceSizes) ? numbersIn<std::uint32_t>(json.member(kFaceSizes)) : Indexes(corners / 3, 3);
    if (const auto total = std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0}); total != corners)
        json.refuse({phrase("File", "the faces have %1 corners in all, but there are %2"), total, corners});
    const Indexes materials = indexesOr(json, kFaceMaterials, Indexes(sizes.size()));
    std::vector<Face> faces(sizes.size());
    std::uint32_t end = 0;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        end += sizes[i];
        faces[i] = {end, materials[i]};
    }
    return faces;
}

template <class Item>
void appendList(std::string& text, std::string_view key, const std::vector<Item>& items,
                const std::vector<Item>& implied = {}) {
    if (items == implied)
        return;
    QByteArray bytes(static_cast<qsizetype>(items.size() * sizeof(Item)), Qt::Uninitialized);
    qToLittleEndian<quint32>(items.data(), bytes.size() / kNumberBytes, bytes.data());
    const QByteArray packed = bytes.toBase64();
    text.append(text.back() == '{' ? "\n  \"" : ",\n  \"").append(key).append("\": \"");
    text.append(packed.constData(), packed.size()) += '"';
}

bool areCoordinates(const auto& points) {
    return std::ranges::all_of(points, [](const auto& point) { return std::ranges::all_of(point, isCoordinate); });
}

Message pastTheEnd(std::string_view key, std::size_t place, std::uint32_t index, std::size_t count) {
    return {phrase("File", "“%1”[%2] is %3, but there are only %4 to choose from, counting from 0"), key, place,
            index == Polyhedron::kNone ? -1 : std::int64_t{index}, count};
}

schema::Fault faultOfCorners(const Polyhedron& surface) {
    for (std::size_t i = 0; i < surface.corners.size(); ++i) {
        const auto [position, uv, normal] = surface.corners[i];
        if (position >= surface.positions.size())
            return pastTheEnd(kCorners, i, position, surface.positions.size());
        if (uv != Polyhedron::kNone && uv >= surface.uvs.size())
            return pastTheEnd(kCornerUvs, i, uv, surface.uvs.size());
        if (normal != Polyhedron::kNone && normal >= surface.normals.size())
            return pastTheEnd(kCornerNormals, i, normal, surface.normals.size());
    }
    return std::nullopt;
}

} // namespace

Polyhedron surfaceIn(const Json& json) {
    json.forEachMember([](std::string_view key, const Json& member) {
        if (!std::ranges::contains(kKeys, key))
            member.refuse(kUnknownKey);
    });
    Polyhedron surface{.positions = pointsIn<3>(json.member(kPositions))};
    if (json.has(kUvs))
        surface.uvs = pointsIn<2>(json.member(kUvs));
    if (json.has(kNormals))
        surface.normals = pointsIn<3>(json.member(kNormals));

    const Indexes corners = numbersIn<std::uint32_t>(json.member(kCorners));
    const Indexes uvs = indexesOr(json, kCornerUvs, impliedBy(corners, !surface.uvs.empty()));
    const Indexes normals = indexesOr(json, kCornerNormals, impliedBy(corners, !surface.normals.empty()));
    surface.corners.resize(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        surface.corners[i] = {corners[i], uvs[i], normals[i]};
    surface.faces = facesIn(json, corners.size());
    return surface;
}

void appendSurface(std::string& text, const Polyhedron& surface) {
    const Indexes corners = column(surface.corners, &Corner::position);
    Indexes sizes = column(surface.faces, &Face::end);
    std::adjacent_difference(sizes.begin(), sizes.end(), sizes.begin());

    text += '{';
    appendList(text, kPositions, surface.positions);
    appendList(text, kUvs, surface.uvs);
    appendList(text, kNormals, surface.normals);
    appendList(text, kCorners, corners);
    appendList(text, kCornerUvs, column(surface.corners, &Corner::uv), impliedBy(corners, !surface.uvs.empty()));
    appendList(text, kCornerNormals, column(surface.corners, &Corner::normal),
               impliedBy(corners, !surface.normals.empty()));
    appendList(text, kFaceSizes, sizes, Indexes(sizes.size(), 3));
    appendList(text, kFaceMaterials, column(surface.faces, &Face::material), Indexes(sizes.size()));
    text += '}';
}

schema::Fault schema::faultOf(const Model& model) {
    constexpr Phrase kNoFaces = phrase("File", "a model needs faces, each of at least three corners");
    const Polyhedron& surface = model.surface;
    if (surface.faces.empty() || surface.faces.back().end != surface.corners.size())
        return kNoFaces;
    std::size_t begin = 0;
    for (std::size_t i = 0; i < surface.faces.size(); ++i) {
        const auto [end, material] = surface.faces[i];
        if (end < std::exchange(begin, end) + 3)
            return kNoFaces;
        if (material >= model.materials.size())
            return pastTheEnd(kFaceMaterials, i, material, model.materials.size());
    }
    if (surface.corners.size() - 2 * surface.faces.size() > limits::kTriangles)
        return Message(kTooManyTriangles, limits::kTriangles);
    if (!areCoordinates(surface.positions) || !areCoordinates(surface.uvs) || !areCoordinates(surface.normals))
        return Message(kTooFar, kFarthest);
    return faultOfCorners(surface);
}

} // namespace burin
