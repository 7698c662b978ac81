#include "exchange/export.h"

#include "base/limits.h"
#include "base/progress.h"
#include "exchange/animation/film.h"
#include "exchange/apng.h"
#include "exchange/gif.h"
#include "exchange/png.h"
#include "exchange/print/page_writer.h"
#include "storage/drawing_file.h"
#include "storage/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace burin {
namespace {

using Kind = ExportFormat::Kind;

/// A vector file's page is held to the same limit as a drawing's.
VectorPage vectorPageOf(const Document& document, const ExportOptions& options) {
    VectorPage page = pageOf(document, options);
    if (page.scale > 1 && std::max(page.area.width(), page.area.height()) * page.scale > limits::kLength)
        throw Refusal({phrase("Export", "the page would be past the limit of %1 px a side"),
                       static_cast<int>(limits::kLength)});
    return page;
}

QByteArray encodeStillPng(const Document& document, const ExportOptions& options) {
    const Picture picture(pageOf(document, options), options);
    const ExportColors colors = exportColors(exportFormatNamed("PNG"), document, options);
    if (colors.areFull())
        return drawPng(*picture.page.scene, picture.view, picture.size, picture.dotsPerMetre);
    return encodePng(picture.reducedTo(colors), colors.areLevels(), options.threads);
}

QByteArray encodeApng(const Document& document, const ExportOptions& options) {
    if (!exportMoves(document, options))
        return encodeStillPng(document, options);
    Film film(exportFormatNamed("APNG"), document, options);
    return encodeAnimatedPng(film);
}

QByteArray encodeAnyGif(const Document& document, const ExportOptions& options) {
    const ExportFormat& format = exportFormatNamed("GIF");
    if (exportMoves(document, options)) {
        Film film(format, document, options);
        film.picture().checkFits(format.name, kGifSide);
        return encodeAnimatedGif(film);
    }
    const Picture picture(pageOf(document, options), options);
    picture.checkFits(format.name, kGifSide);
    return encodeGif(picture.reducedTo(exportColors(format, document, options)));
}

/// One of Qt's image writers, and how it is set.
struct Codec {
    const char* name;
    bool hasAlpha = true;
    int longestSide = limits::kImageSide;
    int quality = -1;
    int compression = 0;
    bool keepsTable = false;
};

constexpr Codec kJpeg{"JPEG", false, 65'500, 95}; // Above 90, colour is kept at full resolution.
constexpr Codec kWebp{"WebP", true, 16'383, 100}; // Lossless.
constexpr Codec kTiff{.name = "TIFF", .compression = 1, .keepsTable = true}; // LZW.
constexpr Codec kBmp{.name = "BMP", .hasAlpha = false, .keepsTable = true};

template <const Codec& codec>
QByteArray encodeWith(const Document& document, const ExportOptions& options) {
    VectorPage page = pageOf(document, options);
    if (!codec.hasAlpha)
        page.paper = onWhite(page.paper);
    const bool isOpaque = page.paper.alpha == 255;
    const Picture picture(std::move(page), options);
    picture.checkFits(codec.name, codec.longestSide);
    const ExportColors colors = exportColors(exportFormatNamed(codec.name), document, options);
    QImage image = colors.areFull() ? picture.image() : picture.reducedTo(colors);
    // Of these formats, those that keep a table of colours keep no alpha in it.
    if (image.format() != QImage::Format_Indexed8 || image.hasAlphaChannel() || !codec.keepsTable) {
        if (isOpaque && colors.areFull())
            image.reinterpretAsFormat(QImage::Format_RGB32);
        else
            image.convertTo(codec.hasAlpha && image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                      : QImage::Format_RGB32);
    }

    QBuffer file;
    QImageWriter writer(&file, QByteArray(codec.name).toLower());
    writer.setQuality(codec.quality);
    writer.setCompression(codec.compression);
    if (!writer.write(image))
        throw Refusal({phrase("Export", "cannot make a %1 picture: %2"), codec.name, writer.errorString()});
    return file.data();
}

template <const Codec& codec>
ExportFormat formatWith(QStringList extensions) {
    return {codec.name, std::move(extensions), Kind::Pixels, codec.hasAlpha, encodeWith<codec>};
}

template <Result<QByteArray> (*write)(const VectorPage&)>
QByteArray encodePage(const Document& document, const ExportOptions& options) {
    return orRefuse(write(vectorPageOf(document, options)));
}

QByteArray encodeSvg(const Document& document, const ExportOptions& options) {
    return orRefuse(writeSvg(vectorPageOf(document, options), options.text));
}

QByteArray encodeBurin(const Document& document, const ExportOptions& options) {
    return orRefuse(encodeDrawing(shownStill(document, options)));
}

} // namespace

std::span<const ExportFormat> exportFormats() {
    static const auto formats = std::to_array<ExportFormat>({
        {"PNG", {"png"}, Kind::Pixels, true, encodeStillPng},
        {.name = "GIF",
         .extensions = {"gif"},
         .kind = Kind::Pixels,
         .hasAlpha = true,
         .encode = encodeAnyGif,
         .isIndexed = true,
         .fastestRate = kGifRate},
        {.name = "APNG",
         .extensions = {"apng"},
         .kind = Kind::Pixels,
         .hasAlpha = true,
         .encode = encodeApng,
         .fastestRate = ranges::kFrameRate.maximum},
        formatWith<kJpeg>({"jpg", "jpeg"}),
        formatWith<kWebp>({"webp"}),
        formatWith<kTiff>({"tif", "tiff"}),
        formatWith<kBmp>({"bmp"}),
        {"SVG", {"svg"}, Kind::Vectors, true, encodeSvg},
        {"PDF", {"pdf"}, Kind::Vectors, true, encodePage<writePdf>},
        {"EPS", {"eps"}, Kind::Vectors, false, encodePage<writeEps>},
        {"Burin", {"burin"}, Kind::Drawing, true, encodeBurin},
    });
    return formats;
}

const ExportFormat& exportFormatNamed(std::string_view name) {
    return *std::ranges::find(exportFormats(), name, &ExportFormat::name);
}

QStringList exportExtensions() {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats())
        extensions += format.extensions;
    return extensions;
}

Result<const ExportFormat*> exportFormatOf(const QString& path) {
    for (const ExportFormat& format : exportFormats()) {
        if (format.extensions.contains(QFileInfo(path).suffix().toLower()))
            return &format;
    }
    return failure({phrase("Export", "the name must end in one of: %1"), "." + exportExtensions().join(", .")},
                   path.toStdString());
}

Color onWhite(Color color) { return Color::fromArgb(color.premultiplied() + 0x01010101U * (255U - color.alpha)); }

Result<QImage> exportImage(const Document& document, const ExportOptions& options) {
    return guarded({}, [&] {
        QImage image = Picture(pageOf(document, options), options).image();
        orRefuse(exportColors(exportFormatNamed("PNG"), document, options).reduce(image));
        return image;
    });
}

Result<QByteArray> exportBytes(const ExportFormat& format, const Document& document, const ExportOptions& options) {
    return guarded({}, [&] { return format.encode(document, options); });
}

Result<> exportFileAs(const ExportFormat& format, const Document& document, const QString& path,
                      const ExportOptions& options) {
    return guarded(path.toStdString(), [&] { return format.encode(document, options); })
        .and_then([&](const QByteArray& bytes) {
            stopIfCancelled();
            return format.kind == Kind::Drawing ? writeFile(path, bytes) : writeDerivedFile(path, bytes);
        });
}

Result<> exportFile(const Document& document, const QString& path, const ExportOptions& options) {
    return exportFormatOf(path).and_then(
        [&](const ExportFormat* format) { return exportFileAs(*format, document, path, options); });
}

} // namespace burin
