#include "exchange/open.h"
#include "exchange/svg_out/svg_writer.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "support/suite.h"

using namespace burin;

namespace {

Document opened(const QByteArray& svg) { return openSvg(svg).value().document; }

/// Whether it has ink, and covers each pixel wholly or not at all.
bool looksCrisp(const Document& document) {
    const QImage image = render(*scene::build(document), {}, {40, 40}).value();
    QSet<int> alphas;
    for (int i = 0; i < 40 * 40; ++i)
        alphas += qAlpha(image.pixel(i % 40, i / 40));
    return alphas == QSet{0, 255};
}

class TestSvgCrisp : public QObject {
    Q_OBJECT
private slots:
    void isReadAndWrittenBack_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isCrisp");
        const auto row = [](const char* content, bool isCrisp) {
            QTest::newRow(content) << QByteArray(content) << isCrisp;
        };
        row("<circle r='30'/>", false);
        row("<circle r='30' shape-rendering='crispEdges'/>", true);
        row("<g style='shape-rendering:optimizeSpeed'><circle r='30' stroke='red'/></g>", true);
        row("<g shape-rendering='crispEdges'><circle r='30' shape-rendering='geometricPrecision'/></g>", false);
        row("<circle r='30' text-rendering='optimizeSpeed'/>", false);
        row("<text y='20' shape-rendering='crispEdges'>Sag</text>", false);
        row("<text y='20' text-rendering='optimizeSpeed'>S<tspan fill='red'>ag</tspan></text>", true);
        row("<clipPath id='c' shape-rendering='crispEdges'><circle r='30'/></clipPath>"
            "<rect width='40' height='40' clip-path='url(#c)'/>",
            true);
        row("<clipPath id='c' shape-rendering='crispEdges'><circle r='30'/><circle cx='40' r='9'/></clipPath>"
            "<rect width='40' height='40' clip-path='url(#c)'/>",
            true);
    }
    void isReadAndWrittenBack() {
        QFETCH(QByteArray, content);
        QFETCH(bool, isCrisp);
        const Document document = opened("<svg width='40' height='40'>" + content + "</svg>");
        QCOMPARE(looksCrisp(document), isCrisp);
        for (const SvgText text : {SvgText::Outlines, SvgText::Live}) {
            VectorPage page{scene::build(document), document.page.rect()};
            QCOMPARE(looksCrisp(opened(writeSvg(page, text).value())), isCrisp);
            page.smoothing.method = Antialiasing::None;
            QVERIFY(looksCrisp(opened(writeSvg(page, text).value())));
        }
    }
};

const test::Suite<TestSvgCrisp> suite;

} // namespace

#include "test_svg_crisp.moc"
