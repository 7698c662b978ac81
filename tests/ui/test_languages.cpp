#include "support/files.h"
#include "ui/driver.h"
#include "ui/window/examples.h"
#include "ui/window/language.h"
#include "ui/window/preferences.h"

#include "editor/tools.h"
#include "ui/controls/text_field.h"
#include "ui/theme.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace burin;
using namespace burin::test;

namespace {

struct Entry {
    QString context;
    QString source;
    QString comment;

    friend bool operator<(const Entry& a, const Entry& b) {
        return std::tie(a.context, a.source, a.comment) < std::tie(b.context, b.source, b.comment);
    }
};

/// With no text where the translation is unfinished.
std::map<Entry, QString> catalogueIn(const QString& path) {
    std::map<Entry, QString> catalogue;
    Entry entry;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            entry.context = xml.readElementText();
        else if (xml.name() == u"source")
            entry = {entry.context, xml.readElementText()};
        else if (xml.name() == u"comment")
            entry.comment = xml.readElementText();
        else if (xml.name() == u"translation")
            catalogue[entry] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return catalogue;
}

std::map<Entry, QString> catalogueOf(const QString& code) {
    return catalogueIn(BURIN_SOURCE_DIR "/translations/burin_" + code + ".ts");
}

/// What a translation must keep: arguments, options, patterns of file names, and a mnemonic.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%L?\d|--[a-z-]*[a-z]|\*\.\w+|\[\*\]|&(?=\w))");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks << match.captured();
    marks.sort();
    return marks;
}

QStringList wordsShownBy(const QWidget& widget) {
    QStringList words{widget.toolTip(), widget.accessibleName(), widget.property("placeholderText").toString()};
    if (qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget))
        words << widget.property("text").toString();
    for (const QAction* action : widget.actions())
        words << action->text();
    return words;
}

bool isClipped(const QWidget& widget) {
    if (const auto* field = dynamic_cast<const NumberField*>(&widget))
        return field->isVisible() && field->isCutShort();
    const auto* label = qobject_cast<const QLabel*>(&widget);
    return label && label->isVisible() && !label->wordWrap() &&
           label->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
           label->sizeHint().width() > label->width();
}

class TestLanguages : public QObject {
    Q_OBJECT
private slots:
    void theNearestLanguageIsSpoken() {
        QCOMPARE(languageFor({"zh-HK"}), "zh_TW");
        QCOMPARE(languageFor({"zh-SG"}), "zh_CN");
        QCOMPARE(languageFor({"la-VA", "ko-KR"}), "ko");
        QCOMPARE(languageFor({"en-GB", "ko-KR"}), "en");
        QCOMPARE(languageFor({"C"}), "en");
    }

    void everyStringIsTranslated_data() { addLanguages(); }
    void everyStringIsTranslated() {
        QFETCH(QString, code);
        const auto sources = catalogueIn(BURIN_BINARY_DIR "/translations/sources.ts");
        auto catalogue = catalogueOf(code);
        QCOMPARE_GT(sources.size(), 1000U);
        for (const Entry& entry : sources | std::views::keys) {
            const QString& text = catalogue[entry];
            QVERIFY2(!text.isEmpty() && marksIn(text) == marksIn(entry.source),
                     qUtf8Printable(entry.context + ": " + entry.source));
        }
        QCOMPARE(catalogue.size(), sources.size());
    }

    void theWindowShowsNoEnglishAndClipsNothing_data() {
        addLanguages();
        QTest::newRow("en") << "en";
    }
    void theWindowShowsNoEnglishAndClipsNothing() {
        QFETCH(QString, code);
        QSet<QString> english;
        for (const auto& [entry, text] : catalogueOf(code))
            english << entry.source;
        for (const QString& text : catalogueOf(code) | std::views::values)
            english.remove(text);

        const Language language(code);
        // The widest of the usual desktop fonts.
        installTheme();
        const auto restore = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QFont wide = QApplication::font();
        wide.setFamilies({"DejaVu Sans"});
        QApplication::setFont(wide);
        Driver user;
        user.window().resize(1280, 720);
        QSet<QString> faults;
        const auto look = [&] {
            QTest::qWait(0);
            for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
                const QStringList words = wordsShownBy(*widget);
                faults += QSet<QString>(words.begin(), words.end()) & english;
                if (isClipped(*widget))
                    faults << "clipped: " + widget->objectName() + ' ' + widget->property("text").toString();
            }
        };
        for (const ToolKind& kind : toolKinds()) {
            user.editor().setTool(kind.key);
            look();
        }
        for (const Example& example : examples()) {
            user.window().openExample(example);
            user.editor().select(editableObjects(user.editor().document()));
            look();
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.values().join(" | ")));
    }

    void thePreferenceIsKept() {
        Driver user;
        user.willWork([](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("language")->click();
            auto* choices = dialog.findChild<QWidget*>("choices");
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return})
                QTest::keyClick(choices, key);
            QVERIFY(dialog.findChild<QWidget*>("languageRemark")->isVisible());
            dialog.accept();
        });
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QTRY_COMPARE(preferences().language, languages().last());
    }

private:
    static void addLanguages() {
        QTest::addColumn<QString>("code");
        for (const QString& code : languages().mid(1))
            QTest::newRow(qPrintable(code)) << code;
    }
};

const Suite<TestLanguages> suite;

} // namespace

#include "test_languages.moc"
