#pragma once

#include "base/result.h"
#include "document/document.h"

#include <QImage>
#include <QStringList>

#include <optional>

namespace burin {

/// Whatever is left unset follows the document.
struct ExportOptions {
    enum class Area : std::uint8_t { Page, Drawing };

    /// How large a picture is. Its aspect is always that of the area.
    struct Size {
        enum class Measure : std::uint8_t { Scale, Dpi, Width, Height };

        Measure measure = Measure::Scale;
        double value = 1; ///< Pixels to a px, pixels to an inch, or pixels.
    };

    Size size;
    Area area = Area::Page;
    QStringList layers; ///< The names of the only layers to draw, hidden or not. By default the visible ones.
    std::optional<Color> background;
    std::optional<Antialiasing> antialiasing;
    int threads = 0; ///< Zero means one for each core.
};

/// The extensions that `exportFile` knows, in lower case and without a dot.
QStringList exportFormats();

/// Fails unless `path` ends in one of them, in any letter case.
Result<> checkExportFormat(const QString& path);

/// The picture that a PNG export holds, with its resolution.
Result<QImage> exportImage(const Document& document, const ExportOptions& options = {});

/// Writes the format that `path`'s extension names, in any letter case. Where it fails, a file that was at `path`
/// is left whole.
Result<> exportFile(const Document& document, const QString& path, const ExportOptions& options = {});

} // namespace burin
