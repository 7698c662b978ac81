#include "exchange/obj_folder.h"
#include "support/suite.h"

#include <QBuffer>
#include <QImage>

using namespace burin;
using namespace burin::test;

namespace {

constexpr auto kTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.25\nf 1/1 2/1 3/1\n";

QByteArray png() {
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(Qt::green);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

Opened openWith(const ObjFolder& folder, const QByteArray& statements) {
    folder.write("a.mtl", "newmtl Material #25\n" + statements);
    return folder.open(QByteArray("mtllib a.mtl\nusemtl Material #25\n") + kTriangle);
}

Model::Material materialFrom(const QByteArray& statements) {
    return modelOf(openWith(ObjFolder(), statements)).materials.at(0);
}

class TestObjMaterials : public QObject {
    Q_OBJECT
private slots:
    void colorsAreRead() {
        QVERIFY((materialFrom("Kd 1 0.2 0\r\nKs 0.4\r\nNs 250 # glossy") ==
                 Model::Material{Color{255, 51, 0}, {}, Color{102, 102, 102}, 250}));
        QVERIFY(materialFrom("Ka 1 1 1") == Model::Material{});
        QVERIFY((materialFrom("KD 2 -1 0,2\nNs 1e9") == Model::Material{Color{255, 0, 51}, {}, {}, 1000}));
        QVERIFY(materialFrom("Kd 0 0 0").color == kBlack);
        QVERIFY(materialFrom("Ks 1 1 1\nillum 1").highlight == kBlack);
        QVERIFY(materialFrom("Ks 1 1 1\nNs 0").highlight == kBlack);
    }

    void opacityIsRead() {
        QCOMPARE(materialFrom("d 0.2").color.value_or(kTransparent).alpha, 51);
        QCOMPARE(materialFrom("Tr 0.2").color.value_or(kTransparent).alpha, 204);
        QCOMPARE(materialFrom("d 0.2\nTr 0.2").color.value_or(kTransparent).alpha, 51);
        QCOMPARE(materialFrom("Kd 1 1 1\nTr 1").color.value_or(kTransparent).alpha, 255);
    }

    void facesKeepTheirOwnMaterials() {
        const ObjFolder folder;
        folder.write("my red.mtl", "\xef\xbb\xbfnewmtl red\nKd 1 0 0\nnewmtl unused\nmap_Kd gone.png");
        folder.write("blue.mtl", "newmtl blue\nKd 0 0 1");
        const Opened opened =
            folder.open(QByteArray(kTriangle) + "usemtl blue\nf 1 2 3\nusemtl red\nf 1 2 3\n"
                                                "usemtl blue # again\nf 1 2 3\nmtllib my red.mtl .\\BLUE.MTL\n");
        QCOMPARE(warningsOf(opened), "");
        const Model& model = modelOf(opened);
        const auto colorOf = [&](int face) { return model.materials.at(model.surface.faces[face].material).color; };
        QVERIFY(!colorOf(0));
        QVERIFY((colorOf(1) == Color{0, 0, 255}));
        QVERIFY((colorOf(2) == Color{255, 0, 0}));
        QVERIFY(colorOf(3) == colorOf(1));
    }

    void texturesAreFound_data() {
        QTest::addColumn<QByteArray>("statement");
        for (const char* statement :
             {"map_Kd Maps/Öl wood.png", "MAP_KD maps\\öL WOOD.PNG", "map_Kd \"Maps/Öl wood.png\"",
              "map_Kd C:\\Users\\Ann\\Maps\\Öl wood.png", "map_Kd /gone/Maps/Öl wood.png # oak",
              "map_Kd -blendu on -s 1 1 -mm 0 1 -o 0 -clamp off Maps/Öl wood.png", "map_Kd Maps/O\u0308l wood.png"})
            QTest::newRow(statement) << QByteArray(statement);
    }

    void texturesAreFound() {
        QFETCH(QByteArray, statement);
        const ObjFolder folder;
        folder.write("Maps/Öl wood.png", png());
        const Opened opened = openWith(folder, "Kd 0 0 0\n" + statement);
        QCOMPARE(warningsOf(opened), "");
        QCOMPARE(modelOf(opened).materials[0].texture.value_or(Shared<ImageFile>())->bytes, png());
        QVERIFY(!modelOf(opened).materials[0].color);
    }

    void aTextureIsScaledAndThenShifted() {
        const ObjFolder folder;
        folder.write("1.png", png());
        const Opened opened = openWith(folder, "map_Kd -o 1 0.125 0 -s 4 2 1.png");
        const Polyhedron& surface = modelOf(opened).surface;
        QVERIFY((surface.uvs.at(surface.corners[0].uv) == std::array{3.0f, 1 - 0.625f}));
    }

    void whatIsMissingIsNamed() {
        const ObjFolder folder;
        QCOMPARE(warningsOf(folder.open(QByteArray("mtllib my own.mtl\nusemtl a\n") + kTriangle)),
                 "the material file “my own.mtl” could not be read, so its colours and textures are missing");
        QCOMPARE(warningsOf(folder.open(QByteArray("usemtl oak\n") + kTriangle)),
                 "the material “oak” is not defined, so its faces are plain");
        QCOMPARE(warningsOf(openWith(folder, "Kd nan 0 0")),
                 "line 2 of “a.mtl” was not understood, and was ignored");

        const Opened opened = openWith(folder, "Kd 1 1 1\nmap_Kd oak.png");
        QCOMPARE(warningsOf(opened), "the texture “oak.png” was not found, and was left out");
        QVERIFY(modelOf(opened).materials[0].color == kWhite);
    }

    void nothingIsTakenFromOtherKindsOfFile() {
        const ObjFolder folder;
        folder.write("notes.txt", "Kd private\nmap_Kd private");
        folder.write("maps/a.png", png());
        const Opened opened = openWith(folder, "map_Kd notes.txt");
        QVERIFY(warningsOf(opened).startsWith("the texture “notes.txt” was left out: this is not a PNG"));
        QVERIFY(!modelOf(opened).materials[0].texture);
        QVERIFY(warningsOf(openWith(folder, "map_Kd maps")).contains("“maps” was not found"));
        QCOMPARE(warningsOf(folder.open(QByteArray("mtllib notes.txt\n") + kTriangle)), "");
    }
};

const test::Suite<TestObjMaterials> suite;

} // namespace

#include "test_obj_materials.moc"
