// libFuzzer's way in: burin-fuzz --target=NAME [libFuzzer's arguments].

#include "fuzz/targets.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QRegularExpression>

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

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

/// Now and then makes one number of a text extreme, which changing bytes seldom does.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    static const QRegularExpression number(R"((?<![#\w])-?\d+(\.\d+)?(e-?\d+)?)");
    constexpr std::array kExponents{-320, -300, -160, -40, -17, -8, -3,  3,   5,  6,
                                    8,    9,    10,   16,  19,  39, 160, 300, 308};
    QRandomGenerator random(seed);
    const auto from = static_cast<qsizetype>(random.generate() % (size + 1));
    QString text = QString::fromLatin1(data, static_cast<qsizetype>(size));
    const QRegularExpressionMatch found = number.match(text, from);
    if (random.bounded(2) == 0 || !found.hasMatch())
        return LLVMFuzzerMutate(data, size, most);
    const QString extreme =
        QString(random.bounded(4) ? "1e%1" : "-1e%1").arg(kExponents.at(random.generate() % kExponents.size()));
    const QByteArray mutated = text.replace(found.capturedStart(), found.capturedLength(), extreme)
                                   .toLatin1()
                                   .left(static_cast<qsizetype>(most));
    std::ranges::copy(mutated, data);
    return mutated.size();
}
// NOLINTEND(readability-identifier-naming)
