#include "ui/paths/proposal_popup.h"

#include "base/limits.h"
#include "editor/paths/path_commands.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace burin {
namespace {

class DistanceField : public NumberField {
public:
    DistanceField(double least, const QString& prefix, std::function<void()> confirm)
        : NumberField(Measure::Length, least, limits::kLength, prefix), m_confirm(std::move(confirm)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        // Text with no meaning must not apply the value that was there before.
        if (isEnter && !offer(text(), true))
            selectAll();
        else if (isEnter)
            m_confirm();
        else
            NumberField::keyPressEvent(event);
    }

private:
    std::function<void()> m_confirm;
};

class ProposalPopup : public Popup {
    Q_DECLARE_TR_FUNCTIONS(ProposalPopup)
public:
    ProposalPopup(Editor& editor, QWidget& canvas, const QString& title, const QString& prefix, double least)
        : Popup(&canvas), m_editor(editor), m_title(title),
          m_field(new DistanceField(least, prefix, [this] { apply(); })), m_switches(newRow()),
          m_remark(newLabel()) {
        constexpr int kLeastWidth = 300;
        describe(m_field, "distance", prefix);
        m_field->setUnits(editor.document().units);
        QToolButton* button = newButton();
        button->setText(tr("Apply"));
        button->setProperty("role", "primary");
        describe(button, "apply", tr("Apply (Enter)"));
        m_remark->setObjectName("remark");

        QVBoxLayout* column = newColumn(this, QMargins() + kPanelMargin);
        column->addStrut(kLeastWidth);
        column->setSizeConstraint(QLayout::SetFixedSize);
        QHBoxLayout* row = newRow();
        row->addWidget(m_field, 1);
        row->addWidget(button);
        column->addWidget(newLabel(title, "title"));
        column->addLayout(row);
        column->addLayout(m_switches);
        column->addWidget(m_remark);

        connect(m_field, &NumberField::previewed, this, [this](double value) { propose(value); });
        connect(m_field, &NumberField::entered, this, [this](double value) { enter(value); });
        connect(m_field, &NumberField::abandoned, this, [this] { propose(m_entered); });
        connect(button, &QToolButton::clicked, this, [this] { apply(); });
        connect(this, &Popup::closed, &editor, &Editor::dropPreview);
    }

    const QCheckBox* addSwitch(const QString& name, const QString& text) {
        auto* box = new QCheckBox(text);
        describe(box, name, text);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::toggled, this, [this] { refresh(); });
        m_switches->addWidget(box);
        return box;
    }

    /// `advice` shows while the proposal has no remark.
    void start(double value, const QString& advice, std::function<Proposal(double)> make) {
        constexpr int kFromTop = 12;
        m_editor.finish();
        m_advice = advice;
        m_make = std::move(make);
        m_remark->setText(advice);
        adjustSize();
        move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, kFromTop)));
        show();
        enter(value);
        m_field->setFocus();
        m_field->selectAll();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            apply();
        else
            Popup::keyPressEvent(event);
    }

private:
    void enter(double value) {
        m_field->setValue(m_entered = value);
        propose(value);
    }

    void propose(double value) {
        if (std::exchange(m_value, value) != value || !m_editor.hasPreview())
            refresh();
    }

    void refresh() {
        // The field still speaks as it loses the focus.
        if (!isVisible())
            return;
        Proposal proposal = m_make(m_value);
        m_hasRemark = !proposal.remark.isEmpty();
        m_remark->setText(m_hasRemark ? proposal.remark : m_advice);
        m_editor.preview(std::move(proposal.state));
    }

    void apply() {
        const QString remark = m_hasRemark ? m_remark->text() : QString();
        m_editor.commit(m_title);
        close();
        if (!remark.isEmpty())
            emit m_editor.message(remark);
    }

    Editor& m_editor;
    QString m_title;
    QString m_advice;
    NumberField* m_field;
    QHBoxLayout* m_switches;
    QLabel* m_remark;
    bool m_hasRemark = false;
    std::function<Proposal(double)> m_make;
    double m_value = 0; ///< That is previewed.
    double m_entered = 0;
};

/// A round number of the drawing's units that is about so many pixels of the screen.
double roundLength(const Editor& editor, double pixels) {
    const double unit = editor.document().units.size();
    return unit * std::pow(10, std::round(std::log10(pixels * editor.sight().pixel / unit)));
}

} // namespace

void openOffset(Editor& editor, QWidget& canvas) {
    auto* popup = new ProposalPopup(editor, canvas, ProposalPopup::tr("Offset"), ProposalPopup::tr("Distance"),
                                    -limits::kLength);
    const QCheckBox* rounds = popup->addSwitch("roundCorners", ProposalPopup::tr("Round corners"));
    const QCheckBox* keeps = popup->addSwitch("keepOriginal", ProposalPopup::tr("Keep the original"));
    popup->start(roundLength(editor, 10), ProposalPopup::tr("A negative distance goes in, or to the other side."),
                 [=, &editor](double distance) {
                     return offsetSelection(
                         editor.committed(),
                         {distance, rounds->isChecked() ? Join::Round : Join::Miter, keeps->isChecked()});
                 });
}

void openSimplify(Editor& editor, QWidget& canvas) {
    constexpr double kFinest = 1e-4;
    auto* popup =
        new ProposalPopup(editor, canvas, ProposalPopup::tr("Simplify"), ProposalPopup::tr("Tolerance"), kFinest);
    popup->start(roundLength(editor, 1), ProposalPopup::tr("How far the path may move."),
                 [&editor](double tolerance) { return simplifiedSelection(editor.committed(), tolerance); });
}

} // namespace burin
