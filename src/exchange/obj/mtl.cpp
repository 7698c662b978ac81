// tinyobjloader's own reader of materials cannot tell a missing colour from black, reads `Kd 0.5` as red, and takes
// the file's name in `map_Kd -s 2 2 wood.png` for a number.

#include "exchange/obj/mtl.h"

#include "exchange/obj/statements.h"

#include <QFileInfo>

namespace burin::obj {
namespace {

/// Removes the numbers that `text` begins with, up to `most`.
std::vector<double> takeNumbers(std::string_view& text, std::size_t most) {
    std::vector<double> numbers;
    for (std::string_view after = text; numbers.size() < most; text = after) {
        const auto number = numberIn(takeWord(after));
        if (!number)
            break;
        numbers.push_back(*number);
    }
    return numbers;
}

bool read(std::string_view values, std::optional<double>& target) {
    const std::vector<double> numbers = takeNumbers(values, 1);
    target = numbers.empty() ? target : numbers[0];
    return !numbers.empty();
}

bool read(std::string_view values, std::optional<Vec3>& color) {
    std::vector<double> numbers = takeNumbers(values, 3);
    if (numbers.size() == 1 && values.empty())
        numbers = {numbers[0], numbers[0], numbers[0]};
    if (numbers.size() == 3)
        color = {numbers[0], numbers[1], numbers[2]};
    return numbers.size() == 3;
}

Vec2 takePair(std::string_view& text, double otherwise) {
    std::vector<double> numbers = takeNumbers(text, 3);
    numbers.resize(2, otherwise);
    return {numbers[0], numbers[1]};
}

bool readTexture(std::string_view text, Definition& definition) {
    constexpr auto kOptionsOfOneWord = std::to_array<std::string_view>(
        {"-blendu", "-blendv", "-bm", "-boost", "-cc", "-clamp", "-colorspace", "-imfchan", "-texres", "-type"});
    definition.mapping = {};
    for (std::string_view after = text;; text = after) {
        const std::string_view option = takeWord(after);
        if (option == "-s")
            definition.mapping.scale = takePair(after, 1);
        else if (option == "-o")
            definition.mapping.offset = takePair(after, 0);
        else if (option == "-t" || option == "-mm")
            takeNumbers(after, option == "-t" ? 3 : 2);
        else if (std::ranges::count(kOptionsOfOneWord, option) > 0)
            takeWord(after);
        else
            break;
    }
    definition.texture = text;
    return !text.empty();
}

/// False where the statement is one that matters, and is wrong.
bool readStatement(const Statements& file, Definition& definition) {
    const std::string& keyword = file.keyword();
    const std::string_view values = withoutComment(file.rest());
    if (keyword == "kd" || keyword == "ks")
        return read(values, keyword == "kd" ? definition.diffuse : definition.specular);
    if (keyword == "d" || keyword == "tr")
        return read(values, keyword == "d" ? definition.opacity : definition.transparency);
    if (keyword == "ns" || keyword == "illum")
        return read(values, keyword == "ns" ? definition.shininess : definition.illumination);
    return keyword != "map_kd" || readTexture(file.rest(), definition);
}

} // namespace

void readMtl(const QByteArray& bytes, const QString& path, Definitions& definitions, Warnings& warnings) {
    const QFileInfo info(path);
    const QString folder = info.path();
    Definition* current = nullptr;
    for (Statements file(bytes); file.next();) {
        const std::string& keyword = file.keyword();
        if (keyword == "newmtl") {
            const auto [added, isNew] =
                definitions.try_emplace(std::string(file.rest()), Definition{.folder = folder});
            current = isNew ? &added->second : nullptr;
        } else if (!current) {
            continue;
        } else if (!readStatement(file, *current)) {
            warnings.addOneOfMany({phrase("Obj", "line %1 of “%2” was not understood, and was ignored"),
                                   file.line(), info.fileName()});
        } else if (keyword == "bump" ||
                   (keyword.starts_with("map_") && keyword != "map_kd" && keyword != "map_ka")) {
            warnings.add(
                phrase("Obj", "only textures of colour (map_Kd) are supported, and the others were left out"));
        }
    }
}

} // namespace burin::obj
