#include "exchange/export.h"
#include "exchange/open.h"
#include "support/results.h"
#include "support/suite.h"

using namespace burin;
using test::errorOf;

namespace {

constexpr QRgb kRed = 0xffff0000;
constexpr QRgb kBlue = 0xff0000ff;

/// Five pixels: red, blue, nearly red, a quarter of blue, and nothing.
Document strip(const QList<QRgb>& colors = {}) {
    Document document = openSvg("<svg width='5' height='2'><path d='M0 0h1v2H0z' fill='red'/>"
                                "<path d='M1 0h1v2H1z' fill='blue'/><path d='M2 0h1v2H2z' fill='#e01010'/>"
                                "<path d='M3 0h1v2H3z' fill='#0000ff40'/></svg>")
                            ->document;
    Palette palette;
    for (const QRgb color : colors)
        palette.push_back({Color::fromArgb(color)});
    document.palette = palette;
    document.colors.set = colors.isEmpty() ? ColorSet::Full : ColorSet::Palette;
    return document;
}

/// From black to white, or to `end`.
Document ramp(const QByteArray& end = "white") {
    return openSvg("<svg width='301' height='9'><linearGradient id='g'><stop offset='0.02'/>"
                   "<stop offset='0.98' stop-color='" +
                   end +
                   "'/></linearGradient>"
                   "<rect width='301' height='9' fill='url(#g)'/></svg>")
        ->document;
}

QByteArray fileOf(const QString& extension, const Document& document, const ExportOptions& options = {}) {
    return exportBytes(**exportFormatOf("a." + extension), document, options).value();
}

/// From a PNG's header.
std::pair<int, int> depthAndType(const QByteArray& png) { return {png[24], png[25]}; }

QList<QRgb> rowOf(const QImage& image) {
    QList<QRgb> row;
    for (int x = 0; x < image.width(); ++x)
        row << (qAlpha(image.pixel(x, 0)) == 0 ? 0 : image.pixel(x, 0));
    return row;
}

QImage premultiplied(const QByteArray& file) {
    return QImage::fromData(file)
        .convertToFormat(QImage::Format_ARGB32)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

class TestIndexedExport : public QObject {
    Q_OBJECT
private slots:
    void aPngKeepsEveryEntryInOrder() {
        const QList<QRgb> colors{0xff00ff00, kBlue, kRed, kBlue, 0x400000ff};
        const QByteArray png = fileOf("png", strip(colors), {.size = {ExportOptions::Size::Measure::Dpi, 96}});
        QCOMPARE(depthAndType(png), std::pair(4, 3));
        const QImage image = QImage::fromData(png);
        QCOMPARE(image.colorTable(), colors + QList<QRgb>{0});
        QCOMPARE(QByteArrayView(image.constScanLine(1), 5), QByteArrayView("\2\1\2\4\5"));
        QCOMPARE(image.dotsPerMeterX(), 3780);
    }

    void aPngTakesTheLeastDepth() {
        for (const auto& [count, depth] :
             {std::pair{1, 1}, {2, 1}, {3, 2}, {4, 2}, {5, 4}, {16, 4}, {17, 8}, {256, 8}}) {
            QList<QRgb> colors(count, kBlue);
            colors.last() = kRed;
            const QByteArray png = fileOf("png", strip(colors), {.background = Color{0, 0, 255}});
            QCOMPARE(depthAndType(png), std::pair(depth, 3));
            QVERIFY(png.contains("PLTE") && !png.contains("tRNS"));
            const QRgb blue = colors.first();
            QCOMPARE(rowOf(QImage::fromData(png)), (QList<QRgb>{kRed, blue, kRed, blue, blue}));
        }
    }

    void graysAreEvenlySpaced() {
        for (int bits = 1; bits <= 8; ++bits) {
            const QByteArray png = fileOf("png", ramp(), {.colors = ColorSet::Gray, .grayBits = bits});
            const auto depth = static_cast<int>(std::bit_ceil(1U * bits));
            QCOMPARE(depthAndType(png), std::pair(depth, depth == bits ? 0 : 3));
            QList<QRgb> levels = rowOf(QImage::fromData(png));
            levels.erase(std::ranges::unique(levels).begin(), levels.end());
            QCOMPARE(levels.size(), 1 << bits);
            for (int i = 0; i < levels.size(); ++i)
                QCOMPARE(levels[i], 0xff000000 + 0x010101U * qRound(255.0 * i / ((1 << bits) - 1)));
        }
    }

    void graysKeepTheirAlpha() {
        // The luma of red is 76, of blue 29, and of #e01010 78.
        const ExportOptions options{.colors = ColorSet::Gray, .grayBits = 3};
        const QByteArray png = fileOf("png", strip(), options);
        QCOMPARE(depthAndType(png), std::pair(8, 4));
        QCOMPARE(rowOf(QImage::fromData(png)), (QList<QRgb>{0xff494949, 0xff242424, 0xff494949, 0x40242424, 0}));
        QCOMPARE(rowOf(QImage::fromData(fileOf("gif", strip(), {.colors = ColorSet::Gray}))),
                 (QList<QRgb>{0xff4c4c4c, 0xff1d1d1d, 0xff4e4e4e, 0, 0}));
    }

    void aGifKeepsThePalettesOrder() {
        const QByteArray gif = fileOf("gif", strip({0xff00ff00, kBlue, kRed, kBlue}));
        QVERIFY(gif.startsWith("GIF89a") && gif.endsWith(';'));
        QCOMPARE(gif[10] & 0x87, 0x82); // A table of eight, with room for the clear entry.
        QCOMPARE(gif.sliced(13, 12).toHex(), QByteArray("00ff000000ffff00000000ff"));
        QCOMPARE(rowOf(QImage::fromData(gif)), (QList<QRgb>{kRed, kBlue, kRed, 0, 0}));
    }

    void aGifTakesTheBestColorsByDefault() {
        QCOMPARE(rowOf(QImage::fromData(fileOf("gif", strip()))), (QList<QRgb>{kRed, kBlue, 0xffe01010, 0, 0}));
        QCOMPARE(premultiplied(fileOf("gif", ramp())), exportImage(ramp()).value());
        QVERIFY(errorOf(exportBytes(**exportFormatOf("a.gif"), ramp(),
                                    {.size = {ExportOptions::Size::Measure::Width, 65'536}}))
                    .contains("65535"));
    }

    void everyLosslessFormatHoldsTheReducedPixels() {
        for (const ColorSet set : {ColorSet::Palette, ColorSet::Best, ColorSet::Gray}) {
            for (const bool isOpaque : {true, false}) {
                Document document = ramp(isOpaque ? "orange" : "#ff800020");
                document.palette = strip({0xffffffff, 0xff000000, kRed}).palette;
                document.colors = {set, 5, 2, Dither::Diffusion};
                document.smoothing.isLinear = true;
                const QImage expected = exportImage(document).value();
                for (const QString extension : {"png", "tif", "webp", "bmp", "gif"}) {
                    if (isOpaque || (extension != "bmp" && extension != "gif"))
                        QVERIFY2(premultiplied(fileOf(extension, document)) == expected, qPrintable(extension));
                }
                QCOMPARE(QImage::fromData(fileOf("jpg", document)).size(), expected.size());
            }
        }
    }
};

const test::Suite<TestIndexedExport> suite;

} // namespace

#include "test_indexed_export.moc"
