#include "exchange/open.h"
#include "storage/images.h"
#include "support/random.h"
#include "support/suite.h"
#include "viewers.h"

#include <QBuffer>
#include <QPainter>

using namespace burin;
using namespace burin::test;

namespace {

using Nodes = std::vector<NodePtr>;

constexpr Color kRose{204, 102, 102};
constexpr Color kYellow{255, 255, 0};
constexpr Color kNavy{20, 40, 160};
constexpr Color kCream{250, 240, 200};
constexpr BlendFactors kInverting{BlendFactor::OneMinusDestinationColor, BlendFactor::Zero};

NodePtr box(const Rect& rect, Paint paint, Style style = {}) {
    style.fill.paint = std::move(paint);
    return share({Rectangle{rect}, style});
}

NodePtr group(const Nodes& nodes, const Style& style = {}, const Transform& transform = {}) {
    return share({Group{Children(nodes)}, style, transform});
}

NodePtr word(const QString& characters, Style style = {}) {
    style.fill.paint = kBlack;
    style.font = {"DejaVu Sans", 14};
    return share({Text{characters, {30, 54}}, style});
}

Document pageOf(const Nodes& layers, Color paper = kCream, bool isLinear = false) {
    Document document = newDocument();
    document.page = {{kSide, kSide}, paper};
    document.layers = Children(layers);
    document.smoothing.isLinear = isLinear;
    return document;
}

NodePtr base() { return group({box({8, 8, 64, 64}, kRose), box({8, 66, 64, 88}, kNavy.faded(0.5))}); }

NodePtr over(const Style& style, Color color = kNavy) { return group({box({32, 32, 88, 80}, color)}, style); }

ImagePaint greenScreen() {
    QImage image(40, 40, QImage::Format_RGB32);
    for (int i = 0; i < 40 * 40; ++i)
        image.setPixel(i % 40, i / 40, i % 40 < 20 ? qRgb(0, 100 + i / 40 * 3, 0) : qRgb(200, 40, 40));
    QBuffer file;
    image.save(&file, "jpeg", 100);
    return {.file = decodeImage(file.data()).value(), .isSmooth = false, .key = ChromaKey{}};
}

QImage whitened(const Document& document) {
    QImage white(kSide, kSide, QImage::Format_RGB32);
    white.fill(Qt::white);
    QPainter(&white).drawImage(0, 0, exportImage(document).value());
    return white;
}

QImage seenIn(const Document& document, const QString& format) {
    const QByteArray bytes = bytesOf(document, format);
    return format == "svg" ? whitened(openSvg(bytes).value().document) : viewed(bytes);
}

/// Away from the edges, which each reader smooths in its own way.
int wrongPixels(const Document& document, const QString& format) {
    const QImage expected = whitened(document);
    const QImage seen = seenIn(document, format);
    int wrong = 0;
    for (int y = 1; y < kSide - 1; ++y) {
        for (int x = 1; x < kSide - 1; ++x) {
            bool isFlat = true;
            for (int i = 0; i < 9; ++i)
                isFlat &= differenceOf(expected.pixel(x, y), expected.pixel(x + i % 3 - 1, y + i / 3 - 1)) < 12;
            wrong += isFlat && differenceOf(expected.pixel(x, y), seen.pixel(x, y)) > 8;
        }
    }
    return wrong;
}

void addRow(const char* name, const Document& document, bool isAllVectors) {
    QTest::newRow(name) << document << isAllVectors;
}

class TestVectorCompositing : public QObject {
    Q_OBJECT
private slots:
    void looksAsThePng_data() {
        QTest::addColumn<Document>("document");
        QTest::addColumn<bool>("isAllVectors");
        const Style add{.blend = BlendMode::Add};
        const Style erase{.blend = BlendMode::Erase};
        const Style half{.opacity = 0.5};
        const Style invert{.blend = BlendMode::Factors, .factors = kInverting};
        const NodePtr top = group({box({40, 40, 56, 92}, kYellow)});
        addRow("add", pageOf({base(), over(add), top}), false);
        addRow("add, without paper", pageOf({base(), over(add, kNavy.faded(0.25)), top}, kTransparent), false);
        addRow("factors", pageOf({base(), over(invert), top}), false);
        addRow("factors, unseen source", pageOf({base(), over({0, BlendMode::Factors, kInverting})}), false);
        addRow("erase", pageOf({base(), over(erase), top}), true);
        addRow("erase, without paper", pageOf({base(), over(erase, kNavy.faded(0.5)), top}, kTransparent), true);
        addRow("erase, on clear paper", pageOf({base(), over(erase), top}, kNavy.faded(0.3)), false);
        addRow("erase over a blend", pageOf({over({.blend = BlendMode::Difference}), group({base()}, erase)}),
               true);
        addRow("erase by a text", pageOf({base(), group({word("Wax")}, erase)}), true);
        addRow("erase in a group", pageOf({base(), group({over({}), group({top}, erase)}, {.isolates = true})}),
               true);
        addRow("add in a turned group", pageOf({group({base(), over(add), top}, half, Transform::rotation({10}))}),
               false);
        addRow("add under a shadow", pageOf({group({base(), over(add)}, {.shadow = {kBlack, {4, 4}}})}), false);
        addRow("linear light", pageOf({base(), over(half), top}, kCream, true), false);
        addRow("linear light, without paper", pageOf({base(), over(half), top}, kTransparent, true), false);
        addRow("linear light, apart", pageOf({group({box({4, 4, 20, 20}, kRose)}), over(half)}, kTransparent, true),
               true);
        addRow("linear light, opaque", pageOf({over({}), top}, kCream, true), true);
        const NodePtr clipped =
            share({Group{Children(Nodes{over(half), top}), Clip{Path::rectangle({0, 0, 70, 70})}}});
        addRow("linear light, clipped", pageOf({base(), group({clipped})}, kCream, true), false);
        addRow("keyed image", pageOf({base(), group({box({8, 8, 88, 88}, greenScreen())})}), false);
    }

    void looksAsThePng() {
        QFETCH(const Document, document);
        for (const char* format : {"svg", "pdf", "eps"})
            QVERIFY2(wrongPixels(document, format) == 0, format);
        QTEST(!bytesOf(document, "svg").contains("<image"), "isAllVectors");
    }

    void theUsualFactorsStayVectors() {
        const Document document = pageOf({base(), over({.blend = BlendMode::Factors}, kYellow.faded(0.6))});
        // 0.6 × (1, 1, 0) + 0.4 × (0.8, 0.4, 0.4) = (0.92, 0.76, 0.16)
        for (const char* format : {"svg", "pdf", "eps"})
            QCOMPARE_LE(differenceOf(seenIn(document, format).pixel(48, 48), qRgb(235, 194, 41)), 1);
        QCOMPARE(imagesIn(bytesOf(document, "pdf")), 0);
        QVERIFY(!bytesOf(document, "svg").contains("mix-blend-mode"));
    }

    void onlyWhatIsChangedIsRasterized() {
        const NodePtr spot = group({box({40, 40, 48, 48}, kNavy)}, {.blend = BlendMode::Add});
        Document document = pageOf({base(), spot, group({word("Above")})});
        const QByteArray pdf = bytesOf(document, "pdf");
        // Its 8 px, and two cells of 4 px at most on each side, at 3 pixels to the px.
        const QStringList image =
            QString(outputOf("pdfimages -list FILE", pdf)).section('\n', 2).simplified().split(' ');
        QCOMPARE(imagesIn(pdf), 1);
        QCOMPARE_LE(image[3].toInt(), (8 + 16) * 3);
        QCOMPARE(outputOf("pdftotext FILE -", pdf).trimmed(), "Above");
        QCOMPARE_LE(differenceOf(viewed(pdf).pixel(44, 41), qRgb(204 + 20, 102 + 40, 255)), 1);

        for (const Antialiasing method : {Antialiasing::Lcd, Antialiasing::Gaussian}) {
            document.smoothing.method = method;
            QVERIFY(bytesOf(document, "pdf") == pdf);
        }
    }

    void aPatchHasNoSeamsWithin() {
        const NodePtr disc = share({Ellipse{{48, 48}, {40, 40}}, Style{.blend = BlendMode::Add, .fill = {kNavy}}});
        const QByteArray pdf = bytesOf(pageOf({base(), group({disc})}, kTransparent), "pdf");
        const QImage seen = QImage::fromData(outputOf("pdftocairo -png -singlefile -r 182.4 FILE -", pdf));
        for (int y = 24; y < 110; ++y)
            QCOMPARE_LE(differenceOf(seen.pixel(91, y), qRgb(204 + 20, 102 + 40, 255)), 2);
    }

    void linearLightKeepsItsGreyAndItsText() {
        const Document document = pageOf(
            {over({.opacity = 0.5}, kBlack), group({word("Lit", {.shadow = {kNavy, {2, 2}}})})}, kWhite, true);
        for (const char* format : {"svg", "pdf", "eps"})
            QCOMPARE_LE(differenceOf(seenIn(document, format).pixel(76, 70), qRgb(0xbc, 0xbc, 0xbc)), 1);
        QCOMPARE(outputOf("pdftotext FILE -", bytesOf(document, "pdf")).trimmed(), "Lit");
    }

    void anyMixtureSurvives() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const std::function<NodePtr(int)> any = [&](int depth) {
                using enum BlendMode;
                const std::array modes{Normal, Normal, Normal, Multiply, Add, Erase, Factors};
                const auto factor = [&] { return static_cast<BlendFactor>(random.below(10)); };
                const Style style{random.below(4) ? 1 : 0.6, modes[random.below(7)], {factor(), factor()}};
                if (depth == 0) {
                    const auto color = random.color(); // Compilers work out arguments in different orders.
                    return box(Rect::at(random.point({0, 0, 60, 60}), {40, 40}), color, style);
                }
                return group({any(depth - 1), any(0), any(0)}, style, Transform::translation({2, -1}));
            };
            const std::array papers{kCream, kTransparent, kNavy.faded(0.4)};
            const Document document = pageOf({base(), any(2), any(1)}, papers[seed % 3], seed % 2 == 1);
            QVERIFY2(wrongPixels(document, "svg") == 0, qPrintable(QString::number(seed)));
        }
    }

    void countlessErasersNestOnlySoDeep() {
        Nodes objects;
        for (int i = 0; i < 300; ++i) {
            objects.push_back(box(Rect::at({i % 20 * 4.0, i % 7 * 10.0}, {16, 16}), kRose));
            objects.push_back(
                box(Rect::at({i % 20 * 4.0, i % 7 * 10.0}, {8, 8}), kRose, {.blend = BlendMode::Erase}));
        }
        const Document document = pageOf({group(objects)}, kTransparent);
        QCOMPARE_LE(bytesOf(document, "svg").count("<mask"), 33);
        QCOMPARE(wrongPixels(document, "svg"), 0);
    }

    void textStaysInFrontOfCountlessPatches() {
        Nodes objects;
        for (int i = 0; i < 250; ++i) {
            objects.push_back(box({32, 44, 40, 52}, Color{1, 1, 1}, {.blend = BlendMode::Add}));
            objects.push_back(box({32, 44, 34, 46}, kRose));
        }
        const QByteArray svg = bytesOf(pageOf({base(), group(objects), group({word("Top")})}), "svg");
        QCOMPARE_LT(svg.lastIndexOf("<use"), svg.indexOf("aria-label"));
    }

    void svgHasOnlyTheModesOfCss() {
        const auto modeOf = [](const QByteArray& name) {
            const auto opened =
                openSvg("<svg><rect width='9' height='9' style='mix-blend-mode:" + name + "'/></svg>");
            return opened->document.layers[0]->children()[0]->style->blend;
        };
        QCOMPARE(modeOf("plus-lighter"), BlendMode::Add);
        QCOMPARE(modeOf("luminosity"), BlendMode::Luminosity);
        for (const char* name : {"add", "erase", "factors"})
            QCOMPARE(modeOf(name), BlendMode::Normal);
    }
};

const Suite<TestVectorCompositing> suite;

} // namespace

#include "test_vector_compositing.moc"
