#include "storage/drawing_file.h"

#include "base/match.h"
#include "base/progress.h"
#include "document/palette_links.h"
#include "document/wording.h"
#include "geometry/path_data.h"
#include "storage/files.h"
#include "storage/nesting.h"
#include "storage/schema.h"

#include <deque>
#include <unordered_map>

namespace burin {
namespace {

using namespace schema;

/// Refuses whatever the reader would, so that a file that cannot be opened never replaces one that can.
class Writer {
public:
    std::string write(const Document& document) && {
        if (!areLayers(document.layers))
            throw Refusal(kNotLayers);
        m_text += '{';
        key(kVersionKey);
        value(double{kFormatVersion}, {});
        const std::vector<std::string> entryTexts = takePalette(document.palette);
        fields(document);
        entries(kPaletteKey, entryTexts);
        entries(kMotifsKey, m_motifTexts);
        entries(kModelsKey, m_modelTexts);
        entries(kImagesKey, m_images | std::views::transform([](const QByteArray& bytes) {
                                return '"' + bytes.toBase64().toStdString() + '"';
                            }));
        m_text += "}\n";
        return std::move(m_text);
    }

private:
    void require(bool valid) const {
        if (!valid)
            throw Refusal(
                {phrase("File", "the drawing cannot be saved, because a value of “%1” is out of range"), m_key});
    }

    static void check(const auto& value) {
        if (Fault fault = faultOf(value))
            throw Refusal({phrase("File", "the drawing cannot be saved: %1"), translated(*fault)});
    }

    std::string textOf(const Record auto& record) {
        std::string outer = std::exchange(m_text, {});
        value(record, {});
        return std::exchange(m_text, std::move(outer));
    }

    /// Returns the text of each entry.
    std::vector<std::string> takePalette(const Shared<Palette>& palette) {
        check(*palette);
        std::vector<std::string> texts;
        for (const PaletteEntry& entry : *palette)
            texts.push_back(textOf(entry));
        m_palette = palette;
        m_entryIndexes = indexesByName(*palette);
        return texts;
    }

    void entries(std::string_view name, const auto& texts) {
        if (texts.empty())
            return;
        key(name);
        m_text += '[';
        for (const std::string& text : texts)
            (m_text += m_text.back() == '[' ? "\n " : ",\n ") += text;
        m_text += "\n]";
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
        check(record);
        forEachField<T>([&](const auto& field) {
            const auto& held = std::invoke(field.member, record);
            if (field.presence == Presence::Optional && held == std::invoke(field.member, defaults))
                return;
            key(field.key);
            value(held, field.range);
        });
    }

    void value(bool flag, Range) { m_text += flag ? "true" : "false"; }
    void value(std::signed_integral auto index, Range range) { value(static_cast<double>(index), range); }
    void value(Angle angle, Range range) { value(angle.degrees, range); }
    void value(Chosen auto chosen, Range) { choice(static_cast<int>(chosen), choicesOf(chosen)); }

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
        if (const PaletteEntry* entry = entryOf(color, *m_palette)) {
            if (m_entryIndexes.value(entry->name, -1) < 0)
                m_text += std::to_string(color.entry - 1);
            else
                value(QString(QLatin1Char(kEntrySign) + entry->name), {});
            return;
        }
        m_text += "\"#";
        hex(color.argb(), 6);
        hex(color.alpha, color.alpha == 255 ? 0 : 2);
        m_text += '"';
    }

    void value(const Paint& paint, Range) {
        match(
            paint, [&](NoPaint) { word(kNoPaint); }, [&](Color color) { value(color, {}); },
            [&]<Record T>(const T& kind) {
                m_text += '{';
                key(kTypeKey);
                word(kType<T>);
                fields(kind);
                m_text += '}';
            });
    }

    void value(const BitGrid& grid, Range) {
        check(grid);
        m_text += '[';
        for (int y = 0; y < grid.height(); ++y) {
            std::string cells;
            for (int x = 0; x < grid.width; ++x)
                cells += grid.at(x, y) ? kCellOn : kCellOff;
            separate();
            word(cells);
        }
        m_text += ']';
    }

    void value(const Shared<ImageFile>& image, Range) {
        require(!image->bytes.isEmpty());
        // Comparing by content is slow, so it is done once for each copy in memory.
        const auto [known, isNew] = m_imageIndexes.emplace(image.get(), 0);
        if (isNew) {
            known->second = std::ranges::find(m_images, image->bytes) - m_images.begin();
            if (known->second == m_images.size())
                m_images.push_back(image->bytes);
        }
        m_text += std::to_string(known->second);
    }

    void value(const Polyhedron& surface, Range) { appendSurface(m_text, surface); }

    void value(const Shared<Model>& model, Range) {
        const auto [known, isNew] = m_modelIndexes.emplace(model.get(), 0);
        if (isNew) {
            const std::string& text = m_modelTexts.emplace_back(textOf(*model));
            const auto [first, isFirst] = m_modelsByText.emplace(text, m_modelTexts.size() - 1);
            known->second = first->second;
            if (!isFirst)
                m_modelTexts.pop_back();
        }
        m_text += std::to_string(known->second);
    }

    template <class T>
    void value(const std::optional<T>& given, Range range) {
        if (given)
            value(*given, range);
    }

    void value(const Motif& motif, Range) {
        require(motif.group != nullptr);
        if (!m_motifs.contains(motif.group.get())) {
            std::string outer = std::exchange(m_text, {});
            const int indent = std::exchange(m_indent, 1);
            const int height = m_nesting.heightOf([&] { node(*motif.group); });
            m_indent = indent;
            m_motifs[motif.group.get()] = {m_motifTexts.size(), height};
            m_motifTexts.push_back(std::exchange(m_text, std::move(outer)));
        }
        const auto [index, height] = m_motifs[motif.group.get()];
        m_nesting.reach(height);
        m_text += std::to_string(index);
    }

    template <Record T>
    void value(const Shared<T>& shared, Range) {
        value(*shared, {});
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

    /// Most styles are shared by many nodes, so each is spelled out once.
    void value(const Shared<Style>& style, Range) {
        if (const auto known = m_styles.find(style.get()); known != m_styles.end()) {
            m_text += known->second.first;
            m_nesting.reach(known->second.second);
            return;
        }
        const std::size_t start = m_text.size();
        const int height = m_nesting.heightOf([&] { spell(*style); });
        m_styles.try_emplace(style.get(), m_text.substr(start), height);
    }

    void spell(const Style& style) {
        m_text += '{';
        for (const Attribute& attribute : attributes()) {
            const AttributeValue held = attribute.get(style);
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
        ++m_indent;
        m_nesting.within([&] {
            for (const NodePtr& child : children.nodes()) {
                m_text += m_text.back() == '[' ? "\n" : ",\n";
                m_text.append(m_indent, ' ');
                node(*child);
            }
        });
        --m_indent;
        if (!children.isEmpty())
            (m_text += '\n').append(m_indent, ' ');
        m_text += ']';
    }

    void node(const Node& node) {
        stopIfCancelled();
        m_text += '{';
        key(kTypeKey);
        match(node.content, [&]<class T>(const T& content) {
            word(kType<T>);
            fields(node);
            fields(content);
        });
        m_text += '}';
    }

    std::vector<AttributeValue> m_defaults{std::from_range,
                                           attributes() | std::views::transform(&Attribute::fileDefault)};
    std::string m_text;
    std::string_view m_key;
    int m_indent = 0;
    Nesting m_nesting;
    Shared<Palette> m_palette;
    QHash<QString, qsizetype> m_entryIndexes;
    std::vector<QByteArray> m_images;
    std::unordered_map<const ImageFile*, std::size_t> m_imageIndexes;
    std::deque<std::string> m_modelTexts;
    std::unordered_map<std::string_view, std::size_t> m_modelsByText;
    std::unordered_map<const Model*, std::size_t> m_modelIndexes;
    std::unordered_map<const Style*, std::pair<std::string, int>> m_styles; ///< Their texts and heights.
    std::vector<std::string> m_motifTexts;
    std::unordered_map<const Node*, std::pair<std::size_t, int>> m_motifs; ///< Their indexes and heights.
};

Result<std::string> encode(const Document& document, const QString& path) {
    return guarded(path.toStdString(), [&] { return Writer().write(document); }).and_then([&](std::string text) {
        return checkFileSize(std::ssize(text), path).transform([&] { return std::move(text); });
    });
}

} // namespace

Result<QByteArray> encodeDrawing(const Document& document) {
    return encode(document, {}).transform(QByteArray::fromStdString);
}

Result<> saveDrawing(const Document& document, const QString& path) {
    return encode(document, path).and_then([&](const std::string& text) { return writeFile(path, text); });
}

} // namespace burin
