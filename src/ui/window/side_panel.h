#pragma once

#include <QFrame>

class QSplitter;

namespace burin {

/// Two panels, one over the other. Whether they show, and how they share the height, is the same for every drawing
/// and is remembered.
class SidePanel : public QFrame {
    Q_OBJECT
public:
    SidePanel(QWidget* parent, QWidget* upper, QWidget* lower);

    /// Takes on what was last chosen, in whichever drawing.
    void restore();
    void setWanted(bool isWanted);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();

    QSplitter* m_splitter;
};

} // namespace burin
