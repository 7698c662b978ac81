#include "document/edit.h"
#include "exchange/open.h"
#include "exchange/svg_out/svg_writer.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

Document holding(std::vector<NodePtr> nodes) {
    Document empty = newDocument();
    empty.page = {{100, 100}, kTransparent};
    return inserted(empty, empty.layers[0]->id, nodes);
}

QByteArray svgOf(const Document& document, SvgText text = SvgText::Outlines) {
    return writeSvg({scene::build(document), document.page.rect(), document.page.color}, text).value();
}

/// The share of the pixels that differ by more than the placing of small glyphs and the tiles of patterns explain.
double changedByTrip(const Document& document, SvgText text = SvgText::Outlines) {
    const auto pictureOf = [](const Document& drawing) {
        return render(*scene::build(drawing), {.paper = drawing.page.color},
                      QSizeF(drawing.page.size.x, drawing.page.size.y).toSize())
            .value();
    };
    const QImage before = pictureOf(document);
    const QImage after = pictureOf(openSvg(svgOf(document, text)).value().document);
    double changed = 0;
    for (qsizetype i = 0; i < before.sizeInBytes(); ++i)
        changed += std::abs(before.constBits()[i] - after.constBits()[i]) > 40;
    return changed / static_cast<double>(before.sizeInBytes());
}

class TestSvgWriter : public QObject {
    Q_OBJECT
private slots:
    void shapesAndStrokesStayThemselves() {
        const Style style{.opacity = 0.5,
                          .stroke = {{.width = 2, .cap = Cap::Round, .dash = {{4, 2}}}, kBlack},
                          .fill = {Color{255, 0, 0}}};
        const QByteArray svg = svgOf(holding({
            share({Ellipse{{10, 20}, {5, 5}}, style, Transform::translation({1, 2}), "hub"}),
            share({Arc{{50, 50}, {30, 30}, {0}, {90}}, Style{.stroke = {{}, kBlack}}}),
        }));
        QCOMPARE(svg.mid(svg.indexOf('\n') + 1),
                 R"svg( <g id="Layer_1" inkscape:label="Layer 1" inkscape:groupmode="layer">
  <circle id="hub" cx="10" cy="20" r="5" fill="#ff0000" stroke="#000000" stroke-width="2" stroke-linecap="round" stroke-dasharray="4 2" opacity="0.5" transform="translate(1 2)"/>
  <path d="M80 50A30 30 0 0 1 50 80" fill="none" stroke="#000000"/>
 </g>
</svg>
)svg");
    }

    void theSpecimenSheetLooksTheSame() {
        const Document sheet = openFile(BURIN_SOURCE_DIR "/resources/examples/attributes.burin").value().document;
        QCOMPARE_LT(changedByTrip(sheet), 0.001);
        QCOMPARE_LT(changedByTrip(sheet, SvgText::Live), 0.002);
    }

    void effectsClipsAndMasksLookTheSame() {
        test::Random random(1);
        constexpr Rect kArea{0, 0, 100, 100};
        const auto maybe = [&]<class T>(const T& value) { return random.below(2) ? value : T{}; };
        const auto styled = [&](Content content) {
            const Style style{.opacity = random.below(2) ? 0.7 : 1,
                              .blend = maybe(static_cast<BlendMode>(random.below(16))),
                              .blur = maybe(Blur{{2, 1}, true}),
                              .shadow = maybe(Shadow{random.color(), {9, 5}}),
                              .stroke = {{4}, random.color(), random.below(2) == 0},
                              .fill = {Gradient{.isRadial = true, .aspect = 0.5, .focus = {0.2, 0.3}}}};
            return share({std::move(content), style, Transform::rotation({random.number(0, 90)}).about({50, 50})});
        };
        for (int round = 0; round < 30; ++round) {
            const Group group{
                Children(std::array{styled(random.path(3, kArea)), styled(random.path(3, kArea))}),
                maybe(std::optional(Clip{random.path(5, kArea), FillRule::EvenOdd, random.below(2) == 0})),
                maybe(std::optional(Motif{styled(random.path(5, kArea))})), maybe(MaskMode::Alpha)};
            QCOMPARE_LT(changedByTrip(holding({styled(random.path(4, kArea)), styled(group)})), 0.003);
        }
    }

    void aShadowComesBackLive() {
        const Style style{.shadow = {{255, 0, 0, 102}}, .fill = {kBlack}};
        const Document back =
            openSvg(svgOf(holding({share({Rectangle{{10, 10, 50, 50}}, style})}))).value().document;
        QVERIFY(back.layers[0]->children()[0]->style->shadow == style.shadow);
    }

    void aFontComesBackFromLiveText() {
        const Font font{.family = "DejaVu Sans", .wordSpacing = 3, .isKerned = false, .hasSmallCaps = true};
        const Document document = holding({share({Text{"a b", {5, 50}}, Style{.fill = {kBlack}, .font = font}})});
        const Document back = openSvg(svgOf(document, SvgText::Live)).value().document;
        QCOMPARE(back.layers[0]->children()[0]->style->font, font);
    }

    void namesAndTextStayText() {
        const QString awkward = R"(a<b & "c" 'd' ]]> 面)";
        Document document = holding({share({Text{awkward, {5, 50}}, Style{.fill = {kBlack}}, {}, awkward})});
        document = changed(document, {document.layers[0]->id}, [&](Node& layer) { layer.name = awkward; });
        const Document back = openSvg(svgOf(document, SvgText::Live)).value().document;
        QCOMPARE(back.layers[0]->name, awkward);
        QCOMPARE(back.layers[0]->children().size(), 1u);
        QCOMPARE(back.layers[0]->children()[0]->name, awkward);
        QCOMPARE(std::get<Text>(back.layers[0]->children()[0]->content).characters, awkward);
    }
};

const test::Suite<TestSvgWriter> suite;

} // namespace

#include "test_svg_writer.moc"
