#include "editor/styling/paint_handles.h"
#include "ui/controls/swatch.h"
#include "ui/paints/paint_pane.h"

#include <QCoreApplication>

namespace burin {
namespace {

class CornersPane : public PaintPane {
    Q_DECLARE_TR_FUNCTIONS(CornersPane)
public:
    explicit CornersPane(const PaintTarget& paintTarget)
        : PaintPane(paintTarget), m_turn(newPreview(tr("Move each colour on to the next corner"))),
          m_grid(new QGridLayout) {
        QHBoxLayout* row = newRow(this);
        row->addWidget(m_turn, 0, Qt::AlignTop);
        row->addLayout(m_grid);
        row->addStretch(1);
        m_grid->setSpacing(kPaneSpacing);
        m_grid->setAlignment(Qt::AlignTop);
        connect(m_turn, &Swatch::clicked, this, [this] {
            const auto turn = [](Colors& colors) { std::ranges::rotate(colors, colors.end() - 1); };
            target().commit(changing(turn), 0);
        });
        onDisplay([this] { refresh(); });
    }

private:
    using Colors = std::vector<Color>;

    /// Each corner first gets an entry of its own, so that the colours that repeat stay as they are.
    PaintChange changing(const std::function<void(Colors&)>& change) const {
        return [change, count = m_count](Paint& paint) {
            Colors* colors = partOf<VertexColors, &VertexColors::colors>(paint);
            if (!colors)
                return;
            for (std::size_t index = 0; colors->size() < count; ++index)
                colors->push_back((*colors)[index]);
            change(*colors);
        };
    }

    static Part<Color> cornerOf(std::size_t index) {
        return [index](Paint& paint) {
            Colors* colors = partOf<VertexColors, &VertexColors::colors>(paint);
            return colors ? &(*colors)[index % colors->size()] : nullptr;
        };
    }

    void addSwatch() {
        constexpr int kColumns = 7;
        const int index = static_cast<int>(m_swatches.size());
        Swatch* swatch = m_swatches.emplace_back(new Swatch(kFieldHeight));
        target().describe(swatch, QString("corner-%1").arg(index + 1), tr("Corner %L1").arg(index + 1));
        swatch->setText(QLocale().toString(index + 1));
        m_grid->addWidget(swatch, index / kColumns, index % kColumns);
        setTabOrder(index == 0 ? m_turn : m_swatches[index - 1], swatch);
        connect(swatch, &Swatch::clicked, this, [this, swatch, index] {
            pickColor(swatch, std::get<Color>(swatch->paint()), [this, index](Color color) {
                return changing([=](Colors& colors) { colors[index] = color; });
            });
        });
    }

    void refresh() {
        m_count = selectedCornerCount(target().editor, target().attribute);
        if (m_count == 0)
            m_count = std::min<std::size_t>(std::get<VertexColors>(first()).colors.size(), limits::kColoredCorners);
        while (m_swatches.size() < m_count)
            addSwatch();
        for (std::size_t index = 0; index < m_swatches.size(); ++index) {
            m_swatches[index]->setVisible(index < m_count);
            if (index < m_count) {
                const auto found = read(cornerOf(index));
                m_swatches[index]->setPaint(*found.value, found.mixed);
            }
        }
    }

    Swatch* m_turn;
    QGridLayout* m_grid;
    std::vector<Swatch*> m_swatches;
    std::size_t m_count = 0;
};

} // namespace

PaintPane* newCornersPane(const PaintTarget& target) { return new CornersPane(target); }

} // namespace burin
