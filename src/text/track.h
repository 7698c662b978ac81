#pragma once

#include "geometry/path.h"

namespace burin::text {

/// Bends the plane along a path: x is the distance along it, and y the distance to its right.
///
/// One closed subpath is gone round again and again. Any other path goes straight on beyond its ends.
class Track {
public:
    explicit Track(const Path& path);

    double length() const { return m_stations.back().distance; }
    bool isLoop() const { return m_isLoop; }

    /// The rigid map that agrees with the bend on the line x = `distance`.
    Transform frameAt(double distance) const;

    /// Undoes the bend, by way of the nearest point of the path. On a loop, x is the nearest to `around`.
    Point straightened(Point point, double around = 0) const;

private:
    struct Station {
        double distance = 0;
        std::size_t segment = 0;
        double t = 0;
    };

    std::vector<Segment> m_segments; ///< At least one, and each has a length.
    std::vector<Station> m_stations; ///< Each segment has some, from t = 0 to t = 1.
    bool m_isLoop = false;
};

} // namespace burin::text
