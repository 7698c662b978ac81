#pragma once

#include "base/result.h"
#include "document/document.h"
#include "document/ranges.h"
#include "exchange/svg_out/svg_writer.h"
#include "render/reduction.h"

#include <QImage>
#include <QStringList>

#include <optional>

namespace burin {

constexpr double kPxPerInch = 96;
constexpr Range kExportTime{0, ranges::kDuration.maximum};

/// Whatever is left unset follows the document.
struct ExportOptions {
    enum class Area : std::uint8_t { Page, Drawing };

    /// How large a picture is. Its aspect is always that of the area.
    struct Size {
        enum class Measure : std::uint8_t { Scale, Dpi, Width, Height, LongerSide };

        Measure measure = Measure::Scale;
        double value = 1; ///< Pixels to a px, pixels to an inch, or pixels.
    };

    Size size; ///< For a vector format, a pixel is a px.
    Area area = Area::Page;
    QStringList layers; ///< The names of the only layers to draw, hidden or not. By default the visible ones.
    std::optional<Selection> only; ///< The only objects or layers to draw, hidden or not.
    std::optional<Color> background;
    std::optional<Antialiasing> antialiasing;
    std::optional<int> sampleGrid;
    std::optional<bool> isLinear;
    std::optional<ColorSet> colors;
    std::optional<int> bestColors;
    std::optional<int> grayBits;
    std::optional<Dither> dither;
    std::optional<double> time; ///< In seconds. With one, even a format that can move holds a still.
    std::optional<double> duration;
    std::optional<double> rate;
    SvgText text = SvgText::Outlines;
    int threads = 0; ///< Zero means one for each core.
};

struct ExportFormat {
    enum class Kind : std::uint8_t { Pixels, Vectors, Drawing };

    const char* name;
    QStringList extensions; ///< In lower case and without a dot; the usual one first.
    Kind kind;
    bool hasAlpha;

    /// Throws a Refusal.
    QByteArray (*encode)(const Document&, const ExportOptions&);

    bool isIndexed = false; ///< It holds at most 256 colours, each opaque or clear.
    double fastestRate = 0; ///< In frames a second. Zero where it holds only one picture.

    bool canMove() const { return fastestRate > 0; }
};

/// How a picture's colours are reduced.
struct ExportColors {
    ColorReduction reduction;
    Shared<Palette> palette;
    ReductionOptions options;

    bool areFull() const { return reduction.set == ColorSet::Full; }
    bool areLevels() const { return reduction.set == ColorSet::Gray; }
    Result<> reduce(QImage& picture) const { return reduceColors(picture, reduction, *palette, options); }
};

std::span<const ExportFormat> exportFormats();

/// `name` must be one's.
const ExportFormat& exportFormatNamed(std::string_view name);

/// Those of every format.
QStringList exportExtensions();

/// The one that the extension of `path` names, in any letter case.
Result<const ExportFormat*> exportFormatOf(const QString& path);

/// `color` as it looks on white paper.
Color onWhite(Color color);

/// Pixels to a px.
double exportScale(ExportOptions::Size size, const Rect& area);

/// In place of the full set, an indexed format takes the best 256.
ExportColors exportColors(const ExportFormat& format, const Document& document, const ExportOptions& options = {});

/// Whether something moves in what is exported, and no time is given.
bool exportMoves(const Document& document, const ExportOptions& options = {});

/// With no faster a rate than the format plays.
Animation exportAnimation(const ExportFormat& format, const Document& document, const ExportOptions& options = {});

/// What a still shows.
Result<VectorPage> exportPage(const Document& document, const ExportOptions& options = {});

/// What an animation starts with. Where the area is the drawing, it holds every frame's.
Result<VectorPage> exportFilmPage(const ExportFormat& format, const Document& document,
                                  const ExportOptions& options = {});

/// The part of the scaled drawing that a picture of `page` shows. Its sides are whole numbers within the limits.
Result<Rect> exportPixels(const VectorPage& page, const ExportOptions& options);

/// The picture that a PNG export holds, after any reduction of its colours, with its resolution.
Result<QImage> exportImage(const Document& document, const ExportOptions& options = {});

Result<QByteArray> exportBytes(const ExportFormat& format, const Document& document,
                               const ExportOptions& options = {});

/// Where it fails or is cancelled, a file that was at `path` is left whole.
Result<> exportFileAs(const ExportFormat& format, const Document& document, const QString& path,
                      const ExportOptions& options = {});

/// The same, in the format that `path` names.
Result<> exportFile(const Document& document, const QString& path, const ExportOptions& options = {});

} // namespace burin
