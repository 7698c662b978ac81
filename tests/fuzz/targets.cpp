#include "fuzz/targets.h"

#include "document/wording.h"
#include "editor/quantity.h"
#include "editor/styling/dash_text.h"
#include "exchange/export.h"
#include "exchange/open.h"
#include "geometry/booleans.h"
#include "geometry/finite.h"
#include "geometry/offsetting.h"
#include "storage/drawing_file.h"
#include "storage/gpl.h"
#include "support/files.h"

#include <QTemporaryDir>

namespace burin::fuzz {
namespace {

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

ExportOptions small(const Document& document) {
    using enum ExportOptions::Size::Measure;
    return {.size = {document.page.size.x > document.page.size.y ? Width : Height, 48}, .threads = 1};
}

void draw(const Document& document) { std::ignore = exportImage(document, small(document)); }

/// Whatever opens can be drawn, saved and reopened. Some of it is exported in each other way too.
void use(const Document& document, std::size_t chance) {
    draw(document);
    const auto saved = encodeDrawing(document);
    require(saved.has_value(), saved ? "" : qUtf8Printable(translated(saved.error())));
    const auto reopened = decodeDrawing(*saved);
    require(reopened.has_value(), reopened ? "" : qUtf8Printable(translated(reopened.error())));
    require(encodeDrawing(*reopened).value_or(QByteArray()) == *saved, "a saved drawing reopens as it was");

    constexpr std::array kOthers{".svg", ".pdf", ".eps", ".gif"};
    if (chance %= 4 * kOthers.size(); chance < kOthers.size()) {
        ExportOptions options = small(document);
        options.duration = 0.1;
        std::ignore = exportBytes(**exportFormatOf(kOthers.at(chance)), document, options);
    }
}

void drawing(const QByteArray& bytes) {
    if (const auto document = decodeDrawing(bytes))
        use(*document, bytes.size());
}

void svg(const QByteArray& bytes) {
    if (const auto opened = openSvg(bytes))
        use(opened->document, bytes.size());
}

/// From the first `newmtl` on, the bytes are the model's library.
void model(const QByteArray& bytes) {
    static const QTemporaryDir folder;
    const qsizetype split = bytes.contains("newmtl") ? bytes.indexOf("newmtl") : bytes.size();
    test::written(folder.filePath("a.mtl"), bytes.mid(split));
    if (const auto opened = openFile(test::written(folder.filePath("a.obj"), bytes.left(split))))
        use(opened->document, bytes.size());
}

Document holding(Node node) {
    return {.page = {{256, 256}},
            .layers = Children(std::array{share({Group{Children(std::array{share(std::move(node))})}})})};
}

void palette(const QByteArray& bytes) {
    const auto read = decodeGpl(bytes);
    if (!read)
        return;
    require(decodeGpl(encodeGpl(*read, {})).value_or(Palette()).size() == read->size(), "a saved palette reopens");
    Document document = holding({Rectangle{{0, 0, 256, 256}}, Style{.fill = {Gradient{}}}});
    document.palette = *read;
    document.colors = {.set = ColorSet::Palette, .dither = static_cast<Dither>(bytes.size() % 3)};
    use(document, 4);
}

/// What the user types in a number's field, or a dash's.
void field(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    for (const Measure measure : {Measure::Number, Measure::Length, Measure::Angle, Measure::Fraction}) {
        const auto value =
            evaluate(text, measure, {Unit::Millimeter}, measure == Measure::Length ? QLocale::German : QLocale::C);
        require(std::isfinite(value.value_or(0)), "a field's value is finite");
    }
    for (const Dash& dash :
         {Dash{dashLengths(text).value_or(std::vector<double>())}, dashOfMask(text, 2).value_or(Dash{})}) {
        if (!dash.lengths.empty())
            use(holding({Line{{0, 0}, {256, 200}}, Style{.stroke = {{.dash = dash}, kBlack}}}), 4);
    }
}

/// Makes geometry of bytes. Most numbers lie on a coarse grid, so that points and edges often coincide.
class Geometry {
public:
    explicit Geometry(QByteArrayView bytes) : m_bytes(bytes) {}

    int below(int end) {
        const int byte = m_bytes.isEmpty() ? 0 : static_cast<uchar>(m_bytes.front());
        m_bytes = m_bytes.sliced(std::min<qsizetype>(1, m_bytes.size()));
        return byte % end;
    }

    double number() {
        constexpr std::array kOdd{1e-300, 1e-12, 1e-6, 1e-3, 0.1, 1e4, 1e9, 1e15, 1e300, -1e4, -1e9, -1e300};
        const int byte = below(256);
        if (byte < 240)
            return byte;
        const double odd = kOdd.at(below(kOdd.size()));
        return odd + below(256);
    }

    Point point() { return {number(), number()}; }

    Path path() {
        Path path;
        path.moveTo(point());
        for (int left = below(12); left >= 0; --left) {
            const int kind = below(7);
            const Point to = point();
            switch (kind) {
            case 0: path.close(); break;
            case 1: path.moveTo(to); break;
            case 2: path.add(conicTo(to)); break;
            case 3: path.add(cubicTo(to)); break;
            case 4:
                path.addArc({to, {1.0 * below(256), 1.0 * below(256)}, {3.0 * below(120)}, {3.0 * below(121)}});
                break;
            default: path.lineTo(to);
            }
        }
        return path;
    }

    Region region() { return {path(), static_cast<FillRule>(below(2))}; }

    StrokeStyle stroke() {
        const auto head = [this] {
            return Arrowhead{static_cast<ArrowShape>(below(12)), 1.0 + below(20), below(2) == 0};
        };
        StrokeStyle style{.width = std::min(std::abs(number()) / 4, 1e6),
                          .cap = static_cast<Cap>(below(3)),
                          .join = static_cast<Join>(below(3)),
                          .miterLimit = 1.0 + below(256),
                          .dash = {std::vector<double>(below(4)), number(), below(2) == 1},
                          .pen = Pen{static_cast<PenShape>(below(8)),
                                     0.01 + below(256) / 50.0,
                                     {3.0 * below(120)},
                                     {{-0.5, below(3) / 4.0}, {0.5, below(3) / 4.0}, {0, -below(3) / 4.0}},
                                     {3, {static_cast<std::uint32_t>(below(8)), 2}}},
                          .startArrow = head(),
                          .endArrow = head(),
                          .alignment = static_cast<StrokeAlignment>(below(3)),
                          .isHairline = below(8) == 1};
        std::ranges::generate(style.dash.lengths, [this] { return below(256); });
        return style;
    }

private:
    Segment conicTo(Point to) {
        const Point control = point();
        return Segment::conic({}, control, to, 1.0 / (1 + below(256)));
    }

    Segment cubicTo(Point to) {
        const std::array controls{point(), point()};
        return Segment::cubic({}, controls[0], controls[1], to);
    }

    QByteArrayView m_bytes;
};

void drawResult(Path path) {
    require(isFinite(path.points()), "a path that Burin makes is finite");
    draw(holding({Shared(std::move(path)), Style{.fill = {kBlack}}}));
}

void stroker(const QByteArray& bytes) {
    Geometry made(bytes);
    const int way = made.below(8);
    const StrokeStyle stroke = made.stroke();
    const Region region = made.region();
    if (way == 0)
        drawResult(strokeOutline(region, stroke));
    else
        draw(holding({Shared(region.path), Style{.isCrisp = way == 1, .stroke = {stroke, kBlack}}}));
}

void booleans(const QByteArray& bytes) {
    Geometry made(bytes);
    const int way = made.below(6);
    const std::array regions{made.region(), made.region()};
    const auto join = static_cast<Join>(made.below(3));
    const double distance = made.below(64) - 32;
    if (way < 4)
        drawResult(combined(static_cast<SetOperation>(way), regions));
    else
        drawResult(way == 4 ? grown(regions[0], distance, join) : parallelTo(regions[0].path, distance, join));
}

} // namespace

std::span<const Target> targets() {
    static constexpr auto kAll = std::to_array<Target>({{"burin", drawing},
                                                        {"svg", svg},
                                                        {"obj", model},
                                                        {"gpl", palette},
                                                        {"field", field},
                                                        {"stroker", stroker},
                                                        {"booleans", booleans}});
    return kAll;
}

} // namespace burin::fuzz
