#pragma once

// Reduces the frames of an animation to one table of colours, so that what stands still never flickers. Frames are
// Format_ARGB32_Premultiplied and come in order, each with the areas in which it is new.

#include "exchange/export.h"
#include "raster/dither.h"

namespace burin {

/// Counts the colours of all frames, in bounded memory.
class FilmCensus {
public:
    FilmCensus(QSize size, int frames);

    void add(const QImage& picture, std::span<const QRect> areas);
    const raster::Census& total() const { return m_total; }

private:
    raster::Census m_total;
    double m_share;  ///< What one pixel of one frame counts for.
    double m_weight; ///< Of the next frame's pixels. The first frame stands for all that stays.
};

/// A pixel keeps its entry for as long as it keeps its colour, and gets its first entry back with its first colour.
/// So even error diffusion neither shimmers nor leaves a wake.
class SteadyColors {
public:
    /// Throws a Refusal.
    SteadyColors(const raster::Census& census, const ExportColors& colors);
    ~SteadyColors() = default;
    Q_DISABLE_COPY_MOVE(SteadyColors)

    /// In a form that `reduced` gives, and the same for every frame. Good until the next call.
    const QImage& reduce(const QImage& picture, std::span<const QRect> areas);

private:
    void reduceRow(const QImage& picture, int y, int left, int width);

    ExportColors m_colors;
    bool m_keepsAlpha; ///< Beside its greys.
    std::vector<Color> m_entries;
    raster::ToneSpace m_space;
    raster::ColorTable m_table;
    raster::Ditherer m_ditherer;

    QImage m_first;
    QImage m_firstIndices;
    QImage m_latest;
    QImage m_indices;
    QImage m_graysWithAlpha;
    std::vector<Pixel> m_grayRow;
    std::vector<uchar> m_indexRow;
};

} // namespace burin
