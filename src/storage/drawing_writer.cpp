#include "storage/drawing_file.h"

#include "base/match.h"
#include "geometry/path_data.h"
#include "storage/files.h"
#include "storage/refusal.h"
#include "storage/schema.h"

namespace burin {
namespace {

using namespace schema;

/// Refuses whatever the reader would, so that a file that cannot be opened never replaces one that can.
class Writer {
public:
    std::string write(const Document& document) && {
        if (!areLayers(document.layers))
            throw Refusal(kNotLayers);
        m_text = "{";
        key(kVersionKey);
        value(double{kFormatVersion}, {});
        fields(document);
        m_text += "}\n";
        return std::move(m_text);
    }

private:
    void require(bool valid) const {
        if (!valid)
            throw Refusal(
                {phrase("File", "the drawing cannot be saved, because a value of “%1” is out of range"), m_key});
    }

    void separate() {
        if (m_text.back() != '{' && m_text.back() != '[')
            m_text += ", ";
    }

    void word(std::string_view text) { ((m_text += '"') += text) += '"'; }

    void key(std::string_view name) {
        m_key = name;
        separate();
        word(name);
        m_text += ": ";
    }

    void hex(unsigned number, int digits) {
        while (digits-- > 0)
            m_text += "0123456789abcdef"[number >> (4 * digits) & 15];
    }

    template <Record T>
    void fields(const T& record) {
        [[maybe_unused]] static const T defaults{};
        forEachField<T>([&](const auto& field) {
            const auto& held = std::invoke(field.member, record);
            if (field.presence == Presence::Optional && held == std::invoke(field.member, defaults))
                return;
            key(field.key);
            value(held, field.range);
        });
    }

    void value(bool flag, Range) { m_text += flag ? "true" : "false"; }
    void value(Angle angle, Range range) { value(angle.degrees, range); }
    void value(Antialiasing method, Range) { choice(static_cast<int>(method), antialiasingChoices()); }

    void value(double number, Range range) {
        require(range.contains(number));
        appendNumber(m_text, number);
    }

    void choice(int index, std::span<const Choice> choices) {
        require(index >= 0 && index < std::ssize(choices));
        word(choices[index].key);
    }

    /// As plain UTF-8, half of a surrogate pair or a leading byte order mark would not come back.
    void value(const QString& string, Range) {
        QString escaped;
        for (const QChar c : string) {
            if (c == u'"' || c == u'\\')
                (escaped += u'\\') += c;
            else if (c == u'\n')
                escaped += u"\\n";
            else if (c < u' ' || c.isSurrogate() || c == QChar::ByteOrderMark)
                escaped += QString::asprintf("\\u%04x", c.unicode());
            else
                escaped += c;
        }
        word(escaped.toStdString());
    }

    void value(Color color, Range) {
        m_text += "\"#";
        hex(color.argb(), 6);
        hex(color.alpha, color.alpha == 255 ? 0 : 2);
        m_text += '"';
    }

    void value(const Paint& paint, Range) {
        match(paint, [&](NoPaint) { word(kNoPaint); }, [&](Color color) { value(color, {}); });
    }

    void value(const Shared<Path>& path, Range) {
        require(isWritable(*path));
        appendPathData(m_text += '"', *path);
        m_text += '"';
    }

    template <Numbers T>
    void value(T numbers, Range range) {
        if constexpr (std::same_as<T, Rect>)
            require(!numbers.isNull());
        const auto pointers = numbersOf(numbers);
        value(pointers | std::views::transform([](const double* n) { return *n; }), range);
    }

    template <std::ranges::range List>
    void value(const List& list, Range range) {
        m_text += '[';
        for (const auto& item : list) {
            separate();
            value(item, range);
        }
        m_text += ']';
    }

    void value(const Record auto& record, Range) {
        m_text += '{';
        fields(record);
        m_text += '}';
    }

    void value(const Shared<Style>& style, Range) {
        m_text += '{';
        for (const Attribute& attribute : attributes()) {
            const AttributeValue held = attribute.get(*style);
            if (held == m_defaults[&attribute - attributes().data()])
                continue;
            key(attribute.key);
            match(
                held, [&](int index) { choice(index, attribute.choices); },
                [&](const auto& other) { value(other, {attribute.minimum, attribute.maximum}); });
        }
        m_text += '}';
    }

    void value(const Children& children, Range) {
        m_text += '[';
        ++m_depth;
        for (const NodePtr& child : children.nodes()) {
            m_text += m_text.back() == '[' ? "\n" : ",\n";
            m_text.append(m_depth, ' ');
            node(*child);
        }
        --m_depth;
        if (!children.isEmpty())
            (m_text += '\n').append(m_depth, ' ');
        m_text += ']';
    }

    void node(const Node& node) {
        if (node.as<Group>() && m_depth > limits::kNesting)
            throw Refusal({kTooDeep, limits::kNesting});
        m_text += '{';
        key(kTypeKey);
        match(node.content, [&]<class T>(const T& content) {
            word(kType<T>);
            fields(node);
            fields(content);
        });
        m_text += '}';
    }

    static std::vector<AttributeValue> fileDefaults() {
        const auto values = attributes() | std::views::transform(&Attribute::fileDefault);
        return {values.begin(), values.end()};
    }

    std::vector<AttributeValue> m_defaults = fileDefaults();
    std::string m_text;
    std::string_view m_key;
    int m_depth = 0;
};

Result<std::string> encode(const Document& document, const QString& path) {
    return guarded(path.toStdString(), [&] { return Writer().write(document); }).and_then([&](std::string text) {
        return checkFileSize(std::ssize(text), path).map([&] { return std::move(text); });
    });
}

} // namespace

Result<QByteArray> encodeDrawing(const Document& document) {
    return encode(document, {}).map(QByteArray::fromStdString);
}

Result<> saveDrawing(const Document& document, const QString& path) {
    return encode(document, path).and_then([&](const std::string& text) { return writeFile(path, text); });
}

} // namespace burin
