#include "editor/motion/player.h"

#include "base/progress.h"
#include "document/frames.h"
#include "editor/editor.h"
#include "scene/build.h"
#include "scene/motion/timeline.h"

namespace burin {

/// One run, from play to stop.
struct Player::Show {
    const Document document;
    Progress progress;
    std::optional<scene::Timeline> timeline; ///< The worker's.
};

Player& Player::of(Editor& editor) {
    auto* player = editor.findChild<Player*>(QString(), Qt::FindDirectChildrenOnly);
    return player ? *player : *new Player(editor);
}

Player::Player(Editor& editor) : QObject(&editor), m_editor(editor) {
    m_worker.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::advance);
    connect(&editor, &Editor::changed, this, [this] {
        if (m_show && m_show->document != m_editor.document())
            stop();
    });
}

Player::~Player() {
    if (m_show)
        m_show->progress.cancel();
    m_worker.waitForDone();
}

const scene::ItemPtr& Player::scene() const { return m_scene ? m_scene : m_editor.scene(); }

void Player::play() {
    stop();
    m_editor.finish();
    if (!scene::moves(m_editor.document())) {
        emit m_editor.message(tr("Nothing moves yet. Drag an arrow from an object with the Motion tool (V)."));
        return;
    }
    m_show = std::make_shared<Show>(m_editor.document());
    m_clock.invalidate();
    makeFrame(0);
    emit toggled();
}

void Player::stop() {
    if (!m_show)
        return;
    std::exchange(m_show, nullptr)->progress.cancel();
    m_timer.stop();
    m_scene = nullptr;
    m_frame = 0;
    emit toggled();
    emit sceneChanged();
}

void Player::makeFrame(int frame) {
    m_worker.start([this, frame, show = m_show, previous = scene()] {
        const auto ending = show->progress.follow([&] {
            if (!show->timeline)
                show->timeline.emplace(show->document);
            const Document moment = show->timeline->at(frame / show->document.animation.rate);
            const auto deliver = [this, frame, show, made = scene::build(moment, previous)] {
                if (show == m_show)
                    takeFrame(frame, made);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
        if (ending != Progress::Ending::OutOfMemory)
            return;
        QMetaObject::invokeMethod(this, [this] {
            stop();
            emit m_editor.message(tr("There is not enough memory to play the drawing."));
        });
    });
}

void Player::takeFrame(int frame, scene::ItemPtr scene) {
    if (!m_clock.isValid())
        m_clock.start();
    m_frame = frame;
    m_scene = std::move(scene);
    advance();
    emit sceneChanged();
}

// Only one frame is made at a time, so those that fall due meanwhile are dropped.
void Player::advance() {
    const Animation& animation = m_show->document.animation;
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    if (const int due = frameAt(animation, seconds); due != m_frame) {
        makeFrame(due);
    } else {
        const double next =
            m_frame + 1 < frameCount(animation) ? (m_frame + 1) / animation.rate : animation.duration;
        m_timer.start(1 + static_cast<int>((next - std::fmod(seconds, animation.duration)) * 1000));
    }
}

} // namespace burin
