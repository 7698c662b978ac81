#pragma once

#include "editor/aiming/snapping.h"

#include <QObject>

namespace burin {

/// Snapping, and whether the grid, the guides and the rulers show: the same in every drawing, and remembered.
class DrawingAids : public QObject {
    Q_OBJECT
public:
    static DrawingAids& instance();

    const Snapping& snapping() const { return m_snapping; }
    void setSnapping(const Snapping& snapping);
    bool showsRulers() const { return m_showsRulers; }
    void setShowsRulers(bool shows);

signals:
    void changed();

private:
    DrawingAids();
    void remember();

    Snapping m_snapping;
    bool m_showsRulers;
};

} // namespace burin
