#include "base/progress.h"
#include "exchange/export.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "support/files.h"
#include "ui/driver.h"
#include "ui/dropping.h"
#include "ui/files/clipboard.h"
#include "ui/files/export_preview.h"
#include "ui/files/importing.h"
#include "ui/files/long_work.h"
#include "ui/files/printing.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>

using namespace burin;
using test::contentsOf;
using test::Driver;
using test::written;

namespace {

constexpr QRgb kRed = 0xffff0000;
constexpr QRgb kBlue = 0xff0000ff;
constexpr QRgb kPaper = 0xffffffff;
constexpr auto kSquare = "<svg width='40' height='20'><rect width='40' height='20' fill='red'/></svg>";

/// A red square and a blue one, each on its own layer.
constexpr auto kLayers = "<svg width='400' height='200'>"
                         "<g inkscape:groupmode='layer' id='red'><path d='M0 0h100v100H0z' fill='red'/></g>"
                         "<g inkscape:groupmode='layer' inkscape:label='&lt;b>&amp;\"]]>'>"
                         "<path d='M200 100h50v40h-50z' fill='blue'/></g></svg>";

template <class T = QWidget>
T& part(const QDialog& dialog, const QString& name) {
    auto* found = dialog.findChild<T*>("export-" + name);
    if (!found || !found->isVisible())
        throw std::runtime_error("The dialog does not show " + name.toStdString());
    return *found;
}

void press(const QDialog& dialog, const QStringList& names) {
    for (const QString& name : names)
        QTest::mouseClick(&part(dialog, name), Qt::LeftButton);
}

void enter(const QDialog& dialog, const QString& name, const QString& text) {
    auto& field = part<QLineEdit>(dialog, name);
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void exportWith(Driver& user, const QString& path, const std::function<void(QDialog&)>& choose) {
    user.willWork([choose](QDialog& dialog) {
        choose(dialog);
        press(dialog, {"accept"});
    });
    user.willChooseFile(path);
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
}

void pasteData(Driver& user, const QString& type, const QByteArray& bytes) {
    auto* data = new QMimeData;
    data->setData(type, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    user.key(Qt::CTRL | Qt::Key_V);
}

/// At 96 dpi, by Poppler.
QImage sheetOf(const QString& pdf, int number) {
    QProcess poppler;
    const QString sheet = QString::number(number);
    poppler.start("pdftoppm", {"-r", "96", "-f", sheet, "-l", sheet, pdf});
    poppler.waitForFinished();
    return QImage::fromData(poppler.readAllStandardOutput(), "ppm");
}

/// Poppler's shrinking of an image turns 255 into 254.
QRgb coarsely(const QImage& sheet, int x, int y) {
    const QRgb pixel = sheet.pixel(x, y);
    return pixel | (pixel >> 1 & 0x010101);
}

class TestTrips : public QObject {
    Q_OBJECT
private slots:
    void theDialogPreviewsWhatItExports() {
        const QTemporaryDir folder;
        Driver user;
        user.window().open(written(folder.filePath("a.svg"), kLayers));
        QImage preview;
        exportWith(user, folder.filePath("out"), [&](QDialog& dialog) {
            auto& layers = part<QListWidget>(dialog, "layers");
            QCOMPARE(layers.item(0)->text(), QString("<b>&\"]]>"));
            layers.item(1)->setCheckState(Qt::Unchecked);
            press(dialog, {"bmp"});
            enter(dialog, "dpi", "48");
            QCOMPARE(part<QLineEdit>(dialog, "width").text(), QString("200"));
            QTRY_COMPARE(part<ExportPreview>(dialog, "preview").picture().size(), QSize(200, 100));
            preview = part<ExportPreview>(dialog, "preview").picture();
        });
        const QImage image(folder.filePath("out.bmp"));
        QCOMPARE(image, preview.convertToFormat(image.format()));
        QCOMPARE(image.pixel(10, 10), kPaper);
        QCOMPARE(image.pixel(110, 60), kBlue);
    }

    void exportAgainTakesTheSameObjects() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("<i>&.png");
        Driver user;
        user.window().open(written(folder.filePath("a.svg"), kLayers));
        user.click({220, 120});
        exportWith(user, path, [](QDialog& dialog) {
            press(dialog, {"selection"});
            enter(dialog, "width", "100");
        });
        QCOMPARE(QImage(path).size(), QSize(100, 80));
        user.click("swatch-147a6b");
        user.click({50, 50});
        user.key(Qt::CTRL | Qt::Key_E);
        QCOMPARE(QImage(path).pixel(0, 0), 0xff147a6b);
        QCOMPARE(user.banner(), "Exported " + path);
        QCOMPARE(user.widget<QLabel>("bannerText").textFormat(), Qt::PlainText);
    }

    void aTypedExtensionWinsAndVectorsKeepTheirTrueSize() {
        const QTemporaryDir folder;
        Driver user;
        exportWith(user, folder.filePath("a.PDF"), [](QDialog& dialog) { enter(dialog, "dpi", "300"); });
        QCOMPARE(sheetOf(folder.filePath("a.PDF"), 1).size(), QSize(960, 640));
    }

    void whatCannotBeExportedIsNotOffered() {
        Driver user;
        user.willWork([](QDialog& dialog) {
            const auto close = qScopeGuard([&] { dialog.reject(); });
            QVERIFY(!part(dialog, "selection").isEnabled());
            enter(dialog, "width", "70000");
            QVERIFY(!part(dialog, "accept").isEnabled());
            press(dialog, {"svg", "live"});
            QVERIFY(part(dialog, "accept").isEnabled());
            press(dialog, {"drawing"});
            QVERIFY(!part(dialog, "accept").isEnabled());
        });
        user.key(Qt::CTRL | Qt::Key_E);
    }

    void theOpenedFileIsNeverExportedOver() {
        const QTemporaryDir folder;
        Driver user;
        user.window().open(written(folder.filePath("a.svg"), kSquare));
        user.willChooseFile(folder.filePath("a.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::link("a.svg", folder.filePath("link.svg")));
        for (const char* name : {"a", "a.svg", "link"}) {
            user.willWork([](QDialog& dialog) { press(dialog, {"svg", "accept"}); });
            user.willChooseFile(folder.filePath(name));
            user.click("export");
            QVERIFY(user.banner().contains("choose another name"));
        }
        QCOMPARE(contentsOf(folder.filePath("a.svg")), QByteArray(kSquare));
    }

    void anImportIsOneObjectThatKeepsToItsPage() {
        const QTemporaryDir folder;
        Driver user;
        user.willChooseFile(written(folder.filePath("<b>.svg"),
                                    "<svg width='40' height='20'><rect width='90' height='20' fill='red'/></svg>"));
        user.key(Qt::CTRL | Qt::ALT | Qt::Key_I);
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.objects().at(0)->name, QString("<b>.svg"));
        const Rect box = user.editor().selectionBounds();
        QCOMPARE(box.size(), (Vec2{40, 20}));
        const Point beyond = box.topLeft() + Vec2{70, 10};
        QCOMPARE(user.pixel(beyond).rgb(), kPaper);
        user.window().findChild<QAction*>("releaseClip")->trigger();
        QCOMPARE(user.pixel(beyond).rgb(), kRed);
        user.window().findChild<QAction*>("releaseClip")->trigger();
        QVERIFY(user.banner().contains("Nothing here is clipped"));
        QCOMPARE(user.undoSteps(), 2);
    }

    void svgAndBitmapsArePasted() {
        Driver user;
        pasteData(user, kSvgMimeType, kSquare);
        QCOMPARE(user.pixel(user.editor().selectionBounds().center()).rgb(), kRed);
        pasteData(user, "text/plain",
                  "\n<?xml version='1.0' encoding='UTF-16'?><svg><text y='9'>é&lt;</text></svg>");
        QCOMPARE(user.objects().at(1)->children()[0]->as<Text>()->characters, QString("é<"));
        QImage bitmap(30, 10, QImage::Format_RGB32);
        bitmap.fill(kBlue);
        QGuiApplication::clipboard()->setImage(bitmap);
        user.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.editor().selectionBounds().size(), (Vec2{30, 10}));
        QCOMPARE(user.pixel(user.editor().selectionBounds().center()).rgb(), kBlue);

        pasteData(user, "text/plain", "an <svg> in a sentence");
        QVERIFY(user.banner().contains("nothing to paste"));
        pasteData(user, kSvgMimeType, "<svg><g>");
        QVERIFY(user.banner().contains("before <g> is closed"));
        QCOMPARE(user.undoSteps(), 3);
    }

    void anImportThatCouldNotBeSavedIsRefused() {
        const QTemporaryDir folder;
        Document deepest;
        for (Document next = newDocument(); encodeDrawing(next);
             next.layers = Children(std::array{share({Group{next.layers}})}))
            deepest = next;
        Driver user;
        user.willChooseFile(written(folder.filePath("deep.burin"), encodeDrawing(deepest).value()));
        user.key(Qt::CTRL | Qt::ALT | Qt::Key_I);
        QVERIFY(user.banner().contains("deeper than the limit"));
        QCOMPARE(user.undoSteps(), 0);
    }

    void aDroppedSvgLandsUnderThePointer() {
        const QTemporaryDir folder;
        Driver user;
        user.key(Qt::Key_L);
        user.drag({10, 10}, {50, 10});
        const Point at = user.canvas().fromDocument()(Point{200, 100});
        test::dropFiles(user.canvas(), {at.x, at.y},
                        {QUrl::fromLocalFile(written(folder.filePath("a.SVG"), kSquare))});
        QCOMPARE(user.editor().selectionBounds(), (Rect{180, 90, 220, 110}));
    }

    void aLongMessageScrolls() {
        Driver user;
        pasteData(user, kSvgMimeType, "<svg><foreignObject/><foreignObject/></svg>");
        QCOMPARE(user.banner().count("<foreignObject>"), 1);
        const QScrollBar& bar = *user.widget<QScrollArea>("bannerScroller").verticalScrollBar();
        QTRY_COMPARE(bar.maximum(), 0);
        user.window().view().say(QString("A line\n").repeated(200));
        QVERIFY(user.widget("banner").height() < user.canvas().height() / 2);
        QTRY_VERIFY(bar.maximum() + bar.pageStep() >= 200 * user.widget("bannerText").fontMetrics().height());
    }

    void otherProgramsGetSvgAndPng() {
        Driver user;
        pasteData(user, kSvgMimeType, kSquare);
        user.key(Qt::CTRL | Qt::Key_X);
        const QMimeData& offer = *QGuiApplication::clipboard()->mimeData();
        QVERIFY(offer.hasFormat(kDrawingMimeType));
        for (const QImage& image : {QImage::fromData(offer.data("image/png")),
                                    exportImage(openSvg(offer.data(kSvgMimeType)).value().document).value()}) {
            QCOMPARE(image.size(), QSize(40, 20));
            QCOMPARE(image.pixel(0, 0), kRed);
        }
    }

    void aCancelledExportLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("a.png"), "old");
        Driver user;
        QTimer hand;
        connect(&hand, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        hand.start(10);
        QVERIFY(!runLong(&user.window(), "<b>", [&] {
            // The export begins only once it has been called off.
            try {
                for (;; QThread::msleep(1))
                    stopIfCancelled();
            } catch (const std::exception&) {
                std::ignore = exportFile(newDocument(), path);
            }
        }));
        QCOMPARE(contentsOf(path), QByteArray("old"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void printingToAFileWritesOurOwnPdf() {
        const QTemporaryDir folder;
        // Keeps the search for printers away from the machine's own services.
        qputenv("CUPS_SERVER", QFile::encodeName(folder.filePath("none")));
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + QFile::encodeName(folder.filePath("none")));
        Driver user;
        user.window().open(written(folder.filePath("a.svg"), kLayers));
        user.willWork([&](QDialog& dialog) {
            dynamic_cast<QPrintDialog&>(dialog).printer()->setOutputFileName(folder.filePath("print.pdf"));
            dialog.done(QDialog::Accepted);
        });
        user.key(Qt::CTRL | Qt::Key_P);
        const QImage sheet = sheetOf(folder.filePath("print.pdf"), 1);
        QCOMPARE(sheet.size(), QSize(400, 200));
        QCOMPARE(sheet.pixel(220, 120), kBlue);
    }

    void aPrintoutIsAtTrueSizeOnAsManySheetsAsItTakes() {
        const QTemporaryDir folder;
        const VectorPage page = exportPage(openSvg(kLayers).value().document).value();
        const auto print = [&](QSizeF px, double margin) {
            QPageLayout paper(QPageSize(px * 0.75, QPageSize::Point), QPageLayout::Portrait,
                              QMarginsF() + margin * 0.75);
            const auto printout = Printout::draw(page, paper, 576);
            QPdfWriter printer(folder.filePath("a.pdf"));
            paper.setMargins({});
            printer.setPageLayout(paper);
            printer.setResolution(576);
            return printout && printout->sendTo(printer);
        };
        QVERIFY(print({600, 800}, 20));
        QVERIFY(!contentsOf(folder.filePath("a.pdf")).contains("DCTDecode"));
        QImage sheet = sheetOf(folder.filePath("a.pdf"), 1);
        // The page's corner is at (100, 300). A seam between two bands crosses the square at y = 385.
        for (int y = 302; y < 398; ++y)
            QCOMPARE(coarsely(sheet, 102, y) & coarsely(sheet, 197, y), kRed);
        QCOMPARE(coarsely(sheet, 97, 350) & coarsely(sheet, 202, 350) & coarsely(sheet, 150, 402), kPaper);

        // Each sheet has room for 200 × 360, so the second starts at (200, -80) of the page.
        QVERIFY(print({240, 400}, 20));
        sheet = sheetOf(folder.filePath("a.pdf"), 2);
        QCOMPARE(coarsely(sheet, 22, 202), kBlue);
        QCOMPARE(coarsely(sheet, 72, 202), kPaper);
        QVERIFY(!print({20, 20}, 4));
    }
};

const test::Suite<TestTrips> suite;

} // namespace

#include "test_trips.moc"
