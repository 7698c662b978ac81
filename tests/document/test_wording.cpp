#include "document/wording.h"
#include "support/suite.h"

using namespace burin;

namespace {

class TestWording : public QObject {
    Q_OBJECT
private slots:
    void argumentsStayText() {
        const Error error{Message(phrase("Test", "%2 of “%1” is 100%"), QString("a%2b"), 7), "plan.svg:14:3"};
        QCOMPARE(translated(error), QString("plan.svg:14:3: 7 of “a%2b” is 100%"));
    }
};

const test::Suite<TestWording> suite;

} // namespace

#include "test_wording.moc"
