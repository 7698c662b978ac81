#include "editor/typing/text_switches.h"

namespace burin {

bool TextSwitch::isOn(const Reading& reading) const {
    const AttributeValue value = attribute().get(*reading.style);
    const auto* weight = std::get_if<double>(&value);
    return !reading.mixed && (weight ? *weight >= 600 : value == on);
}

StyleChange TextSwitch::flipping(const Reading& reading) const {
    return setting(attribute(), isOn(reading) ? off : on);
}

std::span<const TextSwitch> textSwitches() {
    constexpr auto kNormal = static_cast<int>(Script::Normal);
    static const auto kAll = std::to_array<TextSwitch>({
        {"bold", phrase("Text", "Bold"), Qt::CTRL | Qt::Key_B, "font-weight", 700.0, 400.0},
        {"italic", phrase("Text", "Italic"), Qt::CTRL | Qt::Key_I, "italic"},
        {"underline", phrase("Text", "Underline"), Qt::CTRL | Qt::Key_U, "underline"},
        {"strike-through", phrase("Text", "Strike-through"), Qt::Key_unknown, "strike-through"},
        {"subscript", phrase("Text", "Subscript"), Qt::CTRL | Qt::Key_Comma, "script",
         static_cast<int>(Script::Subscript), kNormal},
        {"superscript", phrase("Text", "Superscript"), Qt::CTRL | Qt::Key_Period, "script",
         static_cast<int>(Script::Superscript), kNormal},
        {"small-caps", phrase("Text", "Small Capitals"), Qt::Key_unknown, "small-caps"},
        {"kerning", phrase("Text", "Kerning"), Qt::Key_unknown, "kerning"},
        {"vertical", phrase("Text", "Vertical Writing"), Qt::Key_unknown, "vertical"},
        {"path-flip", phrase("Text", "Flip on Path"), Qt::Key_unknown, "path-flip"},
    });
    return kAll;
}

} // namespace burin
