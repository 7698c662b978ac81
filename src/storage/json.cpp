#include "storage/json.h"

#include "base/match.h"
#include "storage/refusal.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace burin {
namespace {

QLatin1String latin1(std::string_view text) { return QLatin1String(QByteArrayView(text)); }

std::string placeOf(qsizetype offset, const QByteArray& utf8) {
    const QByteArrayView before = QByteArrayView(utf8).first(std::min(offset, utf8.size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    return lineAndColumn(before.count('\n') + 1, QString::fromUtf8(line).size() + 1);
}

} // namespace

Json Json::parse(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray utf8 = marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw Refusal({phrase("File", "this is not valid JSON: %1"), error.errorString()},
                      placeOf(error.offset, utf8));
    return {document.object(), nullptr, {}};
}

void Json::refuse(Message cause) const { throw Refusal(std::move(cause), ": " + path()); }

bool Json::toBool() const { return expect(QJsonValue::Bool, phrase("File", "expected true or false")).toBool(); }

double Json::toNumber() const { return expect(QJsonValue::Double, phrase("File", "expected a number")).toDouble(); }

QString Json::toString() const {
    return expect(QJsonValue::String, phrase("File", "expected a string")).toString();
}

QJsonArray Json::toArray() const { return expect(QJsonValue::Array, phrase("File", "expected a list")).toArray(); }

QJsonObject Json::toObject() const {
    return expect(QJsonValue::Object, phrase("File", "expected an object")).toObject();
}

bool Json::has(std::string_view key) const { return toObject().contains(latin1(key)); }

Json Json::member(std::string_view key) const {
    QJsonValue value = toObject().value(latin1(key));
    if (value.isUndefined())
        refuse({phrase("File", "the key “%1” is missing"), key});
    return {std::move(value), this, key};
}

const QJsonValue& Json::expect(QJsonValue::Type type, Phrase otherwise) const {
    if (m_value.type() != type)
        refuse(otherwise);
    return m_value;
}

std::string Json::path() const {
    if (!m_parent)
        return "$";
    return m_parent->path() + match(
                                  m_step, [](std::string_view key) { return '.' + std::string(key); },
                                  [](qsizetype index) { return '[' + std::to_string(index) + ']'; });
}

} // namespace burin
