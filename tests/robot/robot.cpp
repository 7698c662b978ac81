// A plug-in with which a test works the real program's window. With QT_QPA_GENERIC_PLUGINS=robot:box+save it does
// those steps over and over, and prints the name of each as it begins and "done" as it ends. It accepts any
// question, and prints that too.

#include <QApplication>
#include <QGenericPlugin>
#include <QMainWindow>
#include <QMessageBox>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <cstdio>

namespace {

void print(const QString& line) {
    std::puts(qUtf8Printable(line.simplified()));
    std::fflush(stdout);
}

class Robot : public QTimer {
public:
    explicit Robot(QStringList steps) : m_steps(std::move(steps)) {
        callOnTimeout([this] { goOn(); });
        start(40);
    }

private:
    void goOn() {
        if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            print("asked " + box->text());
            QTest::keyClick(box->windowHandle(), Qt::Key_Return);
            return;
        }
        // A user's keys wait while the program is busy in a loop of its own.
        if (QThread::currentThread()->loopLevel() > 1)
            return;
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (!qobject_cast<QMainWindow*>(window))
                continue;
            if (window->isActiveWindow())
                perform(m_steps[m_next++ % m_steps.size()], *window);
            else
                window->activateWindow();
        }
    }

    static void perform(const QString& step, const QWidget& window) {
        QWindow* const target = window.windowHandle();
        const QPoint middle(window.width() / 3, window.height() / 2);
        print(step);
        if (step == "box") {
            QTest::keyClick(target, Qt::Key_R);
            QTest::mousePress(target, Qt::LeftButton, {}, middle);
            QTest::mouseMove(target, middle + QPoint(40, 30));
            QTest::mouseRelease(target, Qt::LeftButton, {}, middle + QPoint(40, 30));
        } else if (step == "save") {
            QTest::keyClick(target, Qt::Key_S, Qt::ControlModifier);
        }
        print("done " + step);
    }

    QStringList m_steps;
    qsizetype m_next = 0;
};

class RobotPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "robot.json")
public:
    QObject* create(const QString&, const QString& steps) override { return new Robot(steps.split(u'+')); }
};

} // namespace

#include "robot.moc"
