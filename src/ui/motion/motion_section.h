#pragma once

#include "scene/motion/motion_watch.h"
#include "ui/inspector/inspector_section.h"

#include <functional>

namespace burin {

class Editor;
struct MotionReading;

/// The selection's velocity, and the document's loop. It shows only with the Motion tool, or where things move.
class MotionSection : public InspectorSection {
    Q_OBJECT
public:
    MotionSection(Editor& editor, QWidget* parent);

private:
    void addObjectRows();
    void addLoopRow();
    void addButtons();
    void refresh();

    Editor& m_editor;
    std::vector<std::function<void(const MotionReading&)>> m_displays;
    scene::MotionWatch m_watch;
};

} // namespace burin
