#include "storage/json_tokens.h"

#include "base/limits.h"
#include "base/progress.h"
#include "geometry/scanner.h"
#include "storage/refusal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

#include <simdjson.h>

namespace burin {
namespace {

using simdjson::simdjson_error;
using simdjson::ondemand::json_type;

constexpr Phrase kNotJson = phrase("File", "this is not valid JSON: %1");
/// Of lists and objects. A drawing at the limit of nesting needs about half.
constexpr int kDeepest = 3 * limits::kNesting; // A level takes two, and simdjson allows 1,024 in all.

std::string placeOf(qsizetype offset, QByteArrayView utf8) {
    const QByteArrayView before = utf8.first(std::min(offset, utf8.size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    return lineAndColumn(before.count('\n') + 1, QString::fromUtf8(line).size() + 1);
}

/// Qt is slower than simdjson, but tells better where a text is wrong, and why.
void refuseAsQtDoes(const QByteArray& utf8) {
    QJsonParseError error;
    QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw Refusal({kNotJson, error.errorString()}, placeOf(error.offset, utf8));
}

/// Of the first raw line break, tab or such within a string, which Qt lets pass and simdjson does not locate.
qsizetype offsetOfControl(QByteArrayView utf8) {
    qsizetype offset = 0;
    for (bool isQuoted = false; offset < utf8.size() && (!isQuoted || static_cast<uchar>(utf8[offset]) >= ' ');) {
        isQuoted ^= utf8[offset] == '"';
        offset += utf8[offset] == '\\' ? 2 : 1;
    }
    return offset;
}

/// simdjson 3.0 misreads some numbers of more than 19 digits.
double numberIn(std::string_view token) {
    Scanner scanner(token);
    const std::optional<double> number = scanner.number();
    scanner.skipSpace();
    if (!number || !scanner.atEnd())
        throw simdjson_error(simdjson::NUMBER_ERROR);
    return *number;
}

} // namespace

class JsonTokens::Parser {
public:
    explicit Parser(JsonTokens& target) : m_target(target), m_tokens(target.m_tokens) {}

    void add(simdjson::ondemand::value value, int depth) {
        switch (value.type().value()) {
        case json_type::array: addList(value.get_array(), depth); break;
        case json_type::object: addObject(value.get_object(), depth); break;
        case json_type::string: addString(value.raw_json_token().data() + 1); break;
        case json_type::number:
            m_tokens.emplace_back(Type::Number).number = numberIn(value.raw_json_token());
            break;
        case json_type::boolean: m_tokens.emplace_back(Type::Bool).number = value.get_bool().value() ? 1 : 0; break;
        case json_type::null:
            if (!value.is_null())
                throw simdjson_error(simdjson::N_ATOM_ERROR);
            m_tokens.emplace_back();
        }
    }

private:
    void within(Type type, int depth, auto&& addParts) {
        if (depth >= kDeepest)
            throw Refusal({kTooDeep, limits::kNesting});
        m_tokens.emplace_back(type);
        const std::size_t first = m_tokens.size();
        addParts();
        m_tokens[first - 1].size = static_cast<std::uint32_t>(m_tokens.size() - first);
    }

    void addList(simdjson::ondemand::array list, int depth) {
        within(Type::List, depth, [&] {
            for (auto item : list)
                add(item.value(), depth + 1);
        });
    }

    void addObject(simdjson::ondemand::object object, int depth) {
        stopIfCancelled();
        within(Type::Object, depth, [&] {
            for (simdjson::ondemand::field member : object) {
                addString(member.key().raw());
                add(member.value(), depth + 1);
            }
        });
    }

    /// `first` follows the opening quote. The library has made sure that there is a closing one.
    void addString(const char* first) {
        const char* end = first + std::strcspn(first, "\"\\");
        if (*end == '"') {
            m_tokens.emplace_back(Type::String, static_cast<std::uint32_t>(end - first)).bytes = first;
            return;
        }
        while (*end != '"')
            end += *end == '\\' ? 2 : 1;
        // simdjson would refuse half of a surrogate pair.
        const QJsonArray list = QJsonDocument::fromJson("[\"" + QByteArray(first, end - first) + "\"]").array();
        if (list.isEmpty())
            throw simdjson_error(simdjson::STRING_ERROR);
        const QString string = list.first().toString();
        m_tokens.emplace_back(Type::EscapedString).escaped =
            &m_target.m_escaped.emplace_back(string, string.toStdString());
    }

    JsonTokens& m_target;
    std::vector<Token>& m_tokens;
};

JsonTokens::JsonTokens(const QByteArray& bytes) {
    constexpr qsizetype kUsualTokenBytes = 8;
    const auto marked = QStringConverter::encodingForData(bytes, u'{');
    const QByteArray utf8 = marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
    m_text.reserve(utf8.size() + simdjson::SIMDJSON_PADDING);
    m_text.append(utf8.constData(), utf8.size()).append(simdjson::SIMDJSON_PADDING, '\0');
    m_tokens.reserve(utf8.size() / kUsualTokenBytes);

    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document;
    const simdjson::error_code scanned = parser.iterate(m_text.data(), utf8.size(), m_text.size()).get(document);
    try {
        if (scanned != simdjson::SUCCESS)
            throw simdjson_error(scanned);
        Parser(*this).add(document.get_value(), 0);
        if (document.current_location().error() == simdjson::SUCCESS)
            throw simdjson_error(simdjson::TRAILING_CONTENT);
    } catch (const simdjson_error& error) {
        if (error.error() == simdjson::MEMALLOC)
            throw std::bad_alloc();
        m_tokens = std::vector<Token>();
        refuseAsQtDoes(utf8);
        const char* at = m_text.data() + offsetOfControl(utf8);
        if (scanned == simdjson::SUCCESS)
            std::ignore = document.current_location().get(at);
        throw Refusal({kNotJson, error.what()}, placeOf(at - m_text.data(), utf8));
    }
}

} // namespace burin
