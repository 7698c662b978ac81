#include "bench/session.h"

#include "document/edit.h"
#include "support/random.h"
#include "ui/window/preferences.h"

#include <QAbstractButton>
#include <QSettings>
#include <QWindow>

namespace burin::bench {
namespace {

Node anyObject(test::Random& random, std::span<const Shared<Style>> styles) {
    const Point at = random.point(kMixedPage.inflated(-20));
    const Rect box = Rect::spanning(at, at).inflated(random.number(4, 20));
    const Shared<Style>& style = styles[random.below(static_cast<int>(styles.size()))];
    switch (random.below(20) / 3) {
    case 0: return {Line{at, random.point(box)}, style};
    case 1: return {Rectangle{box}, style};
    case 2: return {Ellipse{at, box.size() / 2}, style};
    case 3: return {Polygon{random.points(5, box)}, style};
    case 4: return {Arc{at, box.size() / 2, {random.number(0, 360)}, {random.number(60, 270)}}, style};
    case 5: return {Shared<Path>(random.path(3, box)), style};
    default: return {Text{QString("R%1").arg(random.below(1000)), at}, styles.front()};
    }
}

} // namespace

std::vector<NodePtr> mixedObjects(int count, unsigned seed) {
    test::Random random(seed);
    std::vector<Shared<Style>> styles{Style{.fill = {kBlack}, .font = {"DejaVu Sans", 12}}};
    for (int i = 0; i < 30; ++i)
        styles.emplace_back(
            Style{.stroke = {{.width = random.number(1, 3)}, random.color()}, .fill = {random.color()}});
    std::vector<NodePtr> objects;
    std::generate_n(std::back_inserter(objects), count, [&] { return share(anyObject(random, styles)); });
    return objects;
}

ScratchSettings::ScratchSettings() {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.path()));
    setPreferences({.showsStartScreen = false});
}

Session::Session() {
    m_window.resize(1920, 1080);
    m_window.show();
    m_window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&m_window);
}

Session::Session(int objects, unsigned seed) : Session() {
    Document document = inserted(editor().document(), editor().layer().id, mixedObjects(objects, seed));
    document.page.size = kMixedPage.size();
    editor().apply({}, std::move(document));
    m_window.findChild<QWidget*>("layerList")->setFocus();
    key(Qt::Key_Home);
    key(Qt::Key_Right);
    canvas().setFocus();
    // Until the first thumbnails are drawn, which is part of opening.
    QTest::qWait(2000);
    settle();
}

void Session::key(QKeyCombination keys) const {
    QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
}

void Session::click(const char* name) const {
    QTest::mouseClick(m_window.findChild<QAbstractButton*>(name), Qt::LeftButton);
}

void Session::mouse(QTest::MouseAction action, Point at, Qt::MouseButton button) const {
    const Point onCanvas = canvas().fromDocument()(at);
    QTest::mouseEvent(action, m_window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, {},
                      canvas().mapTo(&m_window, QPointF(onCanvas.x, onCanvas.y).toPoint()));
}

void Session::settle() const {
    while (!canvas().viewport().isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

} // namespace burin::bench
