#pragma once

#include "base/message.h"
#include "storage/json_tokens.h"

namespace burin {

constexpr Phrase kUnknownKey = phrase("File", "this key is not known");

/// A JSON value that knows its path, so that it can say where it is wrong. Asking it for a type that it does not
/// have throws a Refusal. A value within another must not outlive it.
class Json {
public:
    /// The outermost value.
    explicit Json(const JsonTokens& tokens) : Json(&tokens.root(), nullptr) {}

    [[noreturn]] void refuse(Message cause) const;

    bool isObject() const { return m_token->type == Type::Object; }
    bool isString() const { return m_token->type == Type::String || m_token->type == Type::EscapedString; }
    bool isNumber() const { return m_token->type == Type::Number; }

    bool toBool() const;
    double toNumber() const;
    QString toString() const;
    std::string_view toUtf8() const; ///< Lasts as long as the tokens.
    QByteArray::FromBase64Result fromBase64() const;

    std::size_t itemCount() const;
    bool has(std::string_view key) const { return find(key) != nullptr; }
    Json member(std::string_view key) const; ///< Refuses where there is none.

    /// Calls `visit(std::string_view key, const Json& member)`, which must refuse keys that it does not know: that
    /// keeps the search for repeated ones short.
    void forEachMember(auto&& visit) const {
        for (const Token* key = firstKey(); key != m_token->next(); key = key[1].next()) {
            const Json member(key + 1, this);
            if (find(key->utf8()) != member.m_token)
                member.refuse(phrase("File", "this key is given twice"));
            visit(key->utf8(), member);
        }
    }

    /// Calls `visit(const Json& item)`.
    void forEachItem(auto&& visit) const {
        for (const Token* item = firstItem(); item != m_token->next(); item = item->next())
            visit(Json(item, this));
    }

private:
    using Token = JsonTokens::Token;
    using Type = JsonTokens::Type;

    Json(const Token* token, const Json* parent) : m_token(token), m_parent(parent) {}

    void expect(bool holds, Phrase otherwise) const;
    const Token* firstKey() const;
    const Token* firstItem() const;
    const Token* find(std::string_view key) const;
    std::size_t itemsBefore(const Token* end) const;
    std::string path() const;

    const Token* m_token;
    const Json* m_parent;
};

} // namespace burin
