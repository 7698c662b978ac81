#include "ui/controls/bit_grid_editor.h"

#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace burin {
namespace {

/// Cells that are new are off.
BitGrid resized(BitGrid grid, int width, int height) {
    grid.width = width;
    grid.rows.resize(height);
    for (std::uint32_t& row : grid.rows)
        row &= ~0U >> (BitGrid::kLargestSide - width);
    return grid;
}

BitGrid inverted(BitGrid grid) {
    for (std::uint32_t& row : grid.rows)
        row = ~row;
    return resized(grid, grid.width, grid.height());
}

} // namespace

class BitGridEditor::Cells : public QWidget {
public:
    Cells(BitGridEditor& owner, int side) : m_owner(owner) {
        setFixedSize(side + 1, side + 1);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const QPoint cell = cellAt(event->position());
        m_showsCursor = false;
        m_token = 0;
        if (cell == nearest(cell))
            begin(cell);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (m_token != 0)
            drawTo(cellAt(event->position()));
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusIn)
            m_showsCursor = true;
        return QWidget::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        const QPoint step((key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
                          (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0));
        if (key != Qt::Key_Space && step.isNull()) {
            QWidget::keyPressEvent(event);
            return;
        }
        m_showsCursor = true;
        m_cursor = nearest(nearest(m_cursor) + step);
        if (key == Qt::Key_Space)
            begin(m_cursor);
        update();
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setPen(theme().border);
        for (int y = 0; y < grid().height(); ++y) {
            for (int x = 0; x < grid().width; ++x) {
                painter.setBrush(grid().at(x, y) ? theme().text : theme().field);
                painter.drawRect(rectOf({x, y}));
            }
        }
        if (hasFocus() && m_showsCursor) {
            painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(rectOf(nearest(m_cursor)).adjusted(1, 1, 0, 0));
        }
    }

private:
    const BitGrid& grid() const { return m_owner.grid(); }
    int cellSide() const { return (width() - 1) / std::max(grid().width, grid().height()); }

    QRect rectOf(QPoint cell) const {
        const int side = cellSide();
        const QPoint origin((width() - grid().width * side) / 2, (height() - grid().height() * side) / 2);
        return {origin + cell * side, QSize(side, side)};
    }

    QPoint cellAt(QPointF position) const {
        const QPointF cell = (position - rectOf({}).topLeft()) / cellSide();
        return {qFloor(cell.x()), qFloor(cell.y())};
    }

    QPoint nearest(QPoint cell) const {
        return {std::clamp(cell.x(), 0, grid().width - 1), std::clamp(cell.y(), 0, grid().height() - 1)};
    }

    /// A drag gives every cell the state that its first one takes.
    void begin(QPoint cell) {
        m_turnsOn = !grid().at(cell.x(), cell.y());
        m_token = newMergeToken();
        m_cursor = cell;
        drawTo(cell);
    }

    /// By way of the cells between, which a quick hand skips.
    void drawTo(QPoint end) {
        BitGrid drawn = grid();
        const QPoint start = std::exchange(m_cursor, end);
        const int steps = std::max({1, std::abs(end.x() - start.x()), std::abs(end.y() - start.y())});
        for (int step = 0; step <= steps; ++step) {
            const QPoint cell = start + (end - start) * (1.0 * step / steps);
            if (cell == nearest(cell) && drawn.at(cell.x(), cell.y()) != m_turnsOn)
                drawn.rows[cell.y()] ^= 1U << cell.x();
        }
        m_owner.edit(drawn, m_token);
    }

    BitGridEditor& m_owner;
    QPoint m_cursor;
    bool m_showsCursor = false;
    bool m_turnsOn = true;
    MergeToken m_token = 0;
};

BitGridEditor::BitGridEditor(const QString& name, const QString& label, int side)
    : m_cells(new Cells(*this, side)),
      m_columns(new NumberField(Measure::Number, 1, BitGrid::kLargestSide, tr("Columns"))),
      m_rows(new NumberField(Measure::Number, 1, BitGrid::kLargestSide, tr("Rows"))) {
    describe(m_cells, name + "-cells", tr("%1: click or drag, or use the arrow keys and Space").arg(label));
    describe(m_columns, name + "-columns", tr("%1: columns").arg(label));
    describe(m_rows, name + "-rows", tr("%1: rows").arg(label));
    connect(m_columns, &NumberField::entered, this, [this](double count, MergeToken token) {
        edit(resized(m_grid, qRound(count), m_grid.height()), token);
    });
    connect(m_rows, &NumberField::entered, this,
            [this](double count, MergeToken token) { edit(resized(m_grid, m_grid.width, qRound(count)), token); });

    QVBoxLayout* column = newColumn(this);
    QHBoxLayout* size = newRow();
    QHBoxLayout* commands = newRow();
    column->addWidget(m_cells, 0, Qt::AlignHCenter);
    column->addLayout(size);
    column->addLayout(commands);
    size->addWidget(m_columns, 1);
    size->addWidget(m_rows, 1);
    const auto addCommand = [&](const char* suffix, const QString& text, auto change) {
        QToolButton* button = newButton();
        describe(button, name + suffix, tr("%1: %2").arg(label, text));
        button->setText(text);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        commands->addWidget(button, 1);
        connect(button, &QToolButton::clicked, this, [this, change] { edit(change(m_grid)); });
    };
    addCommand("-invert", tr("Invert"), inverted);
    addCommand("-clear", tr("Clear"),
               [](const BitGrid& grid) { return BitGrid{grid.width, std::vector(grid.rows.size(), 0U)}; });
    setGrid(m_grid);
}

void BitGridEditor::setGrid(const BitGrid& grid) {
    m_grid = grid;
    m_columns->setValue(grid.width);
    m_rows->setValue(grid.height());
    m_cells->update();
}

void BitGridEditor::edit(const BitGrid& grid, MergeToken token) {
    const bool differs = grid != m_grid;
    setGrid(grid);
    if (differs)
        emit edited(grid, token);
}

} // namespace burin
