#include "exchange/export.h"
#include "exchange/open.h"
#include "exchange/png.h"
#include "support/results.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <random>

using namespace burin;
using test::errorOf;

namespace {

using Measure = ExportOptions::Size::Measure;

/// A red square on one layer, and a blue one on a hidden layer.
Document squares() {
    return openSvg(
               "<svg width='40' height='20'>"
               "<g inkscape:groupmode='layer' id='red'><path d='M2.5 2h8v8h-8z' fill='red'/></g>"
               "<g inkscape:groupmode='layer' id='blue' display='none'><path d='M20 0h9v9h-9z' fill='blue'/></g>"
               "</svg>")
        ->document;
}

QImage throughPng(const QImage& image) { return QImage::fromData(encodePng(image), "png"); }

class TestExport : public QObject {
    Q_OBJECT
private slots:
    void pngHoldsTheNearestStraightColor() {
        QImage image(256, 256, QImage::Format_ARGB32_Premultiplied);
        const auto red = [](int x, int alpha) { return std::min(x, alpha); };
        for (int alpha = 0; alpha < 256; ++alpha) {
            for (int x = 0; x < 256; ++x)
                image.setPixel(x, alpha, qRgba(red(x, alpha), 0, alpha, alpha));
        }
        const QImage decoded = throughPng(image);
        for (int alpha = 1; alpha < 256; ++alpha) {
            for (int x = 0; x < 256; ++x) {
                const int nearest = (510 * red(x, alpha) + alpha) / (2 * alpha);
                QCOMPARE(decoded.pixel(x, alpha), qRgba(nearest, 0, 255, alpha));
            }
        }
    }

    void anOpaquePngIsExactAndHasNoAlpha() {
        std::mt19937 random(1);
        for (const QSize size : {QSize(1, 1), QSize(1, 70), QSize(3, 2), QSize(257, 33)}) {
            QImage image(size, QImage::Format_RGB32);
            for (int y = 0; y < size.height(); ++y) {
                // Rows of noise, of one colour and of a ramp.
                for (int x = 0; x < size.width(); ++x)
                    image.setPixel(x, y,
                                   0xff000000 | std::array<uint, 3>{static_cast<uint>(random()), 7,
                                                                    static_cast<uint>(x)}[y % 3]);
            }
            QCOMPARE(throughPng(image), image);
        }
    }

    void sizesKeepTheAspect() {
        const std::initializer_list<ExportOptions::Size> sizes{
            {Measure::Scale, 2.5}, {Measure::Dpi, 240}, {Measure::Width, 100}, {Measure::Height, 50}};
        const QTemporaryDir folder;
        for (const auto& size : sizes) {
            QCOMPARE(errorOf(exportFile(squares(), folder.filePath("a.PNG"), {.size = size})), QString());
            const QImage image(folder.filePath("a.PNG"));
            QCOMPARE(image.size(), QSize(100, 50));
            QCOMPARE(image.dotsPerMeterX(), 9449); // 240 / 0.0254
            QCOMPARE(image.pixel(25, 24), 0xffff0000);
            QCOMPARE(image.pixel(25, 25), 0U);
        }
    }

    void theDrawingKeepsItsPlaceOnThePixelGrid() {
        const QImage image = exportImage(squares(), {.area = ExportOptions::Area::Drawing}).value();
        QCOMPARE(image.size(), QSize(9, 8));
        QCOMPARE_NEAR(qAlpha(image.pixel(0, 0)), 127.5, 0.5);
        QCOMPARE(image.pixel(1, 0), 0xffff0000);
    }

    void layersAndBackground() {
        QCOMPARE(exportImage(squares())->pixel(25, 5), 0U);
        const QImage image = exportImage(squares(), {.layers = {"blue"}, .background = kWhite}).value();
        QCOMPARE(image.pixel(25, 5), 0xff0000ff);
        QCOMPARE(image.pixel(5, 5), 0xffffffff);
    }

    void refusals() {
        QCOMPARE(errorOf(exportImage(squares(), {.layers = {"green"}})),
                 QString("the drawing has no layer named “green”"));
        QCOMPARE(errorOf(exportImage(newDocument(), {.area = ExportOptions::Area::Drawing})),
                 QString("there is nothing in the area to export"));
        for (const double scale : {1e3, 1e300, Rect::kInfinity})
            QVERIFY(errorOf(exportImage(squares(), {.size = {Measure::Scale, scale}})).contains("limit"));
        QVERIFY(errorOf(exportFile(squares(), "a.doc")).startsWith("a.doc: the name must end in"));
    }
};

const test::Suite<TestExport> suite;

} // namespace

#include "test_export.moc"
