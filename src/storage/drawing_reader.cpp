#include "storage/drawing_file.h"

#include "base/match.h"
#include "base/progress.h"
#include "document/palette_links.h"
#include "geometry/path_data.h"
#include "storage/images.h"
#include "storage/json.h"
#include "storage/nesting.h"
#include "storage/schema.h"
#include "storage/style_pool.h"

#include <bit>
#include <charconv>

namespace burin {
namespace {

using namespace schema;

std::string spelled(double number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

bool isIndex(double number, std::size_t count) {
    return number >= 0 && number < static_cast<double>(count) && number == std::floor(number);
}

/// The index of the string in `json` among `names`.
int indexAmong(const Json& json, const std::ranges::range auto& names) {
    const std::string_view name = json.toUtf8();
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return static_cast<int>(found - names.begin());
    std::string list;
    for (const std::string_view known : names)
        (list += list.empty() ? "" : ", ") += known;
    json.refuse({phrase("File", "“%1” is not one of: %2"), name, list});
}

int choiceIn(const Json& json, std::span<const Choice> choices) {
    return indexAmong(json, choices | std::views::transform(&Choice::key));
}

/// The default value of whichever alternative `type` names.
template <class Variant>
const Variant& ofType(const Json& type) {
    static const auto kKinds = []<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        std::vector<std::pair<std::string_view, Variant>> kinds;
        const auto add = [&]<class T>(T kind) {
            if constexpr (Record<T>)
                kinds.emplace_back(kType<T>, std::move(kind));
        };
        (add(Kinds{}), ...);
        return kinds;
    }(std::type_identity<Variant>());
    return kKinds[indexAmong(type, kKinds | std::views::keys)].second;
}

class Reader {
public:
    Document read(const Json& root) {
        if (!root.isObject() || !root.has(kVersionKey))
            throw Refusal(phrase("File", "this is not a Burin drawing"));
        checkVersion(root.member(kVersionKey));
        Document document;
        if (root.has(kPaletteKey))
            readPalette(root.member(kPaletteKey));
        document.palette = m_palette;
        if (root.has(kImagesKey))
            root.member(kImagesKey).forEachItem([&](const Json& item) { addImage(item); });
        if (root.has(kModelsKey))
            root.member(kModelsKey).forEachItem([&](const Json& item) { addModel(item); });
        if (root.has(kMotifsKey))
            root.member(kMotifsKey).forEachItem([&](const Json& item) { addMotif(item); });
        records(root, {kVersionKey, kPaletteKey, kImagesKey, kModelsKey, kMotifsKey}, document);
        if (!areLayers(document.layers))
            root.member("layers").refuse(kNotLayers);
        return document;
    }

private:
    static void checkVersion(const Json& json) {
        const double version = json.toNumber();
        if (version < 1 || version != std::floor(version))
            json.refuse(phrase("File", "expected a version number"));
        if (version > kFormatVersion)
            throw Refusal({phrase("File", "the file is of format version %1, and needs a newer Burin: this one "
                                          "reads up to version %2"),
                           spelled(version), kFormatVersion});
    }

    void readPalette(const Json& json) {
        Palette palette;
        json.forEachItem([&](const Json& item) {
            if (const Json color = item.member("color"); namesEntry(color))
                color.refuse(phrase("File", "a palette entry needs a colour of the form #rrggbb or #rrggbbaa"));
            value(item, palette.emplace_back(), {});
            check(json, palette);
        });
        m_entryIndexes = indexesByName(palette);
        m_palette = std::move(palette);
    }

    static bool namesEntry(const Json& color) { return color.isNumber() || color.toUtf8().starts_with(kEntrySign); }

    std::size_t entryIn(const Json& json) const {
        if (m_palette->empty())
            json.refuse(phrase("File", "this stands for a palette entry, but the drawing has no “palette”"));
        if (json.isNumber()) {
            const double index = json.toNumber();
            if (!isIndex(index, m_palette->size()))
                json.refuse(
                    {phrase("File", "expected the index of a palette entry, from 0 to %1"), m_palette->size() - 1});
            return static_cast<std::size_t>(index);
        }
        const QString name = json.toString().mid(1);
        const auto found = m_entryIndexes.find(name);
        if (found == m_entryIndexes.end())
            json.refuse({phrase("File", "the palette has no entry named “%1”"), name});
        if (*found < 0)
            json.refuse({phrase("File", "several palette entries are named “%1”: give the index of one"), name});
        return *found;
    }

    void addImage(const Json& json) {
        const auto bytes = json.fromBase64();
        if (!bytes)
            json.refuse(phrase("File", "expected an image file in base64"));
        const auto image = decodeImage(*bytes);
        if (!image)
            json.refuse(image.error().cause);
        m_images.push_back(*image);
    }

    void addModel(const Json& json) {
        Model model;
        value(json, model, {});
        m_models.emplace_back(std::move(model));
    }

    void addMotif(const Json& json) {
        Motif motif;
        const int height = m_nesting.heightOf([&] { value(json, motif.group, {}); });
        m_motifs.emplace_back(motif, height);
    }

    template <class T>
    static const T& entryOf(const std::vector<T>& list, std::string_view key, const Json& json) {
        const double index = json.toNumber();
        if (!isIndex(index, list.size()))
            json.refuse({phrase("File", "expected the index of an earlier entry of “%1”"), key});
        return list[static_cast<std::size_t>(index)];
    }

    /// Fills `targets` from one object, which has no keys but theirs and `headers`.
    template <Record... Ts>
    void records(const Json& json, std::initializer_list<std::string_view> headers, Ts&... targets) {
        int missing = 0;
        (forEachField<Ts>([&](const auto& field) { missing += field.presence == Presence::Required; }), ...);

        json.forEachMember([&](std::string_view key, const Json& member) {
            bool known = std::ranges::contains(headers, key);
            const auto fill = [&]<class T>(T& target) {
                forEachField<T>([&](const auto& field) {
                    if (key != field.key)
                        return;
                    value(member, std::invoke(field.member, target), field.range);
                    missing -= field.presence == Presence::Required;
                    known = true;
                });
            };
            (fill(targets), ...);
            if (!known)
                member.refuse(kUnknownKey);
        });

        const auto demand = [&](const auto& field) {
            if (missing > 0 && field.presence == Presence::Required)
                json.member(field.key);
        };
        (forEachField<Ts>(demand), ...);
        (check(json, targets), ...);
    }

    static void check(const Json& json, const auto& value) {
        if (const Fault fault = faultOf(value))
            json.refuse(*fault);
    }

    void value(const Json& json, bool& flag, Range) { flag = json.toBool(); }
    void value(const Json& json, QString& string, Range) { string = json.toString(); }
    void value(const Json& json, Angle& angle, Range range) { value(json, angle.degrees, range); }
    void value(const Json& json, Record auto& record, Range) { records(json, {}, record); }

    template <Chosen T>
    void value(const Json& json, T& choice, Range) {
        choice = static_cast<T>(choiceIn(json, choicesOf(choice)));
    }

    template <Record T>
    void value(const Json& json, Shared<T>& shared, Range) {
        T record;
        value(json, record, {});
        shared = std::move(record);
    }

    template <class T>
    void value(const Json& json, std::optional<T>& given, Range range) {
        value(json, given.emplace(), range);
    }

    void value(const Json& json, Shared<ImageFile>& image, Range) { image = entryOf(m_images, kImagesKey, json); }
    void value(const Json& json, Shared<Model>& model, Range) { model = entryOf(m_models, kModelsKey, json); }
    void value(const Json& json, Polyhedron& surface, Range) { surface = surfaceIn(json); }

    void value(const Json& json, Motif& motif, Range) {
        const auto& [found, height] = entryOf(m_motifs, kMotifsKey, json);
        m_nesting.reach(height);
        motif = found;
    }

    void value(const Json& json, BitGrid& grid, Range) {
        grid.rows.clear();
        json.forEachItem([&](const Json& item) {
            const std::string_view cells = item.toUtf8();
            grid.width = grid.rows.empty() ? static_cast<int>(cells.size()) : grid.width;
            if (std::ssize(cells) != grid.width ||
                cells.find_first_not_of(std::string{kCellOn, kCellOff}) != std::string::npos)
                item.refuse(phrase("File", "expected a row of # and . as long as the first"));
            std::uint32_t& row = grid.rows.emplace_back();
            for (const char cell : cells | std::views::reverse)
                row = row << 1 | (cell == kCellOn ? 1 : 0);
        });
        check(json, grid);
    }

    void value(const Json& json, double& number, Range range) {
        number = json.toNumber();
        if (number < range.minimum)
            json.refuse({phrase("File", "expected a number of at least %1"), spelled(range.minimum)});
        if (!range.contains(number))
            json.refuse({phrase("File", "expected a number of at most %1"), spelled(range.maximum)});
    }

    template <std::signed_integral Index>
    void value(const Json& json, Index& index, Range range) {
        double number = 0;
        value(json, number, range);
        if (number != std::floor(number))
            json.refuse(phrase("File", "expected a whole number"));
        index = static_cast<Index>(number);
    }

    void value(const Json& json, Color& color, Range) {
        if (namesEntry(json)) {
            color = following(*m_palette, entryIn(json));
            return;
        }
        const std::string_view text = json.toUtf8();
        const char* end = text.data() + text.size();
        std::uint32_t bits = 0;
        if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
            std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
            json.refuse({phrase("File", "“%1” is not a colour of the form #rrggbb or #rrggbbaa"), text});
        color = Color::fromArgb(text.size() == 7 ? bits | 0xff000000 : std::rotr(bits, 8));
    }

    void value(const Json& json, Paint& paint, Range) {
        if (json.isObject()) {
            paint = ofType<Paint>(json.member(kTypeKey));
            match(paint, [&](Record auto& kind) { records(json, {kTypeKey}, kind); }, [](auto&) {});
        } else if (!json.isNumber() && json.toUtf8() == kNoPaint) {
            paint = NoPaint{};
        } else {
            value(json, paint.emplace<Color>(), {});
        }
    }

    void value(const Json& json, Shared<Path>& path, Range) {
        ParsedPath parsed = parsePathData(json.toUtf8(), PathSyntax::Burin);
        if (parsed.errorAt)
            json.refuse({phrase("File", "the path data is wrong from character %1"), *parsed.errorAt + 1});
        path = std::move(parsed.path);
    }

    template <Numbers T>
    void value(const Json& json, T& target, Range range) {
        const auto numbers = numbersOf(target);
        if (json.itemCount() != numbers.size())
            json.refuse({phrase("File", "expected a list of %1 numbers"), numbers.size()});
        std::size_t next = 0;
        json.forEachItem([&](const Json& item) { value(item, *numbers[next++], range); });
        if constexpr (std::same_as<T, Rect>) {
            if (target.isNull())
                json.refuse(phrase("File", "expected left, top, right and bottom, in that order"));
        }
    }

    template <class T>
    void value(const Json& json, std::vector<T>& list, Range range) {
        list.clear();
        list.reserve(json.itemCount());
        json.forEachItem([&](const Json& item) { value(item, list.emplace_back(), range); });
    }

    void value(const Json& json, Shared<Style>& shared, Range) {
        Style style;
        json.forEachMember([&](std::string_view key, const Json& member) {
            const Attribute* attribute = findAttribute(key);
            if (!attribute)
                member.refuse(kUnknownKey);
            AttributeValue held = attribute->get(style);
            match(
                held, [&](int& index) { index = choiceIn(member, attribute->choices); },
                [&](auto& other) { value(member, other, {attribute->minimum, attribute->maximum}); });
            attribute->set(style, held);
        });
        shared = m_styles.share(std::move(style));
    }

    void value(const Json& json, Children& children, Range) {
        std::vector<NodePtr> nodes;
        m_nesting.within([&] { value(json, nodes, {}); });
        children = Children(nodes);
    }

    void value(const Json& json, NodePtr& shared, Range) {
        stopIfCancelled();
        Node node{.content = ofType<Content>(json.member(kTypeKey))};
        match(node.content, [&](auto& content) { records(json, {kTypeKey}, node, content); });
        shared = share(std::move(node));
    }

    Shared<Palette> m_palette;
    QHash<QString, qsizetype> m_entryIndexes;
    StylePool m_styles;
    std::vector<Shared<ImageFile>> m_images;
    std::vector<Shared<Model>> m_models;
    std::vector<std::pair<Motif, int>> m_motifs; ///< With their heights.
    Nesting m_nesting;
};

} // namespace

Result<Document> decodeDrawing(const QByteArray& bytes, const QString& name) {
    return guarded(name.toStdString(), [&] { return Reader().read(Json(JsonTokens(bytes))); });
}

} // namespace burin
