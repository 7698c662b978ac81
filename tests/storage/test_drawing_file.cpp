#include "base/limits.h"
#include "base/match.h"
#include "document/attributes.h"
#include "document/ranges.h"
#include "storage/drawing_file.h"
#include "storage/images.h"
#include "support/files.h"
#include "support/results.h"
#include "support/suite.h"

#include <QBuffer>
#include <QImageWriter>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

#include <bit>
#include <random>

using namespace burin;
using test::errorOf;

namespace {

Document holding(Node node) {
    const Node layer{.content = Group{Children(std::array{share(std::move(node))})}};
    return {.layers = Children(std::array{share(layer)})};
}

QByteArray fileHolding(const QByteArray& node) {
    return R"({"burin": 1, "page": {"size": [10, 10], "color": "#ffffff"}, "antialiasing": "exact",)"
           "\n"
           R"("layers": [{"type": "group", "children": [)" +
           node + "]}]}";
}

QByteArray fileOf(const QImage& image, const char* format, QImageIOHandler::Transformations orientation = {}) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(100);
    writer.setTransformation(orientation);
    writer.write(image);
    return buffer.data();
}

Shared<ImageFile> imageOf(Color color) {
    QImage image(2, 1, QImage::Format_ARGB32);
    image.fill(color.argb());
    return decodeImage(fileOf(image, "png")).value();
}

Node tiledWith(const Node& motif) { return {Rectangle{}, Style{.fill = {VectorTile{{share(motif)}}}}}; }

/// Equal but for their ids.
bool alike(const Children& a, const Children& b) {
    return std::ranges::equal(a.nodes(), b.nodes(), [](const NodePtr& first, const NodePtr& second) {
        Node renamed = *first;
        renamed.id = second->id;
        if (first->as<Group>() && second->as<Group>())
            renamed.content = second->content;
        return renamed == *second && alike(first->children(), second->children());
    });
}

bool reopensAlike(const Document& document) {
    const auto bytes = encodeDrawing(document);
    const auto reopened = bytes.and_then([](const QByteArray& saved) { return decodeDrawing(saved); });
    return reopened && reopened->page == document.page && reopened->smoothing == document.smoothing &&
           reopened->units == document.units && reopened->grid == document.grid &&
           reopened->guides == document.guides && alike(reopened->layers, document.layers) &&
           encodeDrawing(*reopened).value() == *bytes;
}

class Generator {
public:
    explicit Generator(unsigned seed) : m_random(seed) {}

    AttributeValue value(const Attribute& attribute) {
        using Value = AttributeValue;
        return match(
            attribute.fileDefault(), [&](double) -> Value { return between(attribute.minimum, attribute.maximum); },
            [&](int) -> Value { return below(attribute.choices.size()); },
            [&](const QString&) -> Value { return text(); },
            [&](const Blur&) -> Value { return Blur{{within(ranges::kLength), 0}, below(2) == 0}; },
            [&](const Shadow&) -> Value {
                return Shadow{color(), {within(ranges::kOffset), 1}, {0, within(ranges::kLength)}};
            },
            [&](bool) -> Value { return below(2) == 0; }, [&](const Paint&) -> Value { return paint(); },
            [&](const Shared<Pen>&) -> Value {
                return Pen{choice<PenShape>(),
                           within(ranges::kAspect),
                           angle(),
                           {{0.5, within(ranges::kPenCorner)}},
                           grid()};
            },
            [&](const Arrowhead&) -> Value {
                return Arrowhead{choice<ArrowShape>(), within(ranges::kSize), below(2) == 0};
            },
            [&](const Dash&) -> Value {
                return Dash{std::vector(below(4), std::abs(number())), number(), below(2) == 0};
            });
    }

    Document document() {
        const std::array layers{share(node(Group{children(2)})), share(node(Group{children(2)}))};
        return {{{between(1, 1e6), between(1, 1e6)}, color()},
                {choice<Antialiasing>(), 2 + static_cast<qsizetype>(below(7)), below(2) == 0},
                {choice<Unit>(), between(0.01, 100)},
                {between(0.01, 100), 1 + static_cast<qsizetype>(below(100))},
                std::vector(below(3), Guide{point(), {number()}}),
                {},
                {},
                {between(0.01, 600), between(1, 100)},
                Children(layers)};
    }

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_random); }
    Color color() { return Color::fromArgb(static_cast<std::uint32_t>(m_random()) | (below(2) ? 0xff000000 : 0)); }
    Point point() { return {number(), number()}; }
    Vec2 radii() { return {std::abs(number()), std::abs(number())}; }

    double within(Range range) { return between(range.minimum, range.maximum); }
    Angle angle() { return {within(ranges::kTurn)}; }
    Tiling tiling() { return {within(ranges::kScale), angle(), point()}; }

    template <class T>
    T choice() {
        return static_cast<T>(below(choicesOf(T{}).size()));
    }

    BitGrid grid() {
        BitGrid grid{1 + below(32), std::vector<std::uint32_t>(1 + below(32))};
        std::ranges::generate(grid.rows,
                              [&] { return static_cast<std::uint32_t>(m_random() >> (64 - grid.width)); });
        return grid;
    }

    Paint paint() {
        switch (below(8)) {
        case 0: return NoPaint{};
        case 1:
            return Hatch{angle(), within(ranges::kSize), within(ranges::kLength), color(), color(), below(2) == 0};
        case 2: return BitmapTile{grid(), color(), color(), tiling()};
        case 3:
            return Gradient{below(2) == 0,     point(),
                            point(),           {{between(0, 0.5), color()}, {between(0.5, 1), color()}},
                            choice<Spread>(),  radii().x,
                            point() - Point{}, radii().x};
        case 4: return VertexColors{std::vector(1 + below(3), color())};
        case 5: return ImagePaint{imageOf(color()), choice<ImagePaint::Fit>(), below(2) == 0, tiling()};
        default: return color();
        }
    }

    /// Any finite number at all, or one that a user might type.
    double number() {
        const auto any = std::bit_cast<double>(m_random());
        if (below(3) == 0 && std::isfinite(any))
            return any;
        return below(2) ? between(-1e19, 1e19) : below(200) / 10.0 - 10;
    }

    QString text() {
        const QString alphabet = QString("\"\\/\n\r\t\x7f[{,é面😀\uFEFF\u2028a") + QChar(0) + QChar(0xd800);
        QString result;
        for (int count = below(6); count > 0; --count)
            result += alphabet[below(alphabet.size())];
        return result;
    }

    Path path() {
        Path path;
        for (int count = below(8); count > 0; --count) {
            switch (below(6)) {
            case 0: path.moveTo(point()); break;
            case 1: path.lineTo(point()); break;
            case 2: path.quadTo(point(), point()); break;
            case 3: path.conicTo(point(), point(), between(0.001, 1)); break;
            case 4: path.cubicTo(point(), point(), point()); break;
            default: path.close();
            }
        }
        return path;
    }

    Content content(int depth) {
        switch (below(depth > 0 ? 11 : 10)) {
        case 0: return Line{point(), point()};
        case 1: return Arc{point(), radii(), {number()}, {between(-360, 360)}, {number()}, choice<ArcClosure>()};
        case 2: return Polygon{std::vector(below(4), point()), below(2) == 0};
        case 3: return Rectangle{Rect::spanning(point(), point()), radii()};
        case 4: return Ellipse{point(), radii()};
        case 5: return Shared<Path>(path());
        case 6:
            return Text{text() + "abc", point(), std::vector(below(2), TextSpan{1, 3, style()}), path(), text()};
        case 7:
            return Star{point(), between(0, 99), 3 + static_cast<qsizetype>(below(9)), {number()}, between(0, 1)};
        case 8: return Mark{point(), choice<MarkShape>(), between(1, 99)};
        case 9:
            return Dimension{choice<DimensionKind>(),          point(), point(), point(), point(),
                             static_cast<qsizetype>(below(7)), text()};
        default: return Group{children(depth - 1)};
        }
    }

    Style style() {
        Style style;
        for (const Attribute& attribute : attributes()) {
            if (below(3) == 0)
                attribute.set(style, value(attribute));
        }
        return style;
    }

    Node node(Content content) {
        const Transform transform{number(), number(), number(), number(), number(), number()};
        return {std::move(content), style(),      below(2) ? transform : Transform{}, text(),
                below(2) == 0,      below(2) == 0};
    }

    Children children(int depth) {
        std::vector<NodePtr> nodes(below(6));
        std::ranges::generate(nodes, [&] { return share(node(content(depth))); });
        return Children(nodes);
    }

    std::mt19937_64 m_random;
};

class TestDrawingFile : public QObject {
    Q_OBJECT
private slots:
    void writesOneObjectALineWithoutDefaults() {
        const Style style{.stroke = {{.width = 0.1}, Color{255, 0, 16, 128}}};
        QCOMPARE(
            encodeDrawing(holding({.content = Line{{-0.0, 1.5}, {3, 4}}, .style = style})).value(),
            R"({"burin": 1, "page": {"size": [960, 640], "color": "#ffffff"}, "antialiasing": "exact", "layers": [
 {"type": "group", "children": [
  {"type": "line", "style": {"stroke": "#ff001080", "stroke-width": 0.1}, "from": [0, 1.5], "to": [3, 4]}
 ]}
]}
)");
    }

    void everyAttributeSurvives() {
        Generator generator(1);
        for (const Attribute& attribute : attributes()) {
            Style style;
            while (style == Style{})
                attribute.set(style, generator.value(attribute));
            QVERIFY2(reopensAlike(holding({.content = Text{}, .style = style})),
                     std::string(attribute.key).c_str());
        }
    }

    void randomDocumentsSurvive() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Document document = Generator(seed).document();
            QVERIFY2(reopensAlike(document), encodeDrawing(document).value_or("not saved").constData());
        }
    }

    void refusesSpansThatDoNotFit() {
        const auto opens = [](const QByteArray& ends) {
            QByteArrayList spans;
            for (const QByteArray& pair : ends.split(' '))
                spans += R"({"style": {}, "begin": )" + QByteArray(pair).replace(":", R"(, "end": )") + '}';
            return decodeDrawing(fileHolding(R"({"type": "text", "origin": [0, 0], "text": "abc", "spans": [)" +
                                             spans.join(',') + "]}"))
                .has_value();
        };
        QVERIFY(opens("0:1 1:3"));
        for (const char* ends : {"0:4", "1:1", "-1:1", "0:1.5", "0:2 1:3", "2:3 0:1", "0:1e300"})
            QVERIFY2(!opens(ends), ends);
    }

    void equalStylesAreShared() {
        const QByteArray red = R"({"type": "line", "from": [0, 0], "to": [1, 1], "style": {"stroke": "#ff0000"}})";
        const QByteArray blue = QByteArray(red).replace("ff0000", "0000FF");
        const Document document = decodeDrawing(fileHolding(red + ',' + blue + ',' + red)).value();
        const Children& lines = document.layers[0]->children();
        QCOMPARE(lines[0]->style.get(), lines[2]->style.get());
        QVERIFY(lines[1]->style->stroke.paint == Paint(Color{0, 0, 255}));
    }

    void imagesAndMotifsAreKeptOnce() {
        const Node photo{Rectangle{},
                         Style{.stroke = {{}, ImagePaint{imageOf(kWhite)}}, .fill = {ImagePaint{imageOf(kWhite)}}}};
        const Node tiled = tiledWith(tiledWith(photo));
        const QByteArray bytes =
            encodeDrawing(holding({Group{Children(std::array{share(tiled), share(photo), share(tiled)})}})).value();
        const QJsonObject json = QJsonDocument::fromJson(bytes).object();
        QCOMPARE(json["images"].toArray().size(), 1);
        QCOMPARE(json["motifs"].toArray().size(), 2);

        const Document reopened = decodeDrawing(bytes).value();
        QCOMPARE(encodeDrawing(reopened).value(), bytes);
        const auto motifOf = [](const NodePtr& node) {
            return std::get<VectorTile>(node->style->fill.paint).motif.group;
        };
        const NodePtr innermost = motifOf(motifOf(reopened.layers[0]->children()[0]->children()[2]));
        QCOMPARE(std::get<ImagePaint>(innermost->style->fill.paint).file->pixels->at(1, 0), 0xffffffff);
    }

    void motifsCountTowardsTheNesting() {
        Node node;
        for (int groups = 2; groups < limits::kNesting; ++groups)
            node = {.content = Group{Children(std::array{share(tiledWith(node))})}};
        QVERIFY(decodeDrawing(encodeDrawing(holding(node)).value()).has_value());
        QVERIFY(!encodeDrawing(holding({.content = Group{Children(std::array{share(tiledWith(node))})}})));
    }

    void imagesOfEveryFormatOpenUpright() {
        QImage image(32, 16, QImage::Format_RGB32);
        image.fill(Qt::black);
        for (int i = 0; i < 16 * 16; ++i)
            image.setPixel(i % 16, i / 16, 0xffffffff);
        for (const char* format : {"png", "jpeg", "bmp", "webp", "tiff"}) {
            const auto file = decodeImage(fileOf(image, format, QImageIOHandler::TransformationRotate90));
            QVERIFY2(file.has_value(), format);
            const Pixmap& pixels = *(*file)->pixels;
            QCOMPARE(QSize(pixels.width, pixels.height), QSize(16, 32));
            QVERIFY(qGray(pixels.at(8, 8)) > 250 && qGray(pixels.at(8, 24)) < 5);
        }
        const auto gif =
            QByteArray::fromHex("474946383961010001008000000000ffffffff2c00000000010001000002024401003b");
        QCOMPARE(decodeImage(gif).value()->pixels->at(0, 0), 0xff0000ff);
        QVERIFY(errorOf(decodeImage(fileOf(image, "xpm"))).startsWith("this is not a PNG"));
        QVERIFY(errorOf(decodeImage(fileOf(image, "png").left(60))).startsWith("the image is damaged"));
    }

    void nestingHasOneLimitForSavingAndOpening() {
        Node node;
        for (int groups = 2; groups < limits::kNesting; ++groups)
            node = {.content = Group{Children(std::array{share(node)})}};
        QVERIFY(reopensAlike(holding(node)));

        const QString refusal = "the nesting is deeper than the limit of 256 levels";
        QCOMPARE(errorOf(encodeDrawing(holding({.content = Group{Children(std::array{share(node)})}}))), refusal);
        const QByteArray open = R"({"type": "group", "children": [)";
        QCOMPARE(errorOf(decodeDrawing(fileHolding(open.repeated(256) + QByteArray("]}").repeated(256)))), refusal);
    }

    void whatCannotBeReopenedIsNotSaved() {
        const double nan = std::nan("");
        Path path;
        path.lineTo({Rect::kInfinity, 0});
        for (const Node& node : {Node{.content = Line{{nan, 0}, {}}}, Node{.content = Shared<Path>(path)},
                                 Node{.content = Rectangle{{1, 0, 0, 1}}}, Node{.content = Ellipse{{}, {-1, 1}}},
                                 Node{.style = Style{.opacity = 2}}, Node{.transform = Transform::scaling(nan)}})
            QVERIFY(errorOf(encodeDrawing(holding(node))).contains("out of range"));
        QVERIFY(errorOf(encodeDrawing({})).contains("at least one layer"));
    }

    void acceptsOtherEncodingsAndLineEnds() {
        const QByteArray clean = fileHolding(R"({"type": "group", "name": "café", "children": []})");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(clean));
        for (const QByteArray& bytes : {wide, QByteArray("\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"))})
            QCOMPARE(decodeDrawing(bytes).value().layers[0]->children()[0]->name, QString("café"));
    }

    void aFileCutShortAnywhereIsRefused() {
        const QByteArray whole = encodeDrawing(Generator(5).document()).value().trimmed();
        for (qsizetype size = 0; size < whole.size(); size += 1 + size / 200)
            QVERIFY2(errorOf(decodeDrawing(whole.first(size))).contains("not valid JSON"),
                     whole.first(size).constData());
    }

    void readsNumbersOfAnyLength() {
        const QByteArray line = R"({"type": "line", "from": [123456789012345680000, -0], )"
                                R"("to": [0.100000000000000005551115123125782, 1E+2]})";
        const Document document = decodeDrawing(fileHolding(line)).value();
        QVERIFY(*document.layers[0]->children()[0]->as<Line>() == (Line{{1.2345678901234568e20, 0}, {0.1, 100}}));
    }

    void refusesWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto file = [](const QByteArray& bytes, const QString& message) {
            QTest::newRow(qUtf8Printable(message)) << bytes << "a.burin" + message;
        };
        const auto node = [&](const QByteArray& members, const QString& message) {
            file(fileHolding('{' + members + '}'), ": $.layers[0].children[0]" + message);
        };
        const QByteArray line = R"("type": "line", "from": [0, 0], "to": [1, 1], )";
        file("{\"burin\": 1,\n \"é\": ?}", ":2:7: this is not valid JSON: illegal number");
        file("{\"burin\": 1,\n \"a\": \"\\\"\tb\"}", ":2:10: this is not valid JSON");
        file("{\"burin\": 1}\n{}", ":2:1: this is not valid JSON: garbage");
        file("{\"burin\": 1,\n\"a\" 1}", ":2:");
        file("{\"burin\": 1,\n\n\"a\": nil}", ":3:");
        file("{\"burin\": 1,\n\n\n\"a\": \"\xff\"}", ":4:");
        file("{\"burin\": 1,\n\n\n\n\"a\": 1e999}", ":5:");
        file("{\"burin\": -inf}", ":1:");
        file(QByteArray(100'000, '[') + QByteArray(100'000, ']'), ": the nesting is deeper than the limit");
        file("[1]", ": this is not a Burin drawing");
        file(R"({"burin": 2, "new": 0})",
             ": the file is of format version 2, and needs a newer Burin: this one reads up to version 1");
        file(R"({"burin": 1})", ": $: the key “page” is missing");
        file(fileHolding("").replace("exact", "fast"), ": $.antialiasing: “fast” is not one of: exact, area, "
                                                       "supersample, weighted, cone, gaussian, lcd, none");
        file(fileHolding("").replace("[10,", "[0,"), ": $.page.size[0]: expected a number of at least 0.001");
        file(fileHolding("").replace(R"({"type": "group", "children": []})", ""),
             ": $.layers: a drawing needs at least one layer, and every layer must be a group");
        node(R"("type": "line", "to": [1, 1])", ": the key “from” is missing");
        node(R"("type": "line", "from": [0], "to": [1, 1])", ".from: expected a list of 2 numbers");
        node(R"("type": "path", "data": "M0 0 L1")", ".data: the path data is wrong from character 6");
        node(R"("type": "rectangle", "box": [1, 1, 0, 0])",
             ".box: expected left, top, right and bottom, in that order");
        node(line + R"("radii": [1, 1])", ".radii: this key is not known");
        node(line + R"("\u0074o": [2, 2])", ".to: this key is given twice");
        node(line + R"("style": {"opacity": 1, "opacity": 1})", ".style.opacity: this key is given twice");
        node(line + R"("name": null)", ".name: expected a string");
        node(line + R"("visible": 0)", ".visible: expected true or false");
        node(line + R"("style": {"colour": 1})", ".style.colour: this key is not known");
        node(line + R"("style": {"opacity": 1.5})", ".style.opacity: expected a number of at most 1");
        node(line + R"("style": {"dash": {"lengths": ["1"]}})", ".style.dash.lengths[0]: expected a number");
        const auto fill = [&](const QByteArray& paint, const QString& message) {
            node(line + R"("style": {"fill": {"type": )" + paint + "}}", ".style.fill" + message);
        };
        fill(R"("hatch", "gap": 1e-9)", ".gap: expected a number of at least 0.01");
        fill(R"("gradient", "stops": [])", ": a gradient needs one or more stops");
        fill(R"("bitmap-tile", "bitmap": ["#.", "#"])",
             ".bitmap[1]: expected a row of # and . as long as the first");
        fill(R"("image", "image": 0)", ".image: expected the index of an earlier entry of “images”");
        node(line + R"("style": {"fill": "#12345g"})",
             ".style.fill: “#12345g” is not a colour of the form #rrggbb or #rrggbbaa");
    }

    void refusesWithPlaceAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString error = errorOf(decodeDrawing(bytes, "a.burin"));
        QVERIFY2(error.startsWith(message), qUtf8Printable(error));
    }

    void theManualsSampleIsAsBurinWritesIt() {
        const QByteArray manual = test::contentsOf(BURIN_SOURCE_DIR "/docs/format.md");
        const QByteArray sample = QString(manual).section("```json\n", 1, 1).section("```", 0, 0).toUtf8();
        const auto document = decodeDrawing(sample);
        QCOMPARE(errorOf(document), QString());
        QCOMPARE(encodeDrawing(*document).value(), sample);
        for (const Attribute& attribute : attributes())
            QVERIFY2(manual.contains("| `" + QByteArray(attribute.key.data(), attribute.key.size()) + "` |"),
                     std::string(attribute.key).c_str());
    }
};

const test::Suite<TestDrawingFile> suite;

} // namespace

#include "test_drawing_file.moc"
