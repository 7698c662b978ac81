#include "ui/window/language.h"

#include "ui/window/data_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace burin {

QStringList languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(dataPath("translations")).entryInfoList({"burin_*.qm"}))
        codes << file.baseName().section('_', 1);
    return codes;
}

QString nameOfLanguage(const QString& code) {
    // Qt would say "American English".
    return code == u"en" ? QString("English") : QLocale(code).nativeLanguageName();
}

QString languageFor(const QStringList& wanted) {
    const QStringList codes = languages();
    for (const QString& tag : wanted) {
        for (const QString& code : codes) {
            if (const QLocale want(tag), have(code);
                want.language() == have.language() && want.script() == have.script())
                return code;
        }
    }
    return codes.first();
}

Language::Language(const QString& code) {
    const QString spoken = code.isEmpty() ? languageFor(QLocale::system().uiLanguages()) : code;
    if (!m_burin.load("burin_" + spoken, dataPath("translations")))
        return;
    QCoreApplication::installTranslator(&m_burin);
    if (m_qt.load("qtbase_" + spoken, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace burin
