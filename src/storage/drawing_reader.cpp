#include "storage/drawing_file.h"

#include "base/match.h"
#include "geometry/path_data.h"
#include "storage/json.h"
#include "storage/refusal.h"
#include "storage/schema.h"
#include "storage/style_pool.h"

#include <bit>
#include <charconv>

namespace burin {
namespace {

using namespace schema;

constexpr Phrase kUnknownKey = phrase("File", "this key is not known");

std::string spelled(double number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

/// The index of the string in `json` among `names`.
int indexAmong(const Json& json, const std::ranges::range auto& names) {
    const std::string name = json.toString().toStdString();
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

/// The default content of the kind that `type` names.
template <class... Kinds>
const Content& contentOfType(const Json& type, std::type_identity<std::variant<Kinds...>>) {
    static const std::array contents{Content(Kinds{})...};
    return contents[indexAmong(type, std::array{kType<Kinds>...})];
}

class Reader {
public:
    Document read(const Json& root) {
        if (!root.has(kVersionKey))
            throw Refusal(phrase("File", "this is not a Burin drawing"));
        checkVersion(root.member(kVersionKey));
        Document document;
        records(root, kVersionKey, document);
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

    /// Fills `targets` from one object, which has no keys but theirs and `header`.
    template <Record... Ts>
    void records(const Json& json, std::optional<std::string_view> header, Ts&... targets) {
        int missing = 0;
        (forEachField<Ts>([&](const auto& field) { missing += field.presence == Presence::Required; }), ...);

        json.forEachMember([&](std::string_view key, const Json& member) {
            bool known = key == header;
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
    }

    void value(const Json& json, bool& flag, Range) { flag = json.toBool(); }
    void value(const Json& json, QString& string, Range) { string = json.toString(); }
    void value(const Json& json, Angle& angle, Range range) { value(json, angle.degrees, range); }
    void value(const Json& json, Record auto& record, Range) { records(json, std::nullopt, record); }

    void value(const Json& json, Antialiasing& method, Range) {
        method = static_cast<Antialiasing>(choiceIn(json, antialiasingChoices()));
    }

    void value(const Json& json, double& number, Range range) {
        number = json.toNumber();
        if (number < range.minimum)
            json.refuse({phrase("File", "expected a number of at least %1"), spelled(range.minimum)});
        if (!range.contains(number))
            json.refuse({phrase("File", "expected a number of at most %1"), spelled(range.maximum)});
    }

    void value(const Json& json, Color& color, Range) {
        const std::string text = json.toString().toStdString();
        const char* end = text.data() + text.size();
        std::uint32_t bits = 0;
        if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
            std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
            json.refuse({phrase("File", "“%1” is not a colour of the form #rrggbb or #rrggbbaa"), text});
        color = Color::fromArgb(text.size() == 7 ? bits | 0xff000000 : std::rotr(bits, 8));
    }

    void value(const Json& json, Paint& paint, Range) {
        if (json.toString() == QLatin1String(QByteArrayView(kNoPaint)))
            paint = NoPaint{};
        else
            value(json, paint.emplace<Color>(), {});
    }

    void value(const Json& json, Shared<Path>& path, Range) {
        ParsedPath parsed = parsePathData(json.toString().toStdString(), PathSyntax::Burin);
        if (parsed.errorAt)
            json.refuse({phrase("File", "the path data is wrong from character %1"), *parsed.errorAt + 1});
        path = std::move(parsed.path);
    }

    template <Numbers T>
    void value(const Json& json, T& target, Range range) {
        const auto numbers = numbersOf(target);
        if (json.toArray().size() != std::ssize(numbers))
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
        list.reserve(json.toArray().size());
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
        if (m_depth++ > limits::kNesting)
            throw Refusal({kTooDeep, limits::kNesting});
        std::vector<NodePtr> nodes;
        value(json, nodes, {});
        children = Children(nodes);
        --m_depth;
    }

    void value(const Json& json, NodePtr& shared, Range) {
        Node node{.content = contentOfType(json.member(kTypeKey), std::type_identity<Content>{})};
        match(node.content, [&](auto& content) { records(json, kTypeKey, node, content); });
        shared = share(std::move(node));
    }

    StylePool m_styles;
    int m_depth = 0;
};

} // namespace

Result<Document> decodeDrawing(const QByteArray& bytes, const QString& name) {
    return guarded(name.toStdString(), [&] { return Reader().read(Json::parse(bytes)); });
}

} // namespace burin
