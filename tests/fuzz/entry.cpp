// libFuzzer's way in: burin-fuzz --target=NAME [libFuzzer's arguments].

#include "fuzz/targets.h"

#include <QCoreApplication>

namespace {

const burin::fuzz::Target* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    QStringList options;
    for (const auto& target : burin::fuzz::targets()) {
        if (QCoreApplication::arguments().contains(options.emplace_back(QString("--target=") + target.name)))
            chosen = &target;
    }
    if (!chosen)
        qFatal("Give one of %s", qPrintable(options.join(u' ')));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->run(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
