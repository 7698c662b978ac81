#include "ui/controls/specimens.h"

#include "ui/conversions.h"
#include "ui/icons.h"

namespace burin {
namespace {

Style strokedWith(double width) { return {.stroke = {{.width = width}, kBlack}}; }

std::optional<Node> specimenFor(std::string_view key) {
    if (key == "cap")
        return Node{Line{{6, 8}, {18, 8}}, strokedWith(8)};
    if (key == "join")
        return Node{Polygon{{{9, 15}, {9, 5}, {19, 5}}, false}, strokedWith(6)};
    if (key == "stroke-align")
        return Node{Rectangle{{7.5, 3.5, 16.5, 12.5}}, strokedWith(3)};
    if (key == "fill-rule") {
        Path rings = Path::ellipse({12, 8}, {7, 7});
        rings.add(Path::ellipse({12, 8}, {3.5, 3.5}));
        return Node{Shared<Path>(std::move(rings)), Style{.fill = {kBlack}}};
    }
    return std::nullopt;
}

} // namespace

QIcon choicePicture(const Attribute& attribute, int choice) {
    if (attribute.section == Attribute::Section::Text)
        return icon(toQt(attribute.key) + '-' + toQt(attribute.choices[choice].key));
    auto specimen = specimenFor(attribute.key);
    if (!specimen)
        return {};
    Style style = *specimen->style;
    attribute.set(style, choice);
    specimen->style = std::move(style);
    if (attribute.key == "stroke-align") {
        // A faint stroke, and the thin path that it lies on, in or round.
        Style faint = *specimen->style;
        faint.opacity = 0.4;
        const std::array parts{share({specimen->content, faint}), share({specimen->content, strokedWith(1)})};
        specimen = Node{Group{Children(parts)}};
    }
    return picture(std::move(*specimen), kChoicePictureSize);
}

QIcon dashPicture(const StrokeStyle& stroke, int length) {
    constexpr double kWidth = 2;
    Style style = strokedWith(kWidth);
    style.stroke.cap = stroke.cap;
    for (const double piece : stroke.dash.lengths)
        style.stroke.dash.lengths.push_back(piece * kWidth / std::max(stroke.width, 0.5));
    const double middle = kDashPictureSize.height() / 2.0;
    return picture({Line{{0, middle}, {1.0 * length, middle}}, std::move(style)},
                   {length, kDashPictureSize.height()});
}

QIcon arrowPicture(ArrowShape shape, bool atStart, int length) {
    Style style = strokedWith(1.5);
    (atStart ? style.stroke.startArrow : style.stroke.endArrow) = {shape, 12, false};
    const double middle = kArrowPictureHeight / 2.0 + 0.25;
    return picture({Line{{0, middle}, {1.0 * length, middle}}, std::move(style)}, {length, kArrowPictureHeight});
}

QIcon penPicture(const Pen& pen) {
    Style style = strokedWith(pen.shape == PenShape::Square || pen.shape == PenShape::Diamond ? 8 : 10);
    style.stroke.pen = pen;
    style.stroke.cap = Cap::Round;
    Content path = Line{{12, 8}, {12, 8}};
    if (pen.shape == PenShape::Nib || pen.shape == PenShape::Ellipse || pen.shape == PenShape::Polygon)
        style.stroke.width = 13;
    if (pen.shape == PenShape::Nib) // It has no thickness until it moves.
        path = Line{{11.3, 7.3}, {12.7, 8.7}};
    if (pen.shape == PenShape::Span) {
        style.stroke.width = 6;
        path = Line{{7, 11}, {17, 5}};
    }
    return picture({std::move(path), std::move(style)}, kChoicePictureSize);
}

} // namespace burin
