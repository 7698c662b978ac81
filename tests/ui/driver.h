#pragma once

#include "support/suite.h"
#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"

#include <QAbstractButton>
#include <QDialog>
#include <QMessageBox>

#include <deque>

namespace burin::test {

/// A real window, worked as a user would. Events go in through the window system, so shortcuts, focus and
/// overlapping widgets all take part. Points are in document coordinates, and the zoom starts at 100%, with
/// snapping off.
class Driver {
    Q_DISABLE_COPY_MOVE(Driver)
public:
    using Modifiers = Qt::KeyboardModifiers;

    Driver();
    /// Fails the test if a dialog that was expected never came.
    ~Driver();

    MainWindow& window() { return m_window; }
    Editor& editor() const { return m_window.view().editor(); }
    Canvas& canvas() const { return m_window.view().canvas(); }

    /// Of the current layer, back to front.
    std::vector<NodePtr> objects() const;
    int undoSteps() const { return editor().history().index(); }
    QString banner() const; ///< Empty while it is hidden.

    /// The widget of that name which shows: in an open popup, else in the side panel, else anywhere. Or null.
    QWidget* find(const QString& name) const;
    template <class T = QWidget>
    T& widget(const QString& name) const {
        auto* found = dynamic_cast<T*>(find(name));
        if (!found)
            throw std::runtime_error("No widget shows with the name " + name.toStdString());
        return *found;
    }

    // On the canvas.
    void moveTo(Point point, Modifiers modifiers = {});
    void press(Point point, Modifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Point point, Modifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Point point, Modifiers modifiers = {});
    void doubleClick(Point point);
    void drag(Point from, Point to, Modifiers modifiers = {});

    // On other widgets.
    void click(const char* name, Modifiers modifiers = {});
    void click(QWidget& widget, QPoint at, Modifiers modifiers = {});
    /// Clicks a field, types over its value and presses Enter.
    void enter(const char* name, const QString& text);

    // To whatever has the focus.
    void key(QKeyCombination keys);
    void type(const QString& ascii);

    // Each answers one dialog to come, in the order given.
    void willChooseFile(const QString& path);
    void willAnswer(QMessageBox::StandardButton button);
    void willCancel();
    /// `answer` must close the dialog.
    void willWork(const std::function<void(QDialog&)>& answer);

    /// Waits until the canvas has nothing more to draw. Returns whether its picture is then a fresh render's.
    bool settle() const;
    /// What the settled canvas shows just right of and below `point`, furniture included.
    QColor pixel(Point point) const;

private:
    QPoint inWindow(Point point) const;
    void answerDialog();
    void activate();

    MainWindow m_window;
    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogWatch;
};

} // namespace burin::test
