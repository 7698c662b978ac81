#pragma once

#include <QTranslator>

namespace burin {

/// "en", and the code of each translation, such as "zh_CN".
QStringList languages();

/// In that language itself.
QString nameOfLanguage(const QString& code);

/// The code for the first of `wanted`, such as "zh-Hant-HK", that Burin speaks; or else "en".
QString languageFor(const QStringList& wanted);

/// While it lives, Burin's words and Qt's own are in one language.
class Language {
public:
    /// An empty code stands for the system's language.
    explicit Language(const QString& code = {});

private:
    QTranslator m_qt;
    QTranslator m_burin;
};

} // namespace burin
