#include "document/wording.h"

#include <QCoreApplication>

namespace burin {

QString translated(Phrase text) { return QCoreApplication::translate(text.context, text.source); }

QString translated(const Message& message) {
    // One pass, because QString::arg would go on to replace a %2 within the first argument.
    const QString pattern = translated(message.text);
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(message.arguments)) {
            text += pattern[i];
        } else {
            text += QString::fromStdString(message.arguments[number - 1]);
            ++i;
        }
    }
    return text;
}

QString translated(const Error& error) {
    const QString cause = translated(error.cause);
    return error.place.empty() ? cause : QString::fromStdString(error.place) + ": " + cause;
}

} // namespace burin
