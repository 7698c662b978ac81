#include "ui/controls/late_place.h"

#include "ui/controls/controls.h"

namespace burin {

LatePlace::LatePlace() { newColumn(this, {}, 0); }

void LatePlace::add(QWidget* widget) {
    QWidgetList controls;
    for (QWidget* each = widget->nextInFocusChain(); each != widget; each = each->nextInFocusChain()) {
        if ((each->focusPolicy() & Qt::TabFocus) != 0 && !each->focusProxy())
            controls << each;
    }
    // This puts them last in the window's tab order.
    layout()->addWidget(widget);
    // Qt orders only widgets that take the focus.
    setFocusPolicy(Qt::TabFocus);
    QWidget* before = this;
    for (QWidget* control : controls)
        setTabOrder(std::exchange(before, control), control);
    setFocusPolicy(Qt::NoFocus);
}

} // namespace burin
