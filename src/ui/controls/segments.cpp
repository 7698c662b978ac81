#include "ui/controls/segments.h"

#include "ui/controls/controls.h"
#include "ui/controls/specimens.h"

#include <QEvent>

namespace burin {

Segments::Segments() {
    setProperty("role", "segments");
    newRow(this, QMargins() + 1, 0);
}

void Segments::add(const QString& name, const QString& label, const QIcon& picture) {
    const auto index = static_cast<int>(m_buttons.size());
    QToolButton* button = m_buttons.emplace_back(newButton(kFieldHeight - 4));
    describe(button, name, label);
    button->setText(label);
    button->setIcon(picture);
    button->setIconSize(kChoicePictureSize);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMouseTracking(true);
    button->installEventFilter(this);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, index] {
        setCurrent(index);
        emit chosen(index);
    });
}

void Segments::setCurrent(int index) {
    for (int i = 0; i < m_buttons.size(); ++i)
        m_buttons[i]->setChecked(i == index);
}

bool Segments::eventFilter(QObject* watched, QEvent* event) {
    // Not on Enter, which also comes when rows shift beneath a pointer at rest.
    const bool moves = event->type() == QEvent::MouseMove;
    if (moves || event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        const auto index = moves ? static_cast<int>(m_buttons.indexOf(watched)) : -1;
        if (std::exchange(m_pointedAt, index) != index)
            emit pointedAt(index);
    }
    return false;
}

} // namespace burin
