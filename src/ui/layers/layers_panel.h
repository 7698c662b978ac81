#pragma once

#include "editor/editor.h"

#include <QFrame>

class QSlider;

namespace burin {

class LayerList;
class NumberField;
struct Actions;

/// The list of layers, its buttons, and the current layer's blend mode, opacity and effects.
class LayersPanel : public QFrame {
    Q_OBJECT
public:
    LayersPanel(Editor& editor, const Actions& actions);

    LayerList& list() const { return *m_list; }

private:
    State withOpacity(double opacity) const;
    void refresh();

    Editor& m_editor;
    QSlider* m_slider;
    NumberField* m_opacity;
    LayerList* m_list;
    MergeToken m_slide = newMergeToken();
};

} // namespace burin
