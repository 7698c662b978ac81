#include "exchange/export.h"

#include "base/limits.h"
#include "base/progress.h"
#include "exchange/gif.h"
#include "exchange/png.h"
#include "exchange/print/page_writer.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "scene/query.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "storage/refusal.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace burin {
namespace {

using Measure = ExportOptions::Size::Measure;
using Kind = ExportFormat::Kind;

constexpr double kInchesPerMetre = 1 / 0.0254;

template <class T>
T orRefuse(Result<T> result) {
    if (!result)
        throw Refusal(result.error().cause, result.error().place.empty() ? "" : ": " + result.error().place);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

Selection layersNamed(const Children& layers, const QStringList& names) {
    std::vector<NodeId> ids;
    for (const QString& name : names) {
        const std::size_t before = ids.size();
        for (const NodePtr& layer : layers.nodes()) {
            if (layer->name == name)
                ids.push_back(layer->id);
        }
        if (ids.size() == before)
            throw Refusal({phrase("Export", "the drawing has no layer named “%1”"), name});
    }
    return Selection(std::move(ids));
}

/// Just `ids`, made visible, within the groups that hold them.
Children keptOnly(const Children& children, const Selection& ids) {
    std::vector<NodePtr> kept;
    for (const auto& chunk : children.chunks()) {
        if (!chunk->mayHold(ids))
            continue;
        for (const NodePtr& node : chunk->nodes) {
            const bool isChosen = ids.contains(node->id);
            Children inner = isChosen ? node->children() : keptOnly(node->children(), ids);
            if (!isChosen && inner.isEmpty())
                continue;
            Node shown = *node;
            shown.visible = true;
            if (auto* group = std::get_if<Group>(&shown.content))
                group->children = std::move(inner);
            kept.push_back(share(std::move(shown)));
        }
    }
    return Children(kept);
}

ColorReduction overridden(const ColorReduction& own, const ExportOptions& options) {
    return {options.colors.value_or(own.set), options.bestColors.value_or(own.count),
            options.grayBits.value_or(own.bits), options.dither.value_or(own.dither)};
}

/// With the options that stand in for a document's own settings.
Document overridden(Document document, const ExportOptions& options) {
    document.page.color = options.background.value_or(document.page.color);
    document.smoothing.method = options.antialiasing.value_or(document.smoothing.method);
    document.smoothing.grid = options.sampleGrid.value_or(document.smoothing.grid);
    document.smoothing.isLinear = options.isLinear.value_or(document.smoothing.isLinear);
    document.colors = overridden(document.colors, options);
    if (!options.layers.isEmpty())
        document.layers = keptOnly(document.layers, layersNamed(document.layers, options.layers));
    if (options.only)
        document.layers = keptOnly(document.layers, *options.only);
    return document;
}

VectorPage pageOf(const Document& whole, const ExportOptions& options) {
    const Document document = overridden(whole, options);
    const scene::ItemPtr scene = scene::build(document);
    const Rect area = options.area == ExportOptions::Area::Page ? document.page.rect() : scene::inkBounds(*scene);
    if (area.isNull() || area.width() == 0 || area.height() == 0)
        throw Refusal(phrase("Export", "there is nothing in the area to export"));
    const double scale = exportScale(options.size, area);
    if (std::isnan(scale) || scale <= 0)
        throw Refusal(phrase("Export", "the picture's size must be greater than zero"));
    return {scene, area, document.page.color, document.smoothing, scale};
}

/// A vector file's page is held to the same limit as a drawing's.
VectorPage vectorPageOf(const Document& document, const ExportOptions& options) {
    VectorPage page = pageOf(document, options);
    if (page.scale > 1 && std::max(page.area.width(), page.area.height()) * page.scale > limits::kLength)
        throw Refusal({phrase("Export", "the page would be past the limit of %1 px a side"),
                       static_cast<int>(limits::kLength)});
    return page;
}

Rect pixelsFor(const VectorPage& page, const ExportOptions& options) {
    const Rect scaled = Transform::scaling(page.scale)(page.area);
    if (options.area == ExportOptions::Area::Page)
        return Rect::at({}, {std::round(scaled.width()), std::round(scaled.height())});

    // No ink is cut off, and unless a side is dictated, the drawing keeps its place on the pixel grid.
    const auto up = [](double x) { return std::ceil(x - 1e-6); };
    if (options.size.measure == Measure::Width || options.size.measure == Measure::Height)
        return Rect::at(scaled.topLeft(), {up(scaled.width()), up(scaled.height())});
    return {-up(-scaled.left), -up(-scaled.top), up(scaled.right), up(scaled.bottom)};
}

Result<QSize> roundedSize(Vec2 pixels) {
    return pictureSize({std::max(std::round(pixels.x), 1.0), std::max(std::round(pixels.y), 1.0)});
}

/// A picture that is ready to be drawn.
class Picture {
public:
    Picture(VectorPage page, const ExportOptions& options)
        : m_page(std::move(page)), m_pixels(orRefuse(exportPixels(m_page, options))), m_threads(options.threads) {}

    QSize size() const { return {qRound(m_pixels.width()), qRound(m_pixels.height())}; }

    void drawInto(QImage& image) const {
        if (image.isNull())
            throw std::bad_alloc();
        const auto dots =
            static_cast<int>(std::lround(std::clamp(m_page.scale * kPxPerInch * kInchesPerMetre, 1.0, 2e9)));
        image.setDotsPerMeterX(dots);
        image.setDotsPerMeterY(dots);
        const View view{.transform =
                            Transform::translation(Point{} - m_pixels.topLeft()) * Transform::scaling(m_page.scale),
                        .smoothing = m_page.smoothing,
                        .paper = m_page.paper,
                        .threads = m_threads};
        Renderer().draw(*m_page.scene, view, image);
    }

    QImage image() const {
        QImage image(size(), QImage::Format_ARGB32_Premultiplied);
        drawInto(image);
        return image;
    }

    /// As `reduced` gives it.
    QImage reducedTo(const ExportColors& colors) const {
        orRefuse(checkReduction(colors.reduction, *colors.palette));
        return orRefuse(reduced(image(), colors.reduction, *colors.palette, colors.options));
    }

    void checkFits(const char* format, int longestSide) const {
        if (std::max(size().width(), size().height()) > longestSide)
            throw Refusal({phrase("Export", "a %1 picture has a limit of %2 pixels a side"), format, longestSide});
    }

private:
    VectorPage m_page;
    Rect m_pixels;
    int m_threads;
};

const ExportFormat& formatNamed(std::string_view name) {
    return *std::ranges::find(exportFormats(), name, &ExportFormat::name);
}

QByteArray encodeStillGif(const Document& document, const ExportOptions& options) {
    const Picture picture(pageOf(document, options), options);
    picture.checkFits("GIF", kGifSide);
    const GifFrame frame{picture.reducedTo(exportColors(formatNamed("GIF"), document, options))};
    return encodeGif({&frame, 1});
}

QByteArray encodePng(const Document& document, const ExportOptions& options) {
    const Picture picture(pageOf(document, options), options);
    if (const ExportColors colors = exportColors(formatNamed("PNG"), document, options); !colors.areFull())
        return encodeReducedPng(picture.reducedTo(colors), colors.reduction.set == ColorSet::Gray);
    PngCanvas canvas(picture.size());
    picture.drawInto(canvas.image());
    return std::move(canvas).encode();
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
    const ExportColors colors = exportColors(formatNamed(codec.name), document, options);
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
    return orRefuse(encodeDrawing(overridden(document, options)));
}

} // namespace

std::span<const ExportFormat> exportFormats() {
    static const auto formats = std::to_array<ExportFormat>({
        {"PNG", {"png"}, Kind::Pixels, true, encodePng},
        {"GIF", {"gif"}, Kind::Pixels, true, encodeStillGif, true},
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

double exportScale(ExportOptions::Size size, const Rect& area) {
    switch (size.measure) {
    case Measure::Dpi: return size.value / kPxPerInch;
    case Measure::Width: return size.value / area.width();
    case Measure::Height: return size.value / area.height();
    case Measure::Scale: break;
    }
    return size.value;
}

ExportColors exportColors(const ExportFormat& format, const Document& document, const ExportOptions& options) {
    ColorReduction reduction = overridden(document.colors, options);
    if (format.kind != Kind::Pixels)
        reduction = {};
    else if (format.isIndexed && reduction.set == ColorSet::Full)
        reduction = {ColorSet::Best, kIndexedColors, reduction.bits, reduction.dither};
    return {reduction,
            document.palette,
            {options.isLinear.value_or(document.smoothing.isLinear), format.hasAlpha && !format.isIndexed,
             options.threads}};
}

Result<VectorPage> exportPage(const Document& document, const ExportOptions& options) {
    return guarded({}, [&] { return pageOf(document, options); });
}

Result<Rect> exportPixels(const VectorPage& page, const ExportOptions& options) {
    const Rect pixels = pixelsFor(page, options);
    // The area first, since an overflow can hide in the difference of two edges.
    return roundedSize(page.area.size() * page.scale)
        .and_then([&](QSize) { return roundedSize(pixels.size()); })
        .map([&](QSize size) { return Rect::at(pixels.topLeft(), {1.0 * size.width(), 1.0 * size.height()}); });
}

Result<QImage> exportImage(const Document& document, const ExportOptions& options) {
    return guarded({}, [&] {
        QImage image = Picture(pageOf(document, options), options).image();
        orRefuse(exportColors(formatNamed("PNG"), document, options).reduce(image));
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
            return writeFile(path, bytes);
        });
}

Result<> exportFile(const Document& document, const QString& path, const ExportOptions& options) {
    return exportFormatOf(path).and_then(
        [&](const ExportFormat* format) { return exportFileAs(*format, document, path, options); });
}

} // namespace burin
