#include "exchange/open.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/files/export_preview.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

void press(const QDialog& dialog, const QString& name) {
    auto* button = dialog.findChild<QWidget*>("export-" + name);
    QVERIFY(button && button->isVisible());
    QTest::mouseClick(button, Qt::LeftButton);
}

void chooseSet(const QDialog& dialog, const QList<Qt::Key>& keys) {
    press(dialog, "colors");
    for (const Qt::Key key : keys + QList{Qt::Key_Return})
        QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), key);
}

void openGraySquare(Driver& user, const QTemporaryDir& folder) {
    user.window().open(
        test::written(folder.filePath("a.svg"),
                      "<svg width='32' height='32'><rect width='32' height='32' fill='#404040'/></svg>"));
}

class TestExportColors : public QObject {
    Q_OBJECT
private slots:
    void theDialogPreviewsAndKeepsThemAsOneStep() {
        const QTemporaryDir folder;
        Driver user;
        openGraySquare(user, folder);
        QImage preview;
        user.willWork([&](QDialog& dialog) {
            const auto accept = qScopeGuard([&] { press(dialog, "accept"); });
            press(dialog, "gif");
            chooseSet(dialog, {Qt::Key_End});
            auto* bits = dialog.findChild<QLineEdit*>("export-bits");
            bits->selectAll();
            QTest::keyClicks(bits, "1\r");
            press(dialog, "dither-ordered");
            const QImage& shown = dialog.findChild<ExportPreview*>()->picture();
            QTRY_VERIFY(!shown.isNull() && shown.pixel(0, 0) != shown.pixel(0, 1));
            preview = shown;
        });
        user.willChooseFile(folder.filePath("out"));
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QCOMPARE(QImage(folder.filePath("out.gif")).convertToFormat(preview.format()), preview);
        QCOMPARE(
            std::ranges::count(std::span(reinterpret_cast<const QRgb*>(preview.constBits()), 1024), 0xffffffff),
            256);
        QCOMPARE(user.editor().document().colors, (ColorReduction{ColorSet::Gray, 256, 1, Dither::Ordered}));
        QCOMPARE(user.undoSteps(), 1);
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::CTRL | Qt::Key_E);
        QCOMPARE(QImage(folder.filePath("out.gif")).pixel(0, 0), 0xff404040);
    }

    void ditheringAGifLeavesOtherFormatsInFullColor() {
        const QTemporaryDir folder;
        Driver user;
        openGraySquare(user, folder);
        user.willWork([](QDialog& dialog) {
            for (const char* name : {"gif", "dither-diffusion", "accept"})
                press(dialog, name);
        });
        user.willChooseFile(folder.filePath("out"));
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QCOMPARE(user.editor().document().colors, ColorReduction{.dither = Dither::Diffusion});
    }

    void anEmptyPaletteIsRefusedAndCancellingChangesNothing() {
        Driver user;
        user.willWork([](QDialog& dialog) {
            const auto cancel = qScopeGuard([&] { press(dialog, "cancel"); });
            chooseSet(dialog, {Qt::Key_Down});
            QVERIFY(!dialog.findChild<QWidget*>("export-accept")->isEnabled());
            press(dialog, "pdf");
            QVERIFY(dialog.findChild<QWidget*>("export-accept")->isEnabled());
            QVERIFY(!dialog.findChild<QWidget*>("export-colors")->isVisible());
        });
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QCOMPARE(user.undoSteps(), 0);
    }

    void thePageSectionEditsThem() {
        const QTemporaryDir folder;
        Driver user;
        const auto nextSet = [&] {
            user.click("page-colors");
            user.key(Qt::Key_Down);
            user.key(Qt::Key_Return);
        };
        QVERIFY(!user.find("page-dither-ordered"));
        nextSet();
        QVERIFY(user.widget<QLabel>("page-problem").text().contains("empty"));
        nextSet();
        QVERIFY(!user.find("page-problem"));
        user.enter("page-count", "1");
        user.click("page-dither-diffusion");
        QCOMPARE(user.undoSteps(), 4);
        user.willChooseFile(folder.filePath("a.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(openFile(folder.filePath("a.burin"))->document.colors,
                 (ColorReduction{ColorSet::Best, 2, 8, Dither::Diffusion}));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.widget<QAbstractButton>("page-dither-none").isChecked());
    }
};

const test::Suite<TestExportColors> suite;

} // namespace

#include "test_export_colors.moc"
