#include "document/edit.h"
#include "editor/copying.h"
#include "support/suite.h"

using namespace burin;

namespace {

Node holding(const std::vector<NodePtr>& nodes) { return {.content = Group{Children(nodes)}}; }

Document drawingOf(const NodePtr& object) { return {.layers = Children(std::array{share(holding({object}))})}; }

Style arrowed(double width, Arrowhead arrow) {
    Style style;
    style.stroke.width = width;
    style.stroke.endArrow = arrow;
    return style;
}

class TestCopying : public QObject {
    Q_OBJECT
private slots:
    void aPastedStyleNeverLeavesADimensionWithoutArrowheads() {
        const Arrowhead own{.shape = ArrowShape::Triangle};
        const Arrowhead other{.shape = ArrowShape::Bar};
        const Line line{{0, 0}, {9, 9}};
        for (const Arrowhead& pasted : {Arrowhead{}, other}) {
            const NodePtr dimension = share({.content = Dimension{}, .style = arrowed(1, own)});
            const NodePtr arrow = share({.content = line, .style = arrowed(1, own)});
            const NodePtr group = share(holding({dimension, arrow}));
            Editor editor(drawingOf(group));
            editor.select({group->id});
            pasteStyle(editor, drawingOf(share({.content = line, .style = arrowed(5, pasted)})));
            QVERIFY(*find(editor.document(), arrow->id)->style == arrowed(5, pasted));
            QVERIFY(*find(editor.document(), dimension->id)->style == arrowed(5, pasted == other ? other : own));
        }
    }
};

const test::Suite<TestCopying> suite;

} // namespace

#include "test_copying.moc"
