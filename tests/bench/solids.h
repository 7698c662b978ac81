#pragma once

#include <QString>

namespace burin::bench {

struct SolidsReport {
    QString text;
    bool picturesAgree = true;
};

/// Races the pipeline against llvmpipe on a textured mesh of 100,000 triangles, and then turns that in a drawing.
/// Mesa settles its threads once, so call this only once in a process. Throws std::runtime_error where Mesa fails.
SolidsReport solidsReport(int threads, int rounds, const QString& pictureFolder);

} // namespace burin::bench
