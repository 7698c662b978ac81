#include "document/node.h"
#include "support/suite.h"

#include <random>

using namespace burin;

namespace {

class TestSpans : public QObject {
    Q_OBJECT
private slots:
    void editsAgreeWithASizeForEachCharacter() {
        std::mt19937 random(1);
        const auto upTo = [&](qsizetype most) { return static_cast<qsizetype>(random() % (most + 1)); };
        Node node{Text{}, Style{.opacity = 0.5}};
        QList<double> sizes;
        for (int round = 0; round < 2000; ++round) {
            const qsizetype begin = upTo(sizes.size());
            const qsizetype count = upTo(std::min<qsizetype>(sizes.size() - begin, 4));
            const auto size = static_cast<double>(1 + upTo(2));
            const bool restyles = upTo(1) == 0;
            const qsizetype added = restyles ? count : upTo(3);
            sizes.remove(begin, count);
            sizes.insert(begin, added, size);
            if (restyles)
                restyleCharacters(node, begin, begin + count, [&](Style& style) { style.font.size = size; });
            else
                replaceCharacters(node, begin, begin + count, QString(added, u'x'), Style{.font = {.size = size}});

            QCOMPARE(node.as<Text>()->characters.size(), sizes.size());
            std::size_t needed = 0;
            for (qsizetype i = 0; i < sizes.size(); ++i) {
                QCOMPARE(*styleAt(node, i), (Style{.opacity = 0.5, .font = {.size = sizes[i]}}));
                needed += sizes[i] != sizes[0] && sizes[i] != sizes[i - 1];
            }
            QCOMPARE(node.as<Text>()->spans.size(), needed);
        }
    }
};

const test::Suite<TestSpans> suite;

} // namespace

#include "test_spans.moc"
