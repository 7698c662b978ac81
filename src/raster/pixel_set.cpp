#include "raster/pixel_set.h"

#include <bit>

namespace burin::raster {
namespace {

using Word = PixelSet::Word;

std::size_t cornersOf(const PixelSet& pixels) {
    std::size_t count = 0;
    for (int y = 0; y <= pixels.height(); ++y) {
        const Word* above = pixels.row(y - 1);
        const Word* below = pixels.row(y);
        for (int i = 0; i <= pixels.wordsPerRow(); ++i) {
            const Word aboveLeft = above[i] << 1 | above[i - 1] >> 63;
            const Word belowLeft = below[i] << 1 | below[i - 1] >> 63;
            const Word single = aboveLeft ^ above[i] ^ belowLeft ^ below[i];
            const Word crossed = (aboveLeft ^ above[i]) & (aboveLeft ^ belowLeft) & ~single;
            if ((single | crossed) != 0)
                count += std::popcount(single) + 2 * std::popcount(crossed);
        }
    }
    return count;
}

/// Goes round from a top left corner with the pixels on its right, and notes those whose tops it has passed.
void trace(const PixelSet& pixels, int startX, int startY, PixelSet& passed, Path& path) {
    int x = startX;
    int y = startY;
    path.moveTo({1.0 * x, 1.0 * y});
    bool goesRight = true;
    while (true) {
        bool goesDown = false;
        if (goesRight) {
            for (; pixels.contains(x, y) && !pixels.contains(x, y - 1); ++x)
                passed.row(y)[x >> 6] |= Word{1} << (x & 63);
            goesDown = !pixels.contains(x, y);
        } else {
            while (pixels.contains(x - 1, y - 1) && !pixels.contains(x - 1, y))
                --x;
            goesDown = pixels.contains(x - 1, y - 1);
        }
        path.lineTo({1.0 * x, 1.0 * y});
        if (goesDown) {
            while (pixels.contains(x - 1, y) && !pixels.contains(x, y))
                ++y;
            goesRight = pixels.contains(x - 1, y);
        } else {
            while (pixels.contains(x, y - 1) && !pixels.contains(x - 1, y - 1))
                --y;
            goesRight = !pixels.contains(x, y - 1);
        }
        if (x == startX && y == startY && goesRight)
            break;
        path.lineTo({1.0 * x, 1.0 * y});
    }
    path.close();
}

} // namespace

std::optional<Path> outlineOf(const PixelSet& pixels, std::size_t mostCorners) {
    if (cornersOf(pixels) > mostCorners)
        return std::nullopt;
    Path path;
    PixelSet passed(pixels.width(), pixels.height());
    for (int y = 0; y < pixels.height(); ++y) {
        for (int i = 0; i < pixels.wordsPerRow(); ++i) {
            while (const Word tops = pixels.row(y)[i] & ~pixels.row(y - 1)[i] & ~passed.row(y)[i])
                trace(pixels, i * PixelSet::kBits + std::countr_zero(tops), y, passed, path);
        }
    }
    return path;
}

} // namespace burin::raster
