#include "editor/history.h"

namespace burin {

void goToStep(Editor& editor, int steps) {
    editor.finish();
    {
        const QSignalBlocker blocker(editor);
        editor.history().setIndex(steps);
    }
    emit editor.changed();
    emit editor.settled();
}

} // namespace burin
