#include "ui/files/long_work.h"

#include "base/progress.h"
#include "scene/build.h"
#include "ui/controls/controls.h"

#include "ui/files/dialogs.h"
#include <QCoreApplication>
#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

namespace burin {
namespace {

using namespace std::chrono_literals;

/// Shorter work is simply waited for.
constexpr auto kInstant = 10ms;
/// Shorter work shows no dialog, which would only flash.
constexpr auto kPatience = 250ms;

class ProgressDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ProgressDialog)
public:
    ProgressDialog(QWidget* parent, const QString& title, Progress& progress, const QThread& worker)
        : QDialog(parent), m_progress(progress), m_cancel(new QPushButton(tr("Cancel"))) {
        constexpr int kWidth = 340;
        constexpr int kSteps = 1000;
        setObjectName("progress");
        setWindowTitle(tr("Burin"));
        QLabel* label = newLabel({}, "message");
        label->setText(label->fontMetrics().elidedText(title, Qt::ElideMiddle, kWidth));
        auto* bar = new QProgressBar;
        describe(bar, "progressBar", tr("Progress"));
        bar->setTextVisible(false);
        bar->setMaximum(0);
        bar->setFixedWidth(kWidth);
        QVBoxLayout* column = newColumn(this, QMargins() + kPanelMargin, kPanelMargin);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addWidget(label);
        column->addWidget(bar);
        column->addWidget(m_cancel, 0, Qt::AlignRight);
        column->activate();
        m_cancel->setAutoDefault(false);
        connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this, bar, &worker] {
            const auto fraction = m_progress.fraction();
            bar->setMaximum(fraction ? kSteps : 0);
            bar->setValue(qRound(fraction.value_or(0) * kSteps));
            if (worker.isFinished())
                accept();
        });
        connect(&worker, &QThread::finished, this, &QDialog::accept);
        timer->start(20ms);
    }

    /// The dialog stays until the work has stopped.
    void reject() override {
        m_progress.cancel();
        m_cancel->setText(tr("Cancelling…"));
        m_cancel->setEnabled(false);
    }

private:
    Progress& m_progress;
    QPushButton* m_cancel;
};

bool& isUnderWay() {
    static bool flag = false;
    return flag;
}

/// Keeps the window drawn until the work ends or patience does. Keys and clicks are kept for afterwards.
bool endsSoon(QThread& worker) {
    QEventLoop loop;
    bool hasEnded = false;
    QObject::connect(&worker, &QThread::finished, &loop, [&] {
        hasEnded = true;
        loop.quit();
    });
    if (worker.wait(QDeadlineTimer(kInstant)) || worker.isFinished())
        return true;
    QTimer::singleShot(kPatience, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return hasEnded;
}

} // namespace

bool runLong(QWidget* parent, const QString& title, const std::function<void()>& work) {
    const QScopedValueRollback underWay(isUnderWay(), true);
    Progress progress;
    std::atomic ending = Progress::Ending::Cancelled;
    const std::unique_ptr<QThread> worker(QThread::create([&] { ending = progress.follow(work); }));
    worker->start();
    if (!endsSoon(*worker))
        ProgressDialog(parent, title, progress, *worker).exec();
    worker->wait();
    if (ending == Progress::Ending::OutOfMemory)
        tellOfNoMemory(parent, title);
    return ending == Progress::Ending::Done;
}

bool isLongWorkUnderWay() { return isUnderWay(); }

bool applyLong(QWidget* parent, Editor& editor, const QString& title, const QString& label,
               const std::function<void(State&)>& change) {
    State state = editor.committed();
    const Units units = state.document.units;
    const scene::ItemPtr before = editor.committedScene();
    const auto built = resultOfLong(parent, title, [&] {
        change(state);
        scene::ItemPtr scene = scene::build(state.document, state.document.units == units ? before : nullptr);
        stopIfCancelled();
        return scene;
    });
    if (!built)
        return false;
    editor.adopt(state.document, *built);
    editor.apply(label, std::move(state));
    return true;
}

} // namespace burin
