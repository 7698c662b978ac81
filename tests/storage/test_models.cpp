#include "document/edit.h"
#include "document/palette_links.h"
#include "document/solid.h"
#include "storage/drawing_file.h"
#include "storage/images.h"
#include "support/random.h"
#include "support/results.h"
#include "support/suite.h"

#include <QBuffer>
#include <QImage>

using namespace burin;
using test::errorOf;

namespace {

constexpr std::uint32_t kNone = Polyhedron::kNone;
constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};

Document showing(const std::vector<Solid>& solids) {
    std::vector<NodePtr> nodes;
    nodes.reserve(solids.size());
    for (const Solid& solid : solids)
        nodes.push_back(share({.content = Rectangle{{0, 0, 10, 10}}, .solid = solid}));
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, nodes);
}

Solid solidOf(Model model) { return {.form = SolidForm::Model, .model = std::move(model)}; }

const Solid& solidIn(const Document& document, std::size_t index = 0) {
    return *document.layers[0]->children()[index]->solid.value_or(Shared<Solid>());
}

Shared<Model> modelIn(const Document& document, std::size_t index = 0) {
    return solidIn(document, index).model.value_or(Shared<Model>());
}

Model triangle() {
    Model model;
    model.surface.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    model.surface.corners = {{0}, {1}, {2}};
    model.surface.faces = {{3}};
    return model;
}

Shared<ImageFile> texture() {
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(Qt::green);
    QBuffer png;
    image.save(&png, "png");
    return decodeImage(png.data()).value();
}

Model randomModel(test::Random& random) {
    const auto number = [&] {
        return static_cast<float>(std::ldexp(random.number(-1, 1), random.below(160) - 135));
    };
    const auto among = [&](const auto& list) {
        return list.empty() ? kNone : static_cast<std::uint32_t>(random.below(static_cast<int>(list.size())));
    };
    Model model;
    Polyhedron& surface = model.surface;
    for (int i = random.below(20); i >= 0; --i)
        surface.positions.push_back({number(), number(), number()});
    for (int i = random.below(3); i > 0; --i)
        surface.uvs.push_back({number(), number()});
    for (int i = random.below(3); i > 0; --i)
        surface.normals.push_back({number(), number(), number()});
    for (int i = random.below(3); i > 0; --i)
        model.materials.push_back({random.color(), texture(), random.color(), random.number(1, 1000)});
    for (int face = random.below(4); face >= 0; --face) {
        for (int i = 3 + random.below(2); i > 0; --i)
            surface.corners.push_back(
                {among(surface.positions), random.below(4) ? among(surface.uvs) : kNone, among(surface.normals)});
        surface.faces.push_back({static_cast<std::uint32_t>(surface.corners.size()), among(model.materials)});
    }
    return model;
}

Result<Document> scripted(const QByteArray& surface, const QByteArray& solid = R"("form": "model", "model": 0)") {
    return decodeDrawing(R"({"burin": 1, "page": {"size": [10, 10], "color": "#ffffff"}, "antialiasing": "exact",)"
                         R"("models": [{"materials": [{}, {"color": "#ff0000"}], "surface": {)" +
                         surface +
                         R"(}}], "layers": [{"type": "group", "children": [)"
                         R"({"type": "rectangle", "box": [0, 0, 10, 10], "solid": {)" +
                         solid + "}}]}]}");
}

QByteArray square(const QByteArray& more) { return R"("positions": [0,0,0, 1,0,0, 1,1,0, 0,1,0], )" + more; }

class TestModels : public QObject {
    Q_OBJECT
private slots:
    void comeBackExactly() {
        test::Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Solid solid = solidOf(randomModel(random));
            const QByteArray bytes = encodeDrawing(showing({solid})).value();
            const auto reopened = decodeDrawing(bytes);
            QCOMPARE(errorOf(reopened), "");
            QVERIFY(solidIn(*reopened) == solid);
            QCOMPARE(encodeDrawing(*reopened).value(), bytes);
        }
    }

    void areKeptOnceEach() {
        const Solid first = solidOf(triangle());
        Model other = triangle();
        other.surface.positions[0][2] = 1;
        const QByteArray bytes =
            encodeDrawing(showing({first, solidOf(other), first, solidOf(triangle())})).value();
        QCOMPARE(bytes.count("positions"), 2);
        const Document reopened = decodeDrawing(bytes).value();
        QCOMPARE(modelIn(reopened, 2).get(), modelIn(reopened, 0).get());
        QCOMPARE(modelIn(reopened, 3).get(), modelIn(reopened, 0).get());
        QVERIFY(*modelIn(reopened, 1) == other);
    }

    void arePackedAsLittleEndianWords() {
        const QByteArray bytes = encodeDrawing(showing({solidOf(triangle())})).value();
        QVERIFY(bytes.contains(QByteArray::fromHex("00000000 01000000 02000000").toBase64()));
        QVERIFY(bytes.contains(
            QByteArray::fromHex("00000000 00000000 00000000 0000803f 00000000 00000000").toBase64()));
        QVERIFY(!bytes.contains("face-"));
        QVERIFY(!bytes.contains("corner-"));
    }

    void aScriptMayWritePlainLists() {
        const auto document =
            scripted(square(R"("uvs": [0,1, 1,1, 1,0, 0,0], "normals": [0,0,1],)"
                            R"("corners": [0,1,2,3, 2,1,0], "corner-normals": [0,0,0,0, -1,-1,-1],)"
                            R"("face-sizes": [4, 3], "face-materials": [1, 0])"));
        QCOMPARE(errorOf(document), "");
        const Polyhedron& surface = modelIn(*document)->surface;
        QVERIFY((surface.positions[2] == Float3{1, 1, 0}));
        QVERIFY((surface.corners[3] == Polyhedron::Corner{3, 3, 0}));
        QVERIFY((surface.corners[4] == Polyhedron::Corner{2, 2, kNone}));
        QVERIFY((surface.faces == std::vector<Polyhedron::Face>{{4, 1}, {7, 0}}));
    }

    void aWrongSurfaceIsRefused_data() {
        QTest::addColumn<QByteArray>("surface");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& surface, const QString& error) {
            QTest::newRow(surface.constData()) << surface << "$.models[0]" + error;
        };
        const QByteArray nan = QByteArray::fromHex("0000c07f 00000000 00000000").toBase64();
        row(square(R"("corners": [0,1,4])"), ": “corners”[2] is 4, but there are only 4");
        row(square(R"("corners": [0,1,-1])"), ": “corners”[2] is -1");
        row(square(R"("corners": [0,1,1.5])"), ".surface.corners[2]: expected an index");
        row(square(R"("corners": [0,1,2,3])"), ".surface: the faces have 3 corners in all, but there are 4");
        row(square(R"("corners": [])"), ": a model needs faces");
        row(square(R"("corners": [0,1,2,3], "face-sizes": [2,2])"), ": a model needs faces");
        row(square(R"("corners": [0,1,2], "face-sizes": [-1,4])"), ".surface: the faces have");
        row(square(R"("corners": [0,1,2], "face-materials": [2])"), ": “face-materials”[0] is 2");
        row(square(R"("corners": [0,1,2], "uvs": [0,0])"), ": “corner-uvs”[1] is 1");
        row(square(R"("corners": [0,1,2], "corner-normals": [0,0,0])"), ": “corner-normals”[0] is 0");
        row(square(R"("corners": [0,1,2], "corner-uvs": [0])"), ".surface.corner-uvs: expected a list of 3");
        row(square(R"("corners": "AAA=")"), ".surface.corners: expected 32-bit numbers");
        row(square(R"("corner": [])"), ".surface.corner: this key is not known");
        row(R"("corners": [0,0,0], "positions": [0,0])", ".surface.positions: expected a multiple of 3");
        row(R"("corners": [0,0,0], "positions": [0,0,1e300])", ".surface.positions[2]: a model's coordinates");
        row(QByteArray(R"("corners": [0,0,0], "positions": "NaN")").replace("NaN", nan), ": a model's coordinates");
    }

    void aWrongSurfaceIsRefused() {
        QFETCH(QByteArray, surface);
        QFETCH(QString, error);
        QCOMPARE(errorOf(scripted(surface)).left(error.size()), error);
    }

    void theFormAndTheModelGoTogether() {
        const QByteArray surface = square(R"("corners": [0,1,2])");
        QVERIFY(errorOf(scripted(surface, R"("form": "model")")).contains("solid: a solid has a “model” just"));
        QVERIFY(errorOf(scripted(surface, R"("form": "box", "model": 0)")).contains("has a “model” just"));
        QVERIFY(errorOf(scripted(surface, R"("form": "model", "model": 1)")).contains("entry of “models”"));
        QVERIFY(!encodeDrawing(showing({Solid{.form = SolidForm::Model}})));
    }

    void aWrongModelIsNeverSaved() {
        std::vector<Model> models(6, triangle());
        models[0].surface.positions[1][1] = std::numeric_limits<float>::quiet_NaN();
        models[1].surface.corners[2].position = 3;
        models[2].surface.faces[0].end = 4;
        models[3].materials.clear();
        models[4].materials[0].shininess = 0;
        models[5] = {};
        for (const Model& model : models)
            QVERIFY(errorOf(encodeDrawing(showing({solidOf(model)}))).contains("cannot be saved"));
    }

    void lightsAndMaterialsFollowThePalette() {
        const Palette palette{{kRed, "Accent"}};
        Model model = triangle();
        model.materials[0].color = model.materials[0].highlight = following(palette, 0);
        Solid solid = solidOf(model);
        solid.lights[0].color = following(palette, 0);
        Document document = showing({solid, solid, solidOf(triangle())});
        document.palette = palette;
        document = decodeDrawing(encodeDrawing(document).value()).value();

        const Palette edited{{kBlue, "Accent"}};
        const Document after = withEntries(document, edited);
        QVERIFY(solidIn(after).lights[0].color == following(edited, 0));
        QVERIFY(modelIn(after)->materials[0].color == following(edited, 0));
        QVERIFY(modelIn(after)->materials[0].highlight == following(edited, 0));
        QCOMPARE(modelIn(after, 1).get(), modelIn(after, 0).get());
        QCOMPARE(after.layers[0]->children()[2], document.layers[0]->children()[2]);

        QVERIFY(modelIn(withPalette(document, edited))->materials[0].color == kRed);
    }
};

const test::Suite<TestModels> suite;

} // namespace

#include "test_models.moc"
