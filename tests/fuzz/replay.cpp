// Runs each target on the inputs that are kept for it: its seeds, and those that once broke it.

#include "fuzz/targets.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QDir>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    for (const auto& target : burin::fuzz::targets()) {
        const QFileInfoList inputs = QDir(QString(BURIN_FUZZ_INPUTS "/") + target.name).entryInfoList(QDir::Files);
        if (inputs.isEmpty())
            qFatal("There are no inputs for %s", target.name);
        for (const QFileInfo& input : inputs) {
            qInfo("%s", qUtf8Printable(input.filePath()));
            target.run(burin::test::contentsOf(input.filePath()));
        }
    }
}
