#include "ui/motion/motion_section.h"

#include "document/ranges.h"
#include "editor/motion/looping.h"
#include "editor/motion/motion_commands.h"
#include "editor/motion/player.h"
#include "editor/tools.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"

#include <QPushButton>

namespace burin {

MotionSection::MotionSection(Editor& editor, QWidget* parent)
    : InspectorSection(tr("Motion"), "motion"), m_editor(editor) {
    setObjectName("motionSection");
    addObjectRows();
    addLoopRow();
    addButtons();
    connect(&editor, &Editor::settled, this, &MotionSection::refresh);
    // With no parent, showing it would open a window of its own.
    setParent(parent);
    refresh();
}

void MotionSection::addObjectRows() {
    const auto newField = [this](const QString& name, const QString& prefix, const QString& label,
                                 double Vec2::* axis, bool MotionReading::* isMixed) {
        auto* field =
            new NumberField(Measure::Length, ranges::kVelocity.minimum, ranges::kVelocity.maximum, prefix);
        describe(field, name, label);
        connect(field, &NumberField::entered, this, [this, axis](double value, MergeToken token) {
            const auto set = [=](Motion& motion) { motion.velocity.*axis = value; };
            m_editor.apply(tr("Set velocity"), withMotion(m_editor.document(), m_editor.selection(), set), token);
        });
        m_displays.emplace_back([=, this](const MotionReading& reading) {
            field->setUnits(m_editor.document().units);
            field->setValue(reading.motion.velocity.*axis, reading.*isMixed);
        });
        return field;
    };
    QWidget* velocityRow =
        addRow(tr("Velocity"), {newField("motion-x", tr("X"), tr("Velocity: how far right it goes in a second"),
                                         &Vec2::x, &MotionReading::isXMixed),
                                newField("motion-y", tr("Y"), tr("Velocity: how far down it goes in a second"),
                                         &Vec2::y, &MotionReading::isYMixed)});

    auto* bounce = new Segments;
    bounce->add("motion-edges", tr("Off edges"));
    bounce->add("motion-collides", tr("Objects too"));
    connect(bounce, &Segments::chosen, this, [this](int index) { setColliding(m_editor, index == 1); });
    QWidget* bounceRow = addRow(tr("Bounce"), {bounce});

    m_displays.emplace_back([=, this](const MotionReading& reading) {
        const Selection& selection = m_editor.selection();
        const bool isCarried =
            selection.size() == 1 && carrierOf(m_editor.document(), *selection.begin()) != *selection.begin();
        note().setText(isCarried ? tr("Carried by its group") : QString());
        note().setContentsMargins(0, 0, kFieldHeight, 0);
        bounce->setCurrent(reading.isCollidingMixed ? -1 : static_cast<int>(reading.motion.collides));
        for (QWidget* row : {velocityRow, bounceRow})
            row->setVisible(!selection.isEmpty() && !isCarried);
    });
}

void MotionSection::addLoopRow() {
    const auto newField = [this](const QString& name, const QString& prefix, const QString& label, Range range,
                                 double Animation::* number) {
        auto* field = new NumberField(Measure::Number, range.minimum, range.maximum, prefix);
        describe(field, name, label);
        connect(field, &NumberField::entered, this, [this, number](double value, MergeToken token) {
            Document document = m_editor.document();
            document.animation.*number = value;
            m_editor.apply(tr("Change loop"), std::move(document), token);
        });
        m_displays.emplace_back(
            [=, this](const MotionReading&) { field->setValue(m_editor.document().animation.*number); });
        return field;
    };
    addRow(tr("Loop"),
           {newField("motion-duration", tr("Seconds"), tr("Loop: its duration in seconds"), ranges::kDuration,
                     &Animation::duration),
            newField("motion-rate", tr("FPS"), tr("Loop: frames a second"), ranges::kFrameRate, &Animation::rate)});
}

void MotionSection::addButtons() {
    Player& player = Player::of(m_editor);
    auto* play = new QPushButton;
    describe(play, "motion-play", tr("Play or stop (F5)"));
    const auto showState = [play, &player] {
        play->setText(player.isPlaying() ? tr("Stop") : tr("Play"));
        play->setIcon(icon(player.isPlaying() ? "stop" : "play"));
    };
    showState();
    connect(&player, &Player::toggled, play, showState);
    connect(play, &QPushButton::clicked, &player, &Player::toggle);

    auto* seamless = new QPushButton(tr("Make seamless"));
    describe(seamless, "motion-seamless", tr("Adjust velocities and spins so that the loop ends as it starts"));
    connect(seamless, &QPushButton::clicked, this, [this] { makeLoopSeamless(m_editor); });
    for (QPushButton* button : {play, seamless}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(kFieldHeight);
    }
    addRow({}, {play, seamless});
}

void MotionSection::refresh() {
    const MotionReading reading = readMotion(m_editor);
    const bool applies = m_editor.toolKind().key == "motion" || reading.isUsed ||
                         (m_editor.selection().isEmpty() && m_watch.moves(m_editor.document()));
    setVisible(applies);
    for (std::size_t i = 0; applies && i < m_displays.size(); ++i)
        m_displays[i](reading);
}

} // namespace burin
