#pragma once

#include "editor/editor.h"

#include <QWidget>

namespace burin {

/// Edits the corners of a polygon pen: a square to drag them in, and some presets.
class PenPolygonEditor : public QWidget {
    Q_OBJECT
public:
    explicit PenPolygonEditor(std::vector<Point> corners);

signals:
    /// The corners of a convex polygon within ±0.5. All the steps of a drag have one token.
    void edited(const std::vector<burin::Point>& corners, burin::MergeToken token);

private:
    class Square;
};

} // namespace burin
