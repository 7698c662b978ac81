#pragma once

#include "document/choices.h"
#include "document/document.h"
#include "support/random.h"

#include <QImage>

namespace burin::bench {

/// What is timed. It is given the zoom, and returns false where it had no result.
using Work = std::function<bool(double)>;

struct Job {
    QString name;
    int size = 0; ///< The usual one: of objects, corners or rows.
    std::function<Work(int, test::Random&)> prepare;
    bool zooms = false;
};

std::vector<Job> drawingJobs();
/// Colour reduction, geometry, the bucket, importers and exporters.
std::vector<Job> otherJobs();

/// Makes a filled object what its row is about.
using Dressing = std::function<void(Node&, test::Random&)>;

/// Rounded blobs about 64 px across, all over a page of 1920 × 1080. The last one's edge crosses the page's centre.
Document scatteredBlobs(int count, test::Random& random, const Dressing& dress);

/// Smooth colours with some grain, as in a photograph.
QImage photograph(QSize size, test::Random& random);

/// Calls `visit(key, value)` for each value of an enum.
template <Chosen T>
void forEachChoice(auto visit) {
    for (int index = 0; const Choice& choice : choicesOf(T{}))
        visit(QString::fromUtf8(choice.key), static_cast<T>(index++));
}

} // namespace burin::bench
