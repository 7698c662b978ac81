#include "exchange/export.h"

#include "base/limits.h"
#include "exchange/png.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "scene/query.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "storage/refusal.h"

#include <QFileInfo>

namespace burin {
namespace {

using Measure = ExportOptions::Size::Measure;

constexpr double kPxPerInch = 96;
constexpr double kInchesPerMetre = 1 / 0.0254;

Children onlyLayers(const Children& layers, const QStringList& names) {
    std::vector<NodePtr> chosen;
    for (const NodePtr& layer : layers.nodes()) {
        if (names.contains(layer->name)) {
            Node shown = *layer;
            shown.visible = true;
            chosen.push_back(share(std::move(shown)));
        }
    }
    for (const QString& name : names) {
        if (std::ranges::none_of(chosen, [&](const NodePtr& layer) { return layer->name == name; }))
            throw Refusal({phrase("Export", "the drawing has no layer named “%1”"), name});
    }
    return Children(chosen);
}

/// With the options that stand in for a document's own settings.
Document overridden(Document document, const ExportOptions& options) {
    document.page.color = options.background.value_or(document.page.color);
    document.antialiasing = options.antialiasing.value_or(document.antialiasing);
    if (!options.layers.isEmpty())
        document.layers = onlyLayers(document.layers, options.layers);
    return document;
}

double scaleFor(ExportOptions::Size size, const Rect& area) {
    switch (size.measure) {
    case Measure::Dpi: return size.value / kPxPerInch;
    case Measure::Width: return size.value / area.width();
    case Measure::Height: return size.value / area.height();
    case Measure::Scale: break;
    }
    return size.value;
}

/// The part of the scaled drawing that the picture shows. Its sides are whole numbers.
Rect pixelsFor(const Rect& area, double scale, const ExportOptions& options) {
    const Rect scaled = Transform::scaling(scale)(area);
    if (options.area == ExportOptions::Area::Page)
        return Rect::at({}, {std::round(scaled.width()), std::round(scaled.height())});

    // No ink is cut off, and unless a side is dictated, the drawing keeps its place on the pixel grid.
    const auto up = [](double x) { return std::ceil(x - 1e-6); };
    if (options.size.measure == Measure::Width || options.size.measure == Measure::Height)
        return Rect::at(scaled.topLeft(), {up(scaled.width()), up(scaled.height())});
    return {-up(-scaled.left), -up(-scaled.top), up(scaled.right), up(scaled.bottom)};
}

QSize checkedSize(Vec2 pixels) {
    const double width = std::max(std::round(pixels.x), 1.0);
    const double height = std::max(std::round(pixels.y), 1.0);
    const bool allowed =
        width <= limits::kImageSide && height <= limits::kImageSide && width * height <= limits::kImagePixels;
    if (!allowed)
        throw Refusal({phrase("Export", "a picture of %1 × %2 pixels is past the limit of %3 a side or %4 in all"),
                       QString::number(width, 'g', 10), QString::number(height, 'g', 10), limits::kImageSide,
                       limits::kImagePixels});
    return {static_cast<int>(width), static_cast<int>(height)};
}

/// A picture that is ready to be drawn.
class Picture {
public:
    Picture(const Document& document, const ExportOptions& options) : m_scene(scene::build(document)) {
        const Rect area =
            options.area == ExportOptions::Area::Page ? document.page.rect() : scene::inkBounds(*m_scene);
        if (area.isNull() || area.width() == 0 || area.height() == 0)
            throw Refusal(phrase("Export", "the drawing is empty"));
        m_scale = scaleFor(options.size, area);
        if (std::isnan(m_scale) || m_scale <= 0)
            throw Refusal(phrase("Export", "the picture's size must be greater than zero"));
        checkedSize(area.size() * m_scale); // Before an overflow can hide in a difference.
        const Rect pixels = pixelsFor(area, m_scale, options);
        m_size = checkedSize(pixels.size());
        m_view = {.transform = Transform::translation(Point{} - pixels.topLeft()) * Transform::scaling(m_scale),
                  .antialiasing = document.antialiasing,
                  .paper = document.page.color,
                  .threads = options.threads};
    }

    QSize size() const { return m_size; }

    void drawInto(QImage& image) const {
        if (image.isNull())
            throw std::bad_alloc();
        const auto dots =
            static_cast<int>(std::lround(std::clamp(m_scale * kPxPerInch * kInchesPerMetre, 1.0, 2e9)));
        image.setDotsPerMeterX(dots);
        image.setDotsPerMeterY(dots);
        Renderer().draw(*m_scene, m_view, image);
    }

private:
    scene::ItemPtr m_scene;
    double m_scale = 1;
    QSize m_size;
    View m_view;
};

Result<> exportPng(const Document& document, const QString& path, const ExportOptions& options) {
    const auto encode = [&] {
        const Picture picture(document, options);
        PngCanvas canvas(picture.size());
        picture.drawInto(canvas.image());
        return std::move(canvas).encode();
    };
    return guarded(path.toStdString(), encode).and_then([&](const QByteArray& png) {
        return writeFile(path, png);
    });
}

Result<> exportDrawing(const Document& document, const QString& path, const ExportOptions&) {
    return saveDrawing(document, path);
}

struct Format {
    const char* extension;
    Result<> (*write)(const Document&, const QString& path, const ExportOptions&);
};

constexpr std::array kFormats{Format{"png", exportPng}, Format{"burin", exportDrawing}};

qsizetype formatOf(const QString& path) { return exportFormats().indexOf(QFileInfo(path).suffix().toLower()); }

} // namespace

QStringList exportFormats() {
    QStringList extensions;
    for (const Format& format : kFormats)
        extensions += format.extension;
    return extensions;
}

Result<> checkExportFormat(const QString& path) {
    if (formatOf(path) < 0)
        return failure({phrase("Export", "the name must end in one of: %1"), "." + exportFormats().join(", .")},
                       path.toStdString());
    return {};
}

Result<QImage> exportImage(const Document& document, const ExportOptions& options) {
    return guarded({}, [&] {
        const Picture picture(overridden(document, options), options);
        QImage image(picture.size(), QImage::Format_ARGB32_Premultiplied);
        picture.drawInto(image);
        return image;
    });
}

Result<> exportFile(const Document& document, const QString& path, const ExportOptions& options) {
    return checkExportFormat(path)
        .and_then([&] { return guarded(path.toStdString(), [&] { return overridden(document, options); }); })
        .and_then(
            [&](const Document& exported) { return kFormats[formatOf(path)].write(exported, path, options); });
}

} // namespace burin
