#pragma once

#include <QWidget>

namespace burin {

/// Holds the place, in a layout and in the tab order, of widgets that are built only when first needed. Building
/// and styling widgets is most of what the window does as it starts.
class LatePlace : public QWidget {
public:
    LatePlace();

    void add(QWidget* widget);
};

} // namespace burin
