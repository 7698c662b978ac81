#include "app/export_request.h"

#include "document/attributes.h"
#include "document/ranges.h"
#include "document/wording.h"
#include "exchange/svg/color.h"
#include "storage/refusal.h"

#include <QDir>
#include <QHash>

namespace burin {
namespace {

using Measure = ExportOptions::Size::Measure;

struct Option {
    const char* name;
    const char* value; ///< Empty for a switch.
    Phrase help;
};

constexpr auto kOptions = std::to_array<Option>({
    {"output-dir", "DIR", phrase("CommandLine", "Write a file for each input into DIR.")},
    {"format", "EXT", phrase("CommandLine", "The format to write, where no extension names it.")},
    {"width", "N", phrase("CommandLine", "Make the picture N pixels wide.")},
    {"height", "N", phrase("CommandLine", "Make the picture N pixels high.")},
    {"fit", "N", phrase("CommandLine", "Make the picture's longer side N pixels.")},
    {"scale", "F", phrase("CommandLine", "Draw F pixels to a px. Default: 1.")},
    {"dpi", "N", phrase("CommandLine", "Draw N pixels to an inch. Default: 96.")},
    {"area", "AREA", phrase("CommandLine", "Export the page (default) or the drawing.")},
    {"layer", "NAME", phrase("CommandLine", "Export only this layer. May be repeated.")},
    {"background", "COLOUR", phrase("CommandLine", "A CSS colour. Default: the page's own.")},
    {"aa", "METHOD", phrase("CommandLine", "Antialiasing, one of: %1. For a grid of 2 to 8, supersample:N.")},
    {"linear", "", phrase("CommandLine", "Blend in linear light.")},
    {"no-linear", "", phrase("CommandLine", "Blend sRGB values.")},
    {"colors", "SET",
     phrase("CommandLine",
            "Use the drawing's palette, the best N colours (2 to 256), gray:BITS (1 to 8), or full colour.")},
    {"dither", "METHOD", phrase("CommandLine", "Dither reduced colours: ordered, diffusion or none.")},
    {"time", "S", phrase("CommandLine", "Export a still, S seconds into the motion.")},
    {"duration", "S", phrase("CommandLine", "Animate for S seconds. Default: the drawing's own.")},
    {"rate", "N", phrase("CommandLine", "Animate at N frames a second. Default: the drawing's own.")},
    {"frames", "", phrase("CommandLine", "Write each frame as a PNG: for out.png, out-0000.png and so on.")},
    {"text", "FORM", phrase("CommandLine", "Write an SVG's text as outlines (default) or live.")},
    {"fonts", "DIR", phrase("CommandLine", "Use only the fonts in DIR.")},
    {"threads", "N", phrase("CommandLine", "Draw on N threads. Default: one for each core.")},
});

constexpr std::array kMeasures{std::pair{"width", Measure::Width}, std::pair{"height", Measure::Height},
                               std::pair{"fit", Measure::LongerSide}, std::pair{"scale", Measure::Scale},
                               std::pair{"dpi", Measure::Dpi}};

QStringList namesOf(auto kind) {
    QStringList names;
    for (const Choice& choice : choicesOf(kind))
        names += QString::fromUtf8(QByteArrayView(choice.key));
    return names;
}

/// The whole number that follows `prefix`, where it is in `range`.
std::optional<int> numberAfter(const QString& prefix, const QString& text, Range range) {
    const int number = text.startsWith(prefix, Qt::CaseInsensitive) ? text.sliced(prefix.size()).toInt() : 0;
    return range.contains(number) ? std::optional(number) : std::nullopt;
}

class RequestReader {
public:
    explicit RequestReader(const QCommandLineParser& parser) : m_parser(parser) {}

    ExportRequest read() const {
        ExportRequest request{jobs(), value("output-dir"), value("fonts"), options()};
        const ExportFormat& format = *request.jobs.front().format;
        checkOptionsApply(format);
        checkMotionApplies(format, request.jobs.front().frames.has_value());
        return request;
    }

private:
    bool has(const char* option) const { return m_parser.isSet(option); }

    void checkOptionsApply(const ExportFormat& format) const {
        for (const char* option : {"width", "height", "fit", "scale", "dpi", "area"}) {
            if (has(option) && format.kind == ExportFormat::Kind::Drawing)
                throw Refusal(Message{phrase("CommandLine", "--%1 applies only to pictures"), option});
        }
        for (const char* option : {"dpi", "colors", "dither"}) {
            if (has(option) && format.kind == ExportFormat::Kind::Vectors)
                throw Refusal(
                    {phrase("CommandLine", "--%1 does not apply to %2, which has no pixels"), option, format.name});
        }
        if (has("text") && !format.extensions.contains("svg"))
            throw Refusal(phrase("CommandLine", "--text applies only to SVG"));
    }

    void checkMotionApplies(const ExportFormat& format, bool areFrames) const {
        if (areFrames && !format.extensions.contains("png"))
            throw Refusal(phrase("CommandLine", "numbered frames can only be PNG"));
        if (areFrames && has("time"))
            throw Refusal(phrase("CommandLine", "--time gives one picture, not numbered frames"));
        const bool isAnimation = areFrames || (format.canMove() && !has("time"));
        for (const char* option : {"duration", "rate"}) {
            if (has(option) && !isAnimation && format.kind != ExportFormat::Kind::Drawing)
                throw Refusal(Message{
                    phrase("CommandLine", "--%1 does not apply to a still; animate with GIF, APNG or --frames"),
                    option});
        }
    }

    QString value(const char* option) const {
        if (m_parser.values(option).size() > 1)
            throw Refusal(Message{phrase("CommandLine", "--%1 is given more than once"), option});
        if (has(option) && m_parser.value(option).isEmpty())
            throw Refusal(Message{phrase("CommandLine", "--%1 needs a value"), option});
        return m_parser.value(option);
    }

    qsizetype choice(const char* option, const QStringList& names) const {
        const qsizetype index = names.indexOf(value(option).toLower());
        if (index < 0)
            throw Refusal(
                {phrase("CommandLine", "--%1 takes one of %2, not “%3”"), option, names.join(", "), value(option)});
        return index;
    }

    int count(const char* option) const {
        const int number = value(option).toInt();
        if (number < 1)
            throw Refusal(
                {phrase("CommandLine", "--%1 takes a whole number above zero, not “%2”"), option, value(option)});
        return number;
    }

    double amount(const char* option) const {
        const double number = value(option).toDouble();
        if (!std::isfinite(number) || number <= 0)
            throw Refusal({phrase("CommandLine", "--%1 takes a number above zero, such as 1.5, not “%2”"), option,
                           value(option)});
        return number;
    }

    std::optional<double> numberIn(Range range, const char* option) const {
        if (!has(option))
            return std::nullopt;
        bool isNumber = false;
        const double number = value(option).toDouble(&isNumber);
        if (!isNumber || !range.contains(number))
            throw Refusal({phrase("CommandLine", "--%1 takes a number from %2 to %3, such as 1.5, not “%4”"),
                           option, QString::number(range.minimum), QString::number(range.maximum), value(option)});
        return number;
    }

    ExportOptions::Size size() const {
        std::optional<ExportOptions::Size> size;
        for (const auto& [option, measure] : kMeasures) {
            if (!has(option))
                continue;
            if (size)
                throw Refusal(
                    phrase("CommandLine", "give only one of --width, --height, --fit, --scale and --dpi"));
            size = {measure, measure == Measure::Scale || measure == Measure::Dpi ? amount(option) : count(option)};
        }
        return size.value_or(ExportOptions::Size{});
    }

    Color background() const {
        const QString text = value("background");
        const auto color = text.toLower() == u"none" ? kTransparent : svg::parseColor(text.toStdString());
        if (!color)
            throw Refusal(
                {phrase("CommandLine", "--background takes a colour, such as white or #ff8800, not “%1”"), text});
        return *color;
    }

    void readSmoothing(ExportOptions& options) const {
        const QString method = value("aa");
        if (method.startsWith("supersample:", Qt::CaseInsensitive)) {
            options.antialiasing = Antialiasing::Supersample;
            options.sampleGrid = numberAfter("supersample:", method, ranges::kSampleGrid);
            if (!options.sampleGrid)
                throw Refusal(
                    {phrase("CommandLine", "--aa takes supersample:2 to supersample:8, not “%1”"), method});
        } else if (has("aa")) {
            options.antialiasing = static_cast<Antialiasing>(choice("aa", namesOf(Antialiasing{})));
        }
        if (has("linear") && has("no-linear"))
            throw Refusal(phrase("CommandLine", "give only one of --linear and --no-linear"));
        if (has("linear") || has("no-linear"))
            options.isLinear = has("linear");
    }

    void readColors(ExportOptions& options) const {
        const QString set = value("colors").toLower().replace("grey", "gray");
        options.bestColors = numberAfter({}, set, ranges::kBestColors);
        options.grayBits = numberAfter("gray:", set, ranges::kGrayBits);
        if (options.bestColors)
            options.colors = ColorSet::Best;
        else if (options.grayBits)
            options.colors = ColorSet::Gray;
        else if (set == u"palette")
            options.colors = ColorSet::Palette;
        else if (set == u"full")
            options.colors = ColorSet::Full;
        else if (has("colors"))
            throw Refusal(
                {phrase("CommandLine",
                        "--colors takes palette, a number from 2 to 256, gray:1 to gray:8, or full, not “%1”"),
                 value("colors")});
        if (has("dither"))
            options.dither = static_cast<Dither>(choice("dither", namesOf(Dither{})));
    }

    ExportOptions options() const {
        ExportOptions options{.size = size(), .layers = m_parser.values("layer")};
        if (has("area"))
            options.area = static_cast<ExportOptions::Area>(choice("area", {"page", "drawing"}));
        if (has("background"))
            options.background = background();
        readSmoothing(options);
        readColors(options);
        options.time = numberIn(kExportTime, "time");
        options.duration = numberIn(ranges::kDuration, "duration");
        options.rate = numberIn(ranges::kFrameRate, "rate");
        if (has("text"))
            options.text = static_cast<SvgText>(choice("text", {"outlines", "live"}));
        if (has("threads"))
            options.threads = count("threads");
        return options;
    }

    QString extension() const { return exportExtensions().at(choice("format", exportExtensions())); }

    const ExportFormat* formatOf(const QString& output) const {
        const auto named = exportFormatOf(output);
        if (!has("format"))
            return named ? *named : throw Refusal(named.error().cause, named.error().place);
        const ExportFormat* asked = *exportFormatOf('.' + extension());
        if (named.value_or(asked) != asked)
            throw Refusal(
                Message{phrase("CommandLine", "--format and the extension of %1 name different formats"), output});
        return asked;
    }

    std::vector<ExportRequest::Job> batch(const QStringList& inputs) const {
        const QDir folder(value("output-dir"));
        std::vector<ExportRequest::Job> jobs;
        QHash<QString, QString> sources;
        for (const QString& input : inputs) {
            const QString output = folder.filePath(QFileInfo(input).completeBaseName() + '.' + extension());
            if (sources.contains(output))
                throw Refusal({phrase("CommandLine", "%1 and %2 would both be written to %3"), sources[output],
                               input, output});
            sources[output] = input;
            jobs.push_back({input, output, formatOf(output),
                            has("frames") ? std::optional(FrameNames::after(output)) : std::nullopt});
        }
        return jobs;
    }

    std::vector<ExportRequest::Job> jobs() const {
        const QStringList inputs = m_parser.positionalArguments();
        if (inputs.isEmpty())
            throw Refusal(phrase("CommandLine", "name a file to export"));
        if (!has("output") && has("output-dir") && has("format"))
            return batch(inputs);
        if (!has("output") || has("output-dir") || inputs.size() > 1)
            throw Refusal(phrase("CommandLine", "give either one input and -o, or --output-dir and --format"));
        const QString output = value("output");
        if (output == u"-")
            throw Refusal(phrase("CommandLine", "name a file after -o: nothing is exported to standard output"));
        const bool areFrames = has("frames") || FrameNames::isPattern(output);
        return {{inputs.front(), output, formatOf(output),
                 areFrames ? std::optional(FrameNames::marked(output)) : std::nullopt}};
    }

    const QCommandLineParser& m_parser;
};

} // namespace

void addExportOptions(QCommandLineParser& parser) {
    const Message output(phrase("CommandLine", "Write FILE, in the format that its extension names: %1."),
                         exportExtensions().join(", "));
    parser.addOption({{"o", "output"}, translated(output), "FILE"});
    for (const Option& option : kOptions)
        parser.addOption(
            {option.name, translated(Message(option.help, namesOf(Antialiasing{}).join(", "))), option.value});
}

Result<ExportRequest> exportRequest(const QCommandLineParser& parser) {
    return guarded({}, [&] { return RequestReader(parser).read(); });
}

} // namespace burin
