#include "document/choices.h"

#include <array>

namespace burin {

std::span<const Choice> choicesOf(Antialiasing) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"exact", phrase("Antialiasing", "Exact")},
        {"area", phrase("Antialiasing", "Area")},
        {"supersample", phrase("Antialiasing", "Supersample")},
        {"weighted", phrase("Antialiasing", "Weighted")},
        {"cone", phrase("Antialiasing", "Cone")},
        {"gaussian", phrase("Antialiasing", "Gaussian")},
        {"lcd", phrase("Antialiasing", "LCD")},
        {"none", phrase("Antialiasing", "None (pixel mode)")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(ArcClosure) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"open", phrase("Shape", "Open")},
        {"chord", phrase("Shape", "Chord")},
        {"pie", phrase("Shape", "Pie")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(ArrowShape) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"none", phrase("Arrowhead", "No arrowhead")},
        {"triangle", phrase("Arrowhead", "Triangle")},
        {"open", phrase("Arrowhead", "Open")},
        {"stealth", phrase("Arrowhead", "Stealth")},
        {"half", phrase("Arrowhead", "Half")},
        {"hollow-triangle", phrase("Arrowhead", "Hollow triangle")},
        {"diamond", phrase("Arrowhead", "Diamond")},
        {"hollow-diamond", phrase("Arrowhead", "Hollow diamond")},
        {"dot", phrase("Arrowhead", "Dot")},
        {"ring", phrase("Arrowhead", "Ring")},
        {"square", phrase("Arrowhead", "Square")},
        {"bar", phrase("Arrowhead", "Bar")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(BlendFactor) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"zero", phrase("Blend", "0")},
        {"one", phrase("Blend", "1")},
        {"source-color", phrase("Blend", "Source colour")},
        {"one-minus-source-color", phrase("Blend", "1 − source colour")},
        {"source-alpha", phrase("Blend", "Source alpha")},
        {"one-minus-source-alpha", phrase("Blend", "1 − source alpha")},
        {"destination-color", phrase("Blend", "Destination colour")},
        {"one-minus-destination-color", phrase("Blend", "1 − destination colour")},
        {"destination-alpha", phrase("Blend", "Destination alpha")},
        {"one-minus-destination-alpha", phrase("Blend", "1 − destination alpha")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(BlendMode) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"normal", phrase("Blend", "Normal")},
        {"multiply", phrase("Blend", "Multiply")},
        {"screen", phrase("Blend", "Screen")},
        {"overlay", phrase("Blend", "Overlay")},
        {"darken", phrase("Blend", "Darken")},
        {"lighten", phrase("Blend", "Lighten")},
        {"color-dodge", phrase("Blend", "Colour dodge")},
        {"color-burn", phrase("Blend", "Colour burn")},
        {"hard-light", phrase("Blend", "Hard light")},
        {"soft-light", phrase("Blend", "Soft light")},
        {"difference", phrase("Blend", "Difference")},
        {"exclusion", phrase("Blend", "Exclusion")},
        {"hue", phrase("Blend", "Hue")},
        {"saturation", phrase("Blend", "Saturation")},
        {"color", phrase("Blend", "Colour")},
        {"luminosity", phrase("Blend", "Luminosity")},
        {"add", phrase("Blend", "Add")},
        {"erase", phrase("Blend", "Erase")},
        {"factors", phrase("Blend", "By factors")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Cap) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"butt", phrase("Attribute", "Butt cap")},
        {"round", phrase("Attribute", "Round cap")},
        {"square", phrase("Attribute", "Square cap")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(ColorSet) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"full", phrase("Colors", "Full colour")},
        {"palette", phrase("Colors", "The palette")},
        {"best", phrase("Colors", "Best colours")},
        {"gray", phrase("Colors", "Grey")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(DimensionKind) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"aligned", phrase("Shape", "Aligned")},
        {"horizontal", phrase("Shape", "Horizontal")},
        {"vertical", phrase("Shape", "Vertical")},
        {"angular", phrase("Shape", "Angular")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Dither) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"none", phrase("Colors", "No dithering")},
        {"ordered", phrase("Colors", "Ordered")},
        {"diffusion", phrase("Colors", "Error diffusion")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(FillRule) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"nonzero", phrase("Attribute", "Non-zero")},
        {"evenodd", phrase("Attribute", "Even-odd")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(ImagePaint::Fit) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"stretch", phrase("Image", "Stretch")},
        {"cover", phrase("Image", "Cover")},
        {"repeat", phrase("Image", "Repeat")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Join) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"miter", phrase("Attribute", "Miter join")},
        {"round", phrase("Attribute", "Round join")},
        {"bevel", phrase("Attribute", "Bevel join")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(MarkShape) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"dot", phrase("Shape", "Dot")},
        {"ring", phrase("Shape", "Ring")},
        {"square", phrase("Shape", "Square")},
        {"cross", phrase("Shape", "Cross")},
        {"plus", phrase("Shape", "Plus")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(MaskMode) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"luminance", phrase("Mask", "Luminance")},
        {"alpha", phrase("Mask", "Alpha")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(PenShape) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"round", phrase("Pen", "Round pen")},
        {"square", phrase("Pen", "Square pen")},
        {"nib", phrase("Pen", "Flat nib")},
        {"diamond", phrase("Pen", "Diamond pen")},
        {"ellipse", phrase("Pen", "Ellipse pen")},
        {"polygon", phrase("Pen", "Polygon pen")},
        {"bitmap", phrase("Pen", "Bitmap pen")},
        {"span", phrase("Pen", "Span pen")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Script) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"normal", phrase("Text", "Normal")},
        {"sub", phrase("Text", "Subscript")},
        {"super", phrase("Text", "Superscript")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Spread) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"pad", phrase("Gradient", "Pad")},
        {"repeat", phrase("Gradient", "Repeat")},
        {"reflect", phrase("Gradient", "Reflect")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(StrokeAlignment) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"center", phrase("Attribute", "Centred")},
        {"inside", phrase("Attribute", "Inside")},
        {"outside", phrase("Attribute", "Outside")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(TextAlignment) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"natural", phrase("Text", "Align to where the writing starts")},
        {"left", phrase("Text", "Align left")},
        {"center", phrase("Text", "Centre")},
        {"right", phrase("Text", "Align right")},
        {"justified", phrase("Text", "Justify")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(TextAnchor) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"top", phrase("Text", "Anchor at the top")},
        {"middle", phrase("Text", "Anchor in the middle")},
        {"baseline", phrase("Text", "Anchor on the baseline")},
        {"bottom", phrase("Text", "Anchor at the bottom")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Unit) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"px", phrase("Unit", "px")},
        {"mm", phrase("Unit", "mm")},
        {"cm", phrase("Unit", "cm")},
        {"in", phrase("Unit", "in")},
        {"pt", phrase("Unit", "pt")},
    });
    return kAll;
}

} // namespace burin
