#include "ui/inspector/pen_polygon_editor.h"

#include "document/ranges.h"
#include "document/wording.h"
#include "editor/styling/pen_presets.h"
#include "geometry/hull.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/specimens.h"
#include "ui/conversions.h"
#include "ui/icons.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace burin {
namespace {

constexpr int kSide = 192;
constexpr int kMargin = 8;
constexpr double kSteps = 16; // Corners land on a grid of this many cells a side.
constexpr double kReach = 9.0 / kSide;

} // namespace

class PenPolygonEditor::Square : public QWidget {
public:
    explicit Square(PenPolygonEditor& owner) : m_owner(owner) {
        describe(
            this, "pen-corners",
            PenPolygonEditor::tr("The pen's corners. Space takes the next, arrow keys move it, Delete removes it"));
        setFixedSize(QSize(1, 1) * (kSide + 2 * kMargin));
        setFocusPolicy(Qt::StrongFocus);
    }

    void setCorners(std::vector<Point> corners) {
        m_corners = convexHull(std::move(corners));
        m_held = std::min(m_held, m_corners.size() - 1);
        update();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const Point at = toPen(event->position());
        const auto nearest =
            std::ranges::min_element(m_corners, {}, [at](Point corner) { return distance(corner, at); });
        const bool hits = distance(*nearest, at) <= kReach;
        m_token = newMergeToken();
        m_held = nearest - m_corners.begin();
        if (hits && event->button() == Qt::RightButton) {
            removeHeld();
        } else if (!hits && event->button() == Qt::LeftButton && m_corners.size() < limits::kPenCorners) {
            m_held = m_corners.size();
            m_corners.push_back(at);
            moveHeld(at);
        }
        update();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton))
            moveHeld(toPen(event->position()));
    }

    // A corner that is dragged inside the others goes, but only once it is let go.
    void mouseReleaseEvent(QMouseEvent*) override { setCorners(m_corners); }

    void keyPressEvent(QKeyEvent* event) override {
        const auto is = [event](Qt::Key key) { return event->key() == key ? 1.0 : 0.0; };
        const Vec2 step{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
        if (step != Vec2{})
            moveHeld(m_corners[m_held] + step / kSteps);
        else if (event->key() == Qt::Key_Space)
            m_held = (m_held + 1) % m_corners.size();
        else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
            removeHeld();
        else
            QWidget::keyPressEvent(event);
        update();
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRect face(kMargin, kMargin, kSide, kSide);
        painter.fillRect(face, theme().field);
        for (int line = 0; line <= kSide; line += kSide / 8) {
            painter.setPen(line % (kSide / 2) == 0 ? theme().faint : theme().border);
            painter.drawLine(kMargin + line, kMargin, kMargin + line, kMargin + kSide);
            painter.drawLine(kMargin, kMargin + line, kMargin + kSide, kMargin + line);
        }
        Polygon pen{convexHull(m_corners)};
        std::ranges::transform(pen.points, pen.points.begin(), toWidget);
        picture(
            {std::move(pen), Style{.opacity = 0.7, .stroke = {{.join = Join::Round}, kBlack}, .fill = {kBlack}}},
            size())
            .paint(&painter, rect());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().accent, 1.5));
        for (std::size_t i = 0; i < m_corners.size(); ++i) {
            painter.setBrush(i == m_held && hasFocus() ? theme().accent : Qt::white);
            painter.drawEllipse(toQt(toWidget(m_corners[i])), 4.5, 4.5);
        }
    }

private:
    static constexpr double kCenter = kMargin + kSide / 2.0;

    static Point toWidget(Point corner) { return {kCenter + corner.x * kSide, kCenter + corner.y * kSide}; }
    static Point toPen(QPointF at) { return {(at.x() - kCenter) / kSide, (at.y() - kCenter) / kSide}; }

    void moveHeld(Point to) {
        const auto snapped = [](double x) { return ranges::kPenCorner.clamp(std::round(x * kSteps) / kSteps); };
        std::vector<Point> corners = m_corners;
        corners[m_held] = {snapped(to.x), snapped(to.y)};
        offer(std::move(corners));
    }

    void removeHeld() {
        std::vector<Point> corners = m_corners;
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(m_held));
        offer(std::move(corners));
        setCorners(m_corners);
    }

    /// Refuses corners that would leave the pen no area.
    void offer(std::vector<Point> corners) {
        const std::vector<Point> hull = convexHull(corners);
        if (hull.size() < 3)
            return;
        m_corners = std::move(corners);
        update();
        emit m_owner.edited(hull, m_token);
    }

    PenPolygonEditor& m_owner;
    std::vector<Point> m_corners; ///< Never empty.
    std::size_t m_held = 0;
    MergeToken m_token = newMergeToken();
};

PenPolygonEditor::PenPolygonEditor(std::vector<Point> corners) {
    auto* square = new Square(*this);
    square->setCorners(std::move(corners));
    auto* presets = new Segments;
    int number = 0;
    for (const PenPolygon& preset : penPolygons()) {
        presets->add("pen-preset-" + QString::number(number++), translated(preset.label),
                     penPicture({.shape = PenShape::Polygon, .polygon = preset.corners}));
    }
    connect(presets, &Segments::chosen, this, [=, this](int index) {
        presets->setCurrent(-1);
        square->setCorners(penPolygons()[index].corners);
        emit edited(penPolygons()[index].corners, 0);
    });
    QLabel* hint = newLabel(tr("Drag a corner. Click to add one; right-click to remove one."));
    hint->setWordWrap(true);

    QVBoxLayout* column = newColumn(this);
    column->addWidget(presets);
    column->addWidget(square);
    column->addWidget(hint);
    setFixedWidth(square->width());
    square->setFocus();
}

} // namespace burin
