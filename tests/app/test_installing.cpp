#include "app/shell.h"
#include "support/suite.h"

#include <QImage>

using namespace burin::test;

namespace {

class TestInstalling : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        // It is moved afterwards, so nothing can lead back to where it was built or installed.
        QVERIFY(run("'" BURIN_CMAKE "' --install '" BURIN_BINARY_DIR "' --prefix first; mv first usr"));
    }

    void theProgramFindsItsTranslations() {
        QVERIFY(run("LANGUAGE=zh_TW LC_ALL=zh_TW.UTF-8 usr/bin/burin --help"));
        QVERIFY(m_shell.output.contains("檔案"));
    }

    void theManualIsWhole() { QVERIFY(run("diff -r usr/share/burin/manual/docs '" BURIN_SOURCE_DIR "/docs'")); }

    void theDesktopFilesAreValid() {
        QVERIFY(run("desktop-file-validate usr/share/applications/*.desktop"));
        QCOMPARE(m_shell.output, QString());
        QVERIFY(run("appstreamcli validate --no-net usr/share/metainfo/*.xml"));
        QVERIFY(
            run("update-mime-database usr/share/mime; grep 'application/x-burin:\\*.burin' usr/share/mime/globs"));
        QVERIFY(run(
            "test -f usr/share/icons/hicolor/scalable/apps/$(sed -n s/^Icon=//p usr/share/applications/*).svg"));
        QVERIFY(run("grep -q SYNOPSIS usr/share/man/man1/burin.1"));
    }

    void theThumbnailerMakesAThumbnail() {
        QVERIFY(run("usr/bin/$(sed -n 's/^Exec=//; T; s,%i,usr/share/burin/examples/poster.burin,; s/%o/thumb/; "
                    "s/%s/120/p' "
                    "usr/share/thumbnailers/*)"));
        QCOMPARE(QImage(m_shell.path("thumb"), "png").size(), QSize(120, 80));
    }

    void bashCompletes_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("command") << "ex" << "export";
        QTest::newRow("drawing") << "export a" << "a.svg";
        QTest::newRow("option") << "export a.svg --d" << "--dither --dpi --duration";
        QTest::newRow("value") << "export --aa e" << "exact";
        QTest::newRow("joined value") << "export --format = p" << "png pdf";
        QTest::newRow("folder") << "export --output-dir u" << "usr";
    }
    void bashCompletes() {
        QFETCH(QString, typed);
        QFETCH(QString, offered);
        QVERIFY(run("set +e; source usr/share/bash-completion/completions/burin; COMP_WORDS=(burin " + typed +
                    "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _burin burin; echo -n ${COMPREPLY[@]}"));
        QCOMPARE(m_shell.output, offered);
    }

private:
    bool run(const QString& script) {
        const bool isDone = m_shell.bash(script) == 0;
        if (!isDone)
            qWarning().noquote() << m_shell.output << m_shell.errors;
        return isDone;
    }

    Shell m_shell;
};

const Suite<TestInstalling> suite;

} // namespace

#include "test_installing.moc"
