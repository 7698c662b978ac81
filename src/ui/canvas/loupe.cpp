#include "ui/canvas/loupe.h"

#include "editor/styling/eyedropper.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace burin {
namespace {

constexpr int kRadius = 5; // In pixels of the drawing.
constexpr int kCell = 8;
constexpr int kSide = (2 * kRadius + 1) * kCell;
constexpr int kBorder = 4;
constexpr int kCaption = 22;
constexpr int kDistance = 16;

} // namespace

Loupe::Loupe(Canvas& canvas, const Editor& editor) : QWidget(&canvas), m_canvas(canvas), m_editor(editor) {
    setObjectName("loupe");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(kSide + 2 * kBorder, kSide + kBorder + kCaption);
    canvas.installEventFilter(this);
    connect(&editor, &Editor::settled, this, &QWidget::hide);
    hide();
}

Loupe* Loupe::of(const QWidget& control) {
    for (const QWidget* outer = &control; outer; outer = outer->parentWidget()) {
        if (auto* loupe = outer->findChild<Loupe*>())
            return loupe;
    }
    return nullptr;
}

std::optional<Color> Loupe::lookAt(QPointF global) {
    const QPointF at = m_canvas.mapFromGlobal(global);
    setVisible(m_canvas.rect().contains(at.toPoint()));
    if (isHidden())
        return std::nullopt;
    const Pointer pointer{inverseOf(m_canvas.fromDocument())(fromQt(at)), {}, m_canvas.picturePixel()};
    m_pixels = pixelsAround(m_editor, pointer, kRadius);
    m_color = colorUnder(m_editor, pointer);
    const auto beside = [](int place, int size, int room) {
        return place + kDistance + size <= room ? place + kDistance : place - kDistance - size;
    };
    move(beside(at.toPoint().x(), width(), m_canvas.width()),
         beside(at.toPoint().y(), height(), m_canvas.height()));
    update();
    return m_color;
}

bool Loupe::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseMove && dynamic_cast<const EyedropperTool*>(&m_editor.tool()))
        lookAt(static_cast<QMouseEvent*>(event)->globalPosition());
    else if (event->type() == QEvent::Leave || event->type() == QEvent::Wheel)
        hide();
    return false;
}

void Loupe::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().faint);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kFieldRadius, kFieldRadius);
    const QRect face(kBorder, kBorder, kSide, kSide);
    painter.fillRect(face, checkerboard(kCell / 2));
    painter.drawImage(face, m_pixels);

    // Black within white shows on any colour.
    const QRectF middle = face - (QMargins() + kRadius * kCell);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(Qt::black);
    painter.drawRect(middle + (QMarginsF() + 0.5));
    painter.setPen(Qt::white);
    painter.drawRect(middle + (QMarginsF() + 1.5));

    const QRectF caption(kBorder, kBorder + kSide, kSide, kCaption);
    painter.setPen(theme().text);
    painter.drawText(caption, Qt::AlignRight | Qt::AlignVCenter,
                     m_color ? toQt(*m_color).name().toUpper() : tr("Clear"));
    painter.setPen(theme().faint);
    painter.setBrush(toQt(m_color.value_or(kTransparent)));
    painter.drawRoundedRect(QRectF(caption.left() + 0.5, caption.top() + 4.5, 13, 13), 3, 3);
}

} // namespace burin
