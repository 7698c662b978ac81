#include "ui/window/preferences.h"

#include "ui/settings.h"

namespace burin {
namespace {

constexpr auto kLanguage = "preferences/language";
constexpr auto kTheme = "preferences/theme";
constexpr auto kUnit = "preferences/unit";
constexpr auto kNudge = "preferences/nudge";
constexpr auto kWheelZooms = "preferences/wheelZooms";
constexpr auto kStartScreen = "preferences/startScreen";

template <class Enum>
Enum choiceUpTo(Enum last, const QVariant& stored) {
    const unsigned index = stored.toUInt();
    return index <= static_cast<unsigned>(last) ? static_cast<Enum>(index) : Enum{};
}

} // namespace

Preferences preferences() {
    const QSettings stored = settings();
    const Preferences usual;
    const double nudge = stored.value(kNudge).toDouble();
    return {.language = stored.value(kLanguage).toString(),
            .theme = choiceUpTo(ThemeChoice::Dark, stored.value(kTheme)),
            .unit = choiceUpTo(Unit::Point, stored.value(kUnit)),
            .nudge =
                nudge >= Preferences::kLeastNudge && nudge <= Preferences::kGreatestNudge ? nudge : usual.nudge,
            .wheelZooms = stored.value(kWheelZooms, usual.wheelZooms).toBool(),
            .showsStartScreen = stored.value(kStartScreen, usual.showsStartScreen).toBool()};
}

void setPreferences(const Preferences& chosen) {
    QSettings stored = settings();
    stored.setValue(kLanguage, chosen.language);
    stored.setValue(kTheme, static_cast<int>(chosen.theme));
    stored.setValue(kUnit, static_cast<int>(chosen.unit));
    stored.setValue(kNudge, chosen.nudge);
    stored.setValue(kWheelZooms, chosen.wheelZooms);
    stored.setValue(kStartScreen, chosen.showsStartScreen);
}

} // namespace burin
