#include "storage/gpl.h"

#include "base/limits.h"
#include "storage/refusal.h"

#include <QStringDecoder>
#include <QStringTokenizer>

namespace burin {
namespace {

constexpr QLatin1String kSignature("GIMP Palette");
constexpr qsizetype kLongestQuote = 40;

bool isKey(QStringView line, QStringView key) { return line.startsWith(key, Qt::CaseInsensitive); }

class Reader {
public:
    Palette read(QStringView text) && {
        bool isSigned = false;
        for (const QStringView whole : text.tokenize(u'\n')) {
            ++m_line;
            const QStringView line = whole.trimmed();
            if (line.isEmpty() || line.startsWith(u'#'))
                continue;
            if (isSigned)
                readLine(line);
            else if (!isKey(line, QString(kSignature)))
                refuse(phrase("File", "this is not a GIMP palette, which begins with “GIMP Palette”"));
            isSigned = true;
        }
        if (m_palette.empty())
            throw Refusal(phrase("File", "the palette has no colours"));
        return std::move(m_palette);
    }

private:
    [[noreturn]] void refuse(Message cause) const { throw Refusal(std::move(cause), ':' + std::to_string(m_line)); }

    void readLine(QStringView line) {
        constexpr QStringView kChannels = u"Channels:";
        if (isKey(line, kChannels)) {
            const QString channels = line.mid(kChannels.size()).trimmed().left(kLongestQuote).toString();
            m_hasAlpha = channels.toUpper() == u"RGBA";
            if (!m_hasAlpha && channels.toUpper() != u"RGB")
                refuse({phrase("File", "the channels are “%1”, and must be RGB or RGBA"), channels});
        } else if (!isKey(line, u"Name:") && !isKey(line, u"Columns:")) {
            readEntry(line);
        }
    }

    void readEntry(QStringView line) {
        if (m_palette.size() == limits::kPaletteEntries)
            refuse({phrase("File", "a palette has at most %1 entries"), limits::kPaletteEntries});
        Color color;
        color.red = takeChannel(line, phrase("File", "the line ends before its red"));
        color.green = takeChannel(line, phrase("File", "the line ends before its green"));
        color.blue = takeChannel(line, phrase("File", "the line ends before its blue"));
        if (m_hasAlpha)
            color.alpha = takeChannel(line, phrase("File", "the line ends before its alpha"));
        if (line.contains(QChar::ReplacementCharacter))
            refuse(phrase("File", "the colour's name is not in UTF-8: save the file in that encoding"));
        // That is what GIMP and Aseprite write for a colour without a name.
        m_palette.push_back({color, line == u"Untitled" ? QString() : line.toString().simplified()});
    }

    std::uint8_t takeChannel(QStringView& line, Phrase missing) const {
        if (line.isEmpty())
            refuse(missing);
        const QStringView word(line.begin(), std::ranges::find_if(line, [](QChar c) { return c.isSpace(); }));
        line = line.mid(word.size()).trimmed();
        bool isNumber = false;
        const int level = word.toInt(&isNumber);
        if (!isNumber || level < 0 || level > 255)
            refuse(
                {phrase("File", "“%1” is not a whole number from 0 to 255"), word.left(kLongestQuote).toString()});
        return static_cast<std::uint8_t>(level);
    }

    Palette m_palette;
    qsizetype m_line = 0;
    bool m_hasAlpha = false;
};

} // namespace

bool isPaletteFile(const QString& path) { return path.endsWith(".gpl", Qt::CaseInsensitive); }

Result<Palette> decodeGpl(const QByteArray& bytes, const QString& name) {
    return guarded(name.toStdString(), [&] {
        QString text = QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                                      QStringDecoder::Flag::Stateless)(bytes);
        return Reader().read(text.replace("\r\n", "\n").replace(u'\r', u'\n'));
    });
}

QByteArray encodeGpl(const Palette& palette, const QString& title) {
    const bool hasAlpha =
        std::ranges::any_of(palette, [](const PaletteEntry& entry) { return entry.color.alpha < 255; });
    QString text = kSignature + "\nName: " + title.simplified() + "\nColumns: 0\n";
    text += hasAlpha ? "Channels: RGBA\n#\n" : "#\n";
    for (const auto& [color, name] : palette) {
        text += QString::asprintf("%3d %3d %3d", color.red, color.green, color.blue);
        if (hasAlpha)
            text += QString::asprintf(" %3d", color.alpha);
        text += u'\t' + (name.trimmed().isEmpty() ? "Untitled" : name.simplified()) + u'\n';
    }
    return text.toUtf8();
}

} // namespace burin
