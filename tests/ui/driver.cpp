#include "ui/driver.h"

#include "render/reduction.h"
#include "scene/build.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/settings.h"
#include "ui/theme.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QWindow>

namespace burin::test {

Driver::Driver() {
    DrawingAids::instance().setSnapping({});
    m_window.resize(1440, 900);
    m_window.show();
    activate();
    key(Qt::Key_1);
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(5);
}

Driver::~Driver() {
    // The next test starts as a new user would.
    for (const char* group : {"layout", "preferences", "recent"})
        settings().remove(group);
    followThemeChoice();
    if (!m_answers.empty())
        QTest::qFail("A dialog was expected", __FILE__, __LINE__);
}

void Driver::activate() {
    if (QApplication::activePopupWidget() || !m_window.isVisible())
        return;
    // No window manager is here to give the window its focus back after a dialog.
    if (!m_window.windowHandle()->isActive())
        m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        throw std::runtime_error("The window did not become active");
}

std::vector<NodePtr> Driver::objects() const {
    std::vector<NodePtr> nodes(std::from_range, editor().layer().children().nodes());
    return nodes;
}

QString Driver::banner() const { return find("bannerText") ? widget<QLabel>("bannerText").text() : QString(); }

QWidget* Driver::find(const QString& name) const {
    const std::array<const QWidget*, 3> scopes{QApplication::activePopupWidget(),
                                               m_window.view().findChild<QWidget*>("sidePanel"), &m_window};
    for (const QWidget* scope : scopes) {
        for (QWidget* found : scope ? scope->findChildren<QWidget*>(name) : QWidgetList()) {
            if (found->isVisible())
                return found;
        }
    }
    return nullptr;
}

QPoint Driver::inWindow(Point point) const {
    const Point at = canvas().fromDocument()(point);
    return canvas().mapTo(&m_window, QPointF(at.x, at.y).toPoint());
}

void Driver::moveTo(Point point, Modifiers modifiers) {
    // QTest::mouseMove takes no modifiers.
    QTest::mouseEvent(QTest::MouseMove, m_window.windowHandle(), Qt::NoButton, modifiers, inWindow(point));
}

void Driver::press(Point point, Modifiers modifiers, Qt::MouseButton button) {
    moveTo(point, modifiers);
    QTest::mousePress(m_window.windowHandle(), button, modifiers, inWindow(point));
}

void Driver::release(Point point, Modifiers modifiers, Qt::MouseButton button) {
    // A menu that the press has opened holds the mouse.
    if (const QWidget* menu = QApplication::activePopupWidget(); menu && button == Qt::RightButton)
        QTest::mouseRelease(menu->windowHandle(), button, modifiers, {1, 1});
    else
        QTest::mouseRelease(m_window.windowHandle(), button, modifiers, inWindow(point));
}

void Driver::click(Point point, Modifiers modifiers) {
    press(point, modifiers);
    release(point, modifiers);
}

void Driver::doubleClick(Point point) {
    moveTo(point);
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, inWindow(point));
}

void Driver::drag(Point from, Point to, Modifiers modifiers) {
    press(from, modifiers);
    moveTo(midpoint(from, to), modifiers);
    moveTo(to, modifiers);
    release(to, modifiers);
}

void Driver::click(const char* name, Modifiers modifiers) {
    // Lets the inspector lay out what it has just shown.
    QTest::qWait(0);
    QWidget& target = widget(name);
    if (auto& inspector = widget<QScrollArea>("inspector"); inspector.isAncestorOf(&target))
        inspector.ensureWidgetVisible(&target);
    click(target, target.rect().center(), modifiers);
}

void Driver::click(QWidget& widget, QPoint at, Modifiers modifiers) {
    QCoreApplication::processEvents();
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget.mapTo(widget.window(), at));
    activate();
}

void Driver::enter(const char* name, const QString& text) {
    click(name);
    key(Qt::CTRL | Qt::Key_A);
    type(text);
    key(Qt::Key_Return);
}

void Driver::key(QKeyCombination keys) {
    QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
    activate();
}

void Driver::type(const QString& ascii) {
    for (const QChar character : ascii)
        QTest::keyClick(m_window.windowHandle(), character.toLatin1());
}

void Driver::willChooseFile(const QString& path) {
    m_answers.emplace_back([path](QDialog& dialog) {
        if (auto* name = dialog.findChild<QLineEdit*>("fileNameEdit"))
            name->setText(path);
        dialog.accept();
    });
}

void Driver::willAnswer(QMessageBox::StandardButton button) {
    m_answers.emplace_back([button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (box && box->button(button))
            box->button(button)->click();
    });
}

void Driver::willWork(const std::function<void(QDialog&)>& answer) { m_answers.push_back(answer); }

void Driver::willCancel() { m_answers.emplace_back(&QDialog::reject); }

void Driver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // Whether progress is shown depends on the speed of the machine.
    if (!dialog || dialog->objectName() == "progress" || dialog->property("isBeingAnswered").toBool())
        return;
    if (m_answers.empty()) {
        QTest::qFail(qPrintable("Unexpected dialog: " + dialog->windowTitle()), __FILE__, __LINE__);
        dialog->reject();
        return;
    }
    // Not from this timer, which cannot fire again for a second dialog until it has returned.
    dialog->setProperty("isBeingAnswered", true);
    QTimer::singleShot(0, dialog, [dialog, answer = m_answers.front()] {
        answer(*dialog);
        dialog->setProperty("isBeingAnswered", false);
    });
    m_answers.pop_front();
}

bool Driver::settle() const {
    const Viewport& viewport = canvas().viewport();
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([&] { return viewport.isSettled(); }, 60'000))
        return false;
    const Frame& frame = viewport.frame();
    QImage fresh = render(*scene::build(editor().shown().document), frame.view(), frame.size).value_or(QImage());
    std::ignore = reduceColors(fresh, frame.colors, *frame.palette, {frame.smoothing.isLinear});
    return fresh == viewport.picture();
}

QColor Driver::pixel(Point point) const {
    if (!settle())
        return {};
    const Point at = canvas().camera().toPixels(canvas().devicePixelRatio())(point);
    return canvas().grab().toImage().pixelColor(qFloor(at.x), qFloor(at.y));
}

} // namespace burin::test
