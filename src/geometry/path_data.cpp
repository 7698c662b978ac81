#include "geometry/path_data.h"

#include "geometry/finite.h"
#include "geometry/scanner.h"

#include <tuple>

namespace burin {
namespace {

bool isWeight(double weight) { return weight > 0 && weight <= 1; }

class PathParser {
public:
    PathParser(std::string_view data, PathSyntax syntax) : m_size(data.size()), m_scanner(data), m_syntax(syntax) {}

    ParsedPath parse() && {
        char command = 0;
        while (!m_scanner.atEnd()) {
            const std::size_t start = m_size - m_scanner.rest().size();
            if (Scanner::isLetter(m_scanner.peek())) {
                command = m_scanner.peek();
                m_scanner.take(command);
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            } else if (command == 'Z' || command == 'z') {
                command = 0;
            }
            if (!follow(command))
                return {std::move(m_path), start, std::move(m_arcJoints)};
        }
        return {std::move(m_path), std::nullopt, std::move(m_arcJoints)};
    }

private:
    void arc() {
        const std::size_t before = m_path.points().size();
        draw(&Path::arcTo, std::tuple{Vec2{number(), number()}, Angle{number()}, flag(), flag(), point()});
        // Each segment adds a control point and an end.
        for (std::size_t joint = before + (m_path.points().size() - before) % 2 + 1;
             joint + 1 < m_path.points().size(); joint += 2)
            m_arcJoints.push_back(joint);
    }

    /// Reads one set of arguments, and draws them if all are there.
    bool follow(char command) {
        const bool relative = command >= 'a';
        const char kind = relative ? static_cast<char>(command - 'a' + 'A') : command;
        if (m_path.isEmpty() && kind != 'M')
            return false;
        const Point current = m_path.currentPoint();
        m_origin = relative ? current : Point{};

        switch (kind) {
        case 'M': draw(&Path::moveTo, std::tuple{point()}); break;
        case 'L': draw(&Path::lineTo, std::tuple{point()}); break;
        case 'H': draw(&Path::lineTo, std::tuple{Point{m_origin.x + number(), current.y}}); break;
        case 'V': draw(&Path::lineTo, std::tuple{Point{current.x, m_origin.y + number()}}); break;
        case 'C': draw(&Path::cubicTo, std::tuple{point(), control(point()), point()}); break;
        case 'S': draw(&Path::cubicTo, std::tuple{reflected('C', 'S'), control(point()), point()}); break;
        case 'Q': draw(&Path::quadTo, std::tuple{control(point()), point()}); break;
        case 'T': draw(&Path::quadTo, std::tuple{control(reflected('Q', 'T')), point()}); break;
        case 'K': draw(&Path::conicTo, std::tuple{point(), point(), weight()}); break;
        case 'A': arc(); break;
        case 'Z': m_path.close(); break;
        default: return false;
        }
        m_previous = kind;
        return m_valid;
    }

    /// The arguments come as a tuple because, unlike a call's, those in braces are read from left to right.
    void draw(auto step, const auto& arguments) {
        if (m_valid)
            std::apply([&](auto... values) { (m_path.*step)(values...); }, arguments);
    }

    double number() {
        const auto value = m_scanner.listedNumber();
        m_valid &= value.has_value();
        return value.value_or(0);
    }

    Point point() { return m_origin + Vec2{number(), number()}; }
    Point control(Point point) { return m_control = point; }

    /// The first control point of a smooth curve, which mirrors the last of a curve of either kind.
    Point reflected(char kind, char smoothKind) const {
        const Point current = m_path.currentPoint();
        return m_previous == kind || m_previous == smoothKind ? current + (current - m_control) : current;
    }

    double weight() {
        const double value = number();
        m_valid &= m_syntax == PathSyntax::Burin && isWeight(value);
        return value;
    }

    bool flag() {
        const bool set = m_scanner.take('1');
        m_valid &= set || m_scanner.take('0');
        m_scanner.skipSeparator();
        return set;
    }

    std::size_t m_size;
    Scanner m_scanner;
    PathSyntax m_syntax;
    Path m_path;
    std::vector<std::size_t> m_arcJoints;
    Point m_origin;
    Point m_control;
    char m_previous = 0;
    bool m_valid = true;
};

char commandFor(const Segment& segment) {
    if (segment.kind == Segment::Kind::Conic)
        return segment.weight == 1 ? 'Q' : 'K';
    return segment.kind == Segment::Kind::Line ? 'L' : 'C';
}

} // namespace

ParsedPath parsePathData(std::string_view data, PathSyntax syntax) {
    ParsedPath parsed = PathParser(data, syntax).parse();
    // Finite numbers can add up to infinity.
    if (!isWritable(parsed.path))
        return {{}, 0};
    return parsed;
}

void appendPathData(std::string& text, const Path& path) {
    const std::size_t start = text.size();
    const auto append = [&](char command, std::span<const Point> points) {
        if (text.size() > start)
            text += ' ';
        text += command;
        for (const Point& point : points) {
            if (&point != points.data())
                text += ' ';
            appendNumber(text, point.x);
            text += ' ';
            appendNumber(text, point.y);
        }
    };
    path.walk([&](Point first) { append('M', {&first, 1}); },
              [&](const Segment& segment) {
                  const char command = commandFor(segment);
                  append(command, segment.hull().subspan(1));
                  if (command == 'K')
                      appendNumber(text += ' ', segment.weight);
              },
              [&](bool closed) {
                  if (closed)
                      append('Z', {});
              });
}

void appendNumber(std::string& text, double value) {
    std::array<char, 32> digits{};
    // Adding zero turns -0 into 0, so that equal numbers are spelled alike.
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr;
    text.append(digits.data(), end - digits.data());
}

bool isWritable(const Path& path) {
    bool weighted = true;
    path.forEachSegment([&](const Segment& segment) { weighted &= isWeight(segment.weight); });
    return weighted && isFinite(path.points());
}

} // namespace burin
