#include "ui/specimens.h"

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

} // namespace burin
