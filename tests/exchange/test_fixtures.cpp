// The files in tests/fixtures were saved by released versions of the format. They are never written again.

#include "document/attributes.h"
#include "exchange/export.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "support/results.h"
#include "support/suite.h"

#include <QDirIterator>

#include <set>

using namespace burin;

namespace {

constexpr auto kFixtures = BURIN_SOURCE_DIR "/tests/fixtures";

QDir newestFixtures() { return QString("%1/version-%2").arg(kFixtures).arg(kFormatVersion); }

int largestDifference(const QImage& a, const QImage& b) {
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

struct Census {
    std::set<std::string_view> attributes;
    std::set<std::size_t> contents;
    std::set<std::size_t> paints;

    void add(const Style& style) {
        for (const Attribute& attribute : burin::attributes()) {
            if (attribute.get(style) != attribute.fileDefault())
                attributes.insert(attribute.key);
        }
        paints.insert(style.fill.paint.index());
    }

    void add(const Children& children) {
        for (const NodePtr& node : children.nodes()) {
            contents.insert(node->content.index());
            add(*node->style);
            add(node->children());
            if (const auto* text = node->as<Text>())
                std::ranges::for_each(text->spans, [this](const TextSpan& span) { add(*span.style); });
        }
    }
};

class TestFixtures : public QObject {
    Q_OBJECT
private slots:
    void eachOpensWholeAndLooksAsItDid_data() {
        QTest::addColumn<QString>("stem");
        for (QDirIterator files(kFixtures, {"*.burin"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString stem = files.next().section(u'.', 0, -2);
            QTest::newRow(qPrintable(stem.section(u'/', -2))) << stem;
        }
    }

    void eachOpensWholeAndLooksAsItDid() {
        QFETCH(QString, stem);
        const auto opened = openFile(stem + ".burin");
        QCOMPARE(test::errorOf(opened), "");
        QVERIFY(opened->warnings.empty());
        const QImage drawn =
            exportImage(opened->document).value().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const QImage expected = QImage(stem + ".png").convertToFormat(drawn.format());
        QCOMPARE(drawn.size(), expected.size());
        // The engine may come to flatten curves differently, which moves an edge a little.
        QCOMPARE_LE(largestDifference(drawn, expected), 32);

        const QByteArray saved = encodeDrawing(opened->document).value();
        const Document reopened = decodeDrawing(saved).value();
        QCOMPARE(encodeDrawing(reopened).value(), saved);
        QCOMPARE(exportImage(reopened).value().convertToFormat(drawn.format()), drawn);
    }

    void everyExampleIsOne() {
        const QStringList examples = QDir(BURIN_SOURCE_DIR "/resources/examples").entryList({"*.burin"});
        QVERIFY(!examples.isEmpty());
        for (const QString& example : examples)
            QVERIFY2(newestFixtures().exists(example), qPrintable(example));
    }

    void oneUsesEveryAttributeObjectAndPaint() {
        Census used;
        used.add(openFile(newestFixtures().filePath("everything.burin")).value().document.layers);
        for (const Attribute& attribute : attributes())
            QVERIFY2(used.attributes.contains(attribute.key), std::string(attribute.key).c_str());
        QCOMPARE(used.contents.size(), std::variant_size_v<Content>);
        QCOMPARE(used.paints.size(), std::variant_size_v<Paint>);
    }
};

const test::Suite<TestFixtures> suite;

} // namespace

#include "test_fixtures.moc"
