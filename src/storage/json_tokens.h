#pragma once

#include <QString>

#include <deque>
#include <string_view>
#include <vector>

namespace burin {

/// A JSON text as one flat list, in the order of the text. A list's items follow its token, and an object's members
/// follow as pairs of a key and a value.
class JsonTokens {
    Q_DISABLE_COPY_MOVE(JsonTokens)
public:
    enum class Type : std::uint8_t { Null, Bool, Number, String, EscapedString, List, Object };

    struct Escaped {
        QString string; ///< May hold half of a surrogate pair, which UTF-8 cannot.
        std::string utf8;
    };

    struct Token {
        Type type = Type::Null;
        std::uint32_t size = 0; ///< The bytes of a plain string, or all the tokens within a list or an object.
        union {
            double number = 0; ///< Also of a truth value.
            const char* bytes;
            const Escaped* escaped;
        };

        /// The first that is not within this one.
        const Token* next() const { return this + 1 + (type >= Type::List ? size : 0); }
        std::string_view utf8() const {
            return type == Type::String ? std::string_view(bytes, size) : escaped->utf8;
        }
    };

    /// Throws a Refusal with the line and column of a syntax error.
    explicit JsonTokens(const QByteArray& bytes);
    ~JsonTokens() = default;

    const Token& root() const { return m_tokens.front(); }

private:
    class Parser;

    std::string m_text;
    std::vector<Token> m_tokens;
    std::deque<Escaped> m_escaped;
};

} // namespace burin
