#include "document/wording.h"
#include "editor/styling/tile_patterns.h"
#include "editor/styling/vector_tiles.h"
#include "ui/controls/bit_grid_editor.h"
#include "ui/controls/drop_list.h"
#include "ui/controls/swatch.h"
#include "ui/conversions.h"
#include "ui/paints/paint_pane.h"

#include <QCoreApplication>

namespace burin {
namespace {

Tiling* tilingOf(Paint& paint) {
    Tiling* ofBitmap = partOf<BitmapTile, &BitmapTile::tiling>(paint);
    return ofBitmap ? ofBitmap : partOf<VectorTile, &VectorTile::tiling>(paint);
}

constexpr auto kGrid = partOf<BitmapTile, &BitmapTile::grid>;

class TilePane : public PaintPane {
    Q_DECLARE_TR_FUNCTIONS(TilePane)
public:
    explicit TilePane(const PaintTarget& paintTarget) : PaintPane(paintTarget) {
        Swatch* preview = newPreview(tr("Patterns"));
        auto* pattern = new DropButton;
        target().describe(pattern, "pattern", tr("Patterns"));
        auto* edit = new DropButton;
        target().describe(edit, "edit", tr("Edit the pattern's cells"));
        edit->setText(tr("Edit cells"));
        connect(preview, &Swatch::clicked, this, [this, preview] { openGallery(preview); });
        connect(pattern, &DropButton::clicked, this, [this, pattern] { openGallery(pattern); });
        connect(edit, &DropButton::clicked, this, [this, edit] { openGrid(edit); });

        QVBoxLayout* column = newColumn(this, {}, kPaneSpacing);
        QHBoxLayout* top = newRow();
        QVBoxLayout* beside = newColumn(nullptr, {}, kPaneSpacing);
        auto* ofBitmap = new QWidget;
        QHBoxLayout* colors = newRow(ofBitmap, {}, 1);
        column->addLayout(top);
        top->addWidget(preview);
        top->addLayout(beside, 1);
        beside->addWidget(pattern);
        beside->addWidget(ofBitmap);
        colors->addWidget(newColor("color", tr("Colour of the cells"), partOf<BitmapTile, &BitmapTile::color>));
        colors->addWidget(newColor("background", tr("Background"), partOf<BitmapTile, &BitmapTile::background>));
        colors->addSpacing(kGap);
        colors->addWidget(edit, 1);
        column->addWidget(newTiling(tilingOf));
        onDisplay([this, pattern, ofBitmap] {
            pattern->setText(patternName());
            ofBitmap->setVisible(read<BitGrid>(kGrid).value != nullptr);
        });
    }

private:
    QString patternName() {
        const auto grid = read<BitGrid>(kGrid);
        const auto motif = read<Motif>(partOf<VectorTile, &VectorTile::motif>);
        if (grid.mixed || motif.mixed || (grid.value && motif.value))
            return tr("Mixed");
        if (!grid.value)
            return tr("Vector tile");
        const TilePattern* pattern = patternOf(*grid.value);
        return pattern ? translated(pattern->name.label) : tr("Your own");
    }

    void openGallery(QWidget* anchor) {
        PaintGallery* gallery = target().newGallery(anchor, 6);
        const auto tiles = offeredTiles(target().editor);
        if (!tiles.empty())
            gallery->addHeading(tr("From this drawing"));
        for (int number = 1; const VectorTile& tile : tiles) {
            auto entry = target().entry(QString("tile-%1").arg(number), tr("Vector tile %L1").arg(number), first(),
                                        adopting(tile));
            entry.choose = [this, tile, choose = entry.choose] {
                if (requireRoomFor(target().editor, tile))
                    choose();
            };
            gallery->add(entry);
            ++number;
        }
        gallery->addHeading(tr("Patterns"));
        for (const auto& [name, grid] : tilePatterns()) {
            auto tile = std::get<BitmapTile>(exampleOf(PaintKind::Tile));
            tile.grid = grid;
            gallery->add(target().entry("tile-" + toQt(name.key), translated(name.label), first(), adopting(tile)));
        }
        gallery->present();
    }

    void openGrid(QWidget* anchor) {
        auto* popup = new Popup(anchor);
        auto* cells = new BitGridEditor(target().name("grid"), tr("Pattern"));
        newColumn(popup, QMargins() + 10)->addWidget(cells);
        cells->setGrid(*read<BitGrid>(kGrid).value);
        connect(cells, &BitGridEditor::edited, this, [this, token = newMergeToken()](const BitGrid& grid) {
            target().commit(setting<BitGrid>(kGrid, grid), token);
        });
        popup->open();
    }
};

} // namespace

PaintPane* newTilePane(const PaintTarget& target) { return new TilePane(target); }

} // namespace burin
