#pragma once

#include "base/message.h"

#include <QJsonArray>
#include <QJsonObject>

#include <variant>

namespace burin {

constexpr Phrase kUnknownKey = phrase("File", "this key is not known");

/// A JSON value that knows its path, so that it can say where it is wrong. Asking it for a type that it does not
/// have throws a Refusal. A value within another must not outlive it.
class Json {
public:
    /// Throws a Refusal with the line and column of a syntax error.
    static Json parse(const QByteArray& bytes);

    [[noreturn]] void refuse(Message cause) const;

    bool isObject() const { return m_value.isObject(); }

    bool isString() const { return m_value.isString(); }
    bool isNumber() const { return m_value.isDouble(); }
    bool toBool() const;
    double toNumber() const;
    QString toString() const;
    QJsonArray toArray() const;
    QJsonObject toObject() const;

    bool has(std::string_view key) const;
    Json member(std::string_view key) const; ///< Refuses where there is none.

    /// Calls `visit(std::string_view key, const Json& member)`.
    void forEachMember(auto&& visit) const {
        const QJsonObject object = toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QByteArray utf8 = member.key().toUtf8();
            const std::string_view key(utf8.constData(), utf8.size());
            visit(key, Json(member.value(), this, key));
        }
    }

    /// Calls `visit(const Json& item)`.
    void forEachItem(auto&& visit) const {
        const QJsonArray array = toArray();
        for (qsizetype index = 0; index < array.size(); ++index)
            visit(Json(array[index], this, index));
    }

private:
    using Step = std::variant<std::string_view, qsizetype>;

    Json(QJsonValue value, const Json* parent, Step step)
        : m_value(std::move(value)), m_parent(parent), m_step(step) {}

    const QJsonValue& expect(QJsonValue::Type type, Phrase otherwise) const;
    std::string path() const;

    QJsonValue m_value;
    const Json* m_parent;
    Step m_step;
};

} // namespace burin
