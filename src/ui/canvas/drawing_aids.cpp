#include "ui/canvas/drawing_aids.h"

#include "ui/conversions.h"
#include "ui/settings.h"

namespace burin {
namespace {

QString keyOf(std::size_t kind) { return "snapTo/" + toQt(choicesOf(SnapKind{})[kind].key); }

} // namespace

DrawingAids& DrawingAids::instance() {
    static DrawingAids aids;
    return aids;
}

DrawingAids::DrawingAids() : m_showsRulers(settings().value("rulers", true).toBool()) {
    const QSettings stored = settings();
    m_snapping.isOn = stored.value("snap", true).toBool();
    m_snapping.showsGrid = stored.value("grid", m_snapping.showsGrid).toBool();
    for (std::size_t kind = 0; kind < choicesOf(SnapKind{}).size(); ++kind)
        m_snapping.skipped[kind] = !stored.value(keyOf(kind), !m_snapping.skipped[kind]).toBool();
}

void DrawingAids::setSnapping(const Snapping& snapping) {
    if (std::exchange(m_snapping, snapping) != snapping)
        remember();
}

void DrawingAids::setShowsRulers(bool shows) {
    m_showsRulers = shows;
    remember();
}

// Hidden guides are not remembered, so that a drawing never opens with them unseen.
void DrawingAids::remember() {
    QSettings stored = settings();
    stored.setValue("rulers", m_showsRulers);
    stored.setValue("snap", m_snapping.isOn);
    stored.setValue("grid", m_snapping.showsGrid);
    for (std::size_t kind = 0; kind < choicesOf(SnapKind{}).size(); ++kind)
        stored.setValue(keyOf(kind), !m_snapping.skipped[kind]);
    emit changed();
}

} // namespace burin
