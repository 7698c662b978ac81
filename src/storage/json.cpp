#include "storage/json.h"

#include "storage/refusal.h"

namespace burin {

void Json::refuse(Message cause) const { throw Refusal(std::move(cause), ": " + path()); }

bool Json::toBool() const {
    expect(m_token->type == Type::Bool, phrase("File", "expected true or false"));
    return m_token->number != 0;
}

double Json::toNumber() const {
    expect(isNumber(), phrase("File", "expected a number"));
    return m_token->number;
}

QString Json::toString() const {
    return m_token->type == Type::EscapedString ? m_token->escaped->string
                                                : QString::fromUtf8(QByteArrayView(toUtf8()));
}

std::string_view Json::toUtf8() const {
    expect(isString(), phrase("File", "expected a string"));
    return m_token->utf8();
}

QByteArray::FromBase64Result Json::fromBase64() const {
    return QByteArray::fromBase64Encoding(QByteArrayView(toUtf8()).toByteArray(),
                                          QByteArray::AbortOnBase64DecodingErrors);
}

std::size_t Json::itemCount() const { return itemsBefore(m_token->next()); }

Json Json::member(std::string_view key) const {
    const Token* found = find(key);
    if (!found)
        refuse({phrase("File", "the key “%1” is missing"), key});
    return {found, this};
}

void Json::expect(bool holds, Phrase otherwise) const {
    if (!holds)
        refuse(otherwise);
}

const Json::Token* Json::firstKey() const {
    expect(isObject(), phrase("File", "expected an object"));
    return m_token + 1;
}

const Json::Token* Json::firstItem() const {
    expect(m_token->type == Type::List, phrase("File", "expected a list"));
    return m_token + 1;
}

const Json::Token* Json::find(std::string_view key) const {
    for (const Token* each = firstKey(); each != m_token->next(); each = each[1].next()) {
        if (each->utf8() == key)
            return each + 1;
    }
    return nullptr;
}

std::size_t Json::itemsBefore(const Token* end) const {
    std::size_t count = 0;
    for (const Token* item = firstItem(); item != end; item = item->next())
        ++count;
    return count;
}

std::string Json::path() const {
    if (!m_parent)
        return "$";
    if (m_parent->isObject())
        return m_parent->path() + '.' + std::string(m_token[-1].utf8());
    return m_parent->path() + '[' + std::to_string(m_parent->itemsBefore(m_token)) + ']';
}

} // namespace burin
