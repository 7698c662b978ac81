#include "exchange/obj/geometry.h"

#include "base/limits.h"
#include "exchange/obj/statements.h"

#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>

#include <charconv>
#include <istream>
#include <span>
#include <unordered_map>

namespace burin::obj {
namespace {

[[noreturn]] void refuse(Message cause, int line) { throw Refusal(std::move(cause), ':' + std::to_string(line)); }

/// Of the form v, v/vt, v//vn or v/vt/vn.
bool isCorner(std::string_view word) {
    const char* at = word.begin();
    for (int part = 0; part < 3; ++part) {
        int index = 0;
        const auto [end, error] = std::from_chars(at, word.end(), index);
        if (error == std::errc::result_out_of_range || (part == 0 && end == at))
            return false;
        if (end == word.end() || *end != '/')
            return end == word.end();
        at = end + 1;
    }
    return false;
}

/// The indexes into one of the file's lists. They may name what comes later, so the end is checked last.
class Indexes {
public:
    /// `missing` takes the index and the length of the list.
    explicit Indexes(Phrase missing) : m_missing(missing) {}

    /// Negative ones count back from `countSoFar`.
    std::uint32_t resolved(int index, std::size_t countSoFar, int line) {
        const std::int64_t fromOne = index < 0 ? static_cast<std::int64_t>(countSoFar) + index + 1 : index;
        if (fromOne < 1)
            refuse({m_missing, index, countSoFar}, line);
        if (fromOne > m_greatest) {
            m_greatest = fromOne;
            m_line = line;
        }
        return static_cast<std::uint32_t>(fromOne - 1);
    }

    void checkEnd(std::size_t count) const {
        if (std::cmp_greater(m_greatest, count))
            refuse({m_missing, m_greatest, count}, m_line);
    }

private:
    Phrase m_missing;
    std::int64_t m_greatest = 0;
    int m_line = 0;
};

/// tinyobjloader takes whatever is not a number for 0, checks no index and tells no line. So it is handed one
/// statement at a time, once that is known to be sound. It would split or drop the names in the other statements.
class Reader : private std::streambuf {
public:
    Reader(const QByteArray& bytes, Warnings& warnings) : m_file(bytes), m_warnings(warnings) {}

    Geometry read() && {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = [](void* self, double x, double y, double z, double) {
            static_cast<Reader*>(self)->m_geometry.positions.push_back({x, y, z});
        };
        callbacks.normal_cb = [](void* self, double x, double y, double z) {
            static_cast<Reader*>(self)->m_geometry.surface.normals.push_back(narrowed(normalized({x, y, z})));
        };
        callbacks.texcoord_cb = [](void* self, double u, double v, double) {
            static_cast<Reader*>(self)->m_geometry.surface.uvs.push_back(
                {static_cast<float>(u), static_cast<float>(v)});
        };
        callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<Reader*>(self)->addFace(std::span(corners, count));
        };
        std::istream stream(this);
        stream.exceptions(std::ios::badbit); // Otherwise it swallows a refusal.
        tinyobj::LoadObjWithCallback(stream, callbacks, this);

        m_positions.checkEnd(m_geometry.positions.size());
        m_uvs.checkEnd(m_geometry.surface.uvs.size());
        m_normals.checkEnd(m_geometry.surface.normals.size());
        if (m_geometry.surface.faces.empty())
            throw Refusal(phrase("Obj", "the model has no faces: no line has an “f” and three or more corners"));
        return std::move(m_geometry);
    }

private:
    int_type underflow() override {
        while (m_file.next()) {
            const std::string_view values = withoutComment(m_file.rest());
            if (!isForLibrary(values))
                continue;
            m_statement.assign(m_file.keyword()).append(" ").append(values).append("\n");
            std::ranges::replace(m_statement, ',', '.');
            setg(m_statement.data(), m_statement.data(), m_statement.data() + m_statement.size());
            return traits_type::to_int_type(m_statement.front());
        }
        return traits_type::eof();
    }

    /// Deals with the statement where it is not.
    bool isForLibrary(std::string_view values) {
        constexpr double kFarthestPosition = 1e300;
        constexpr int kNumbersWithColor = 6;
        const std::string_view keyword = m_file.keyword();
        if (keyword == "f")
            return isFace(values);
        if (keyword == "vt" || keyword == "vn") {
            countNumbers(values, keyword == "vt" ? 1 : 3, limits::kFarthest);
        } else if (keyword != "v") {
            takeOther(keyword, values);
            return false;
        } else if (countNumbers(values, 3, kFarthestPosition) >= kNumbersWithColor) {
            m_warnings.add(phrase("Obj", "the colours of vertices are not supported, and were left out"));
        }
        return true;
    }

    int countNumbers(std::string_view values, int least, double farthest) const {
        int count = 0;
        for (; !values.empty(); ++count) {
            const std::string_view word = takeWord(values);
            const auto number = numberIn(word);
            if (!number)
                refuse({phrase("Obj", "“%1” is not a finite number"), quotation(word)}, m_file.line());
            if (std::abs(*number) > farthest)
                refuse({phrase("Obj", "“%1” is too large"), quotation(word)}, m_file.line());
        }
        if (count < least)
            refuse({phrase("Obj", "“%1” has %2 of the %3 numbers that it needs"), m_file.keyword(), count, least},
                   m_file.line());
        return count;
    }

    bool isFace(std::string_view values) {
        std::size_t corners = 0;
        for (; !values.empty(); ++corners) {
            if (const std::string_view word = takeWord(values); !isCorner(word))
                refuse({phrase("Obj", "“%1” is not a corner of a face, such as 7, 7/2, 7//5 or 7/2/5"),
                        quotation(word)},
                       m_file.line());
        }
        if (corners < 3) {
            m_warnings.addOneOfMany(
                {phrase("Obj", "the face on line %1 has fewer than three corners, and was left out"),
                 m_file.line()});
            return false;
        }
        m_triangles += corners - 2;
        if (m_triangles > limits::kTriangles)
            refuse({kTooManyTriangles, limits::kTriangles}, m_file.line());
        return true;
    }

    void takeOther(std::string_view keyword, std::string_view values) {
        if (keyword == "usemtl") {
            m_materialName = m_file.rest();
            m_material.reset();
        } else if (keyword == "mtllib") {
            m_geometry.libraries.emplace_back(m_file.rest());
        } else if (keyword == "s") {
            m_group = values == "on" ? 1 : Geometry::kFlat;
            std::from_chars(values.begin(), values.end(), m_group);
        } else if (keyword != "o" && keyword != "g") {
            m_warnings.addOneOfMany(
                {phrase("Obj", "lines that begin with “%1” are not supported, and were left out"),
                 quotation(keyword)});
        }
    }

    void addFace(std::span<const tinyobj::index_t> corners) {
        Polyhedron& surface = m_geometry.surface;
        const int line = m_file.line();
        for (const auto& [position, normal, uv] : corners) {
            surface.corners.push_back(
                {m_positions.resolved(position, m_geometry.positions.size(), line),
                 uv == 0 ? Polyhedron::kNone : m_uvs.resolved(uv, surface.uvs.size(), line),
                 normal == 0 ? Polyhedron::kNone : m_normals.resolved(normal, surface.normals.size(), line)});
        }
        if (!m_material) {
            const auto [known, isNew] = m_materials.try_emplace(m_materialName, m_materials.size());
            if (isNew)
                m_geometry.materialNames.push_back(m_materialName);
            m_material = known->second;
        }
        surface.faces.push_back({static_cast<std::uint32_t>(surface.corners.size()), *m_material});
        m_geometry.smoothingGroups.push_back(m_group);
    }

    Statements m_file;
    Warnings& m_warnings;
    std::string m_statement;
    Geometry m_geometry;
    Indexes m_positions{phrase("Obj", "a face uses vertex %1, but there are %2, counted from 1")};
    Indexes m_uvs{phrase("Obj", "a face uses texture coordinate %1, but there are %2, counted from 1")};
    Indexes m_normals{phrase("Obj", "a face uses normal %1, but there are %2, counted from 1")};
    std::size_t m_triangles = 0;
    std::uint32_t m_group = Geometry::kUnsaid;
    std::string m_materialName;
    std::optional<std::uint32_t> m_material; ///< None until a face uses that name.
    std::unordered_map<std::string, std::uint32_t> m_materials;
};

} // namespace

Geometry readGeometry(const QByteArray& bytes, Warnings& warnings) { return Reader(bytes, warnings).read(); }

} // namespace burin::obj
