#include "ui/theme.h"

#include "ui/window/preferences.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace burin {
namespace {

struct ThemeColor {
    const char* name;
    QColor Theme::* member;
    QRgb light;
    QRgb dark;
};

constexpr auto kColors = std::to_array<ThemeColor>({
    {"@panel", &Theme::panel, 0xf7f8fa, 0x22252c},
    {"@field", &Theme::field, 0xffffff, 0x2c3039},
    {"@desk", &Theme::desk, 0xe6e8ec, 0x545a66},
    {"@border", &Theme::border, 0xdde0e6, 0x3a3f4a},
    {"@hover", &Theme::hover, 0xeaecf1, 0x353a45},
    {"@text", &Theme::text, 0x1f2430, 0xe7e9ee},
    {"@muted", &Theme::muted, 0x6b7280, 0x9aa1ae},
    {"@faint", &Theme::faint, 0xb4b9c3, 0x5c6370},
    {"@accent", &Theme::accent, 0x2f6fed, 0x5b8ff9},
    {"@onAccent", &Theme::onAccent, 0xffffff, 0x10131a},
    {"@chosen", &Theme::chosen, 0x1a52c2, 0xb3cbff},
    {"@tint", &Theme::tint, 0xdde8fd, 0x2a3b5e},
    {"@success", &Theme::success, 0xdff4e8, 0x1f4032},
    {"@failure", &Theme::failure, 0xfde4e4, 0x4d2629},
    {"@notice", &Theme::notice, 0xfdf3da, 0x463b1f},
    {"@danger", &Theme::danger, 0xc73838, 0xf07171},
});

Theme current;
bool isDesktopDark = false;

void drawCheckBox(const QStyleOption& option, QPainter& painter) {
    const bool isClear = option.state.testFlag(QStyle::State_Off);
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? current.accent : current.faint;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(option.rect).center());
    painter.setPen(isClear && !option.state.testFlag(QStyle::State_MouseOver) ? current.faint : ink);
    painter.setBrush(isClear ? current.field : ink);
    painter.drawRoundedRect(QRectF(-6.5, -6.5, 13, 13), 3.5, 3.5);
    painter.setPen(QPen(current.onAccent, 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (option.state.testFlag(QStyle::State_NoChange))
        painter.drawLine(-3, 0, 3, 0);
    else if (!isClear)
        painter.drawPolyline(QPolygonF({{-3, 0}, {-1, 2.5}, {3, -2.5}}));
    painter.restore();
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_MenuBar_AltKeyNavigation: // Alt alone belongs to the tools.
        case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
        case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
        default: return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorCheckBox)
            drawCheckBox(*option, *painter);
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
};

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.field, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    return palette;
}

} // namespace

const Theme& theme() { return current; }

void installTheme() {
    if (current.panel.isValid())
        return;
    const QPalette desktop = QApplication::palette();
    isDesktopDark = desktop.window().color().lightness() < desktop.windowText().color().lightness();
    QApplication::setStyle(new FlatStyle);
    QFont font = QApplication::font();
    font.setPixelSize(13);
    //: Font families, parted by commas, for the characters that the desktop's font lacks. They decide the forms of
    //: Han characters.
    font.setFamilies(font.families() + QCoreApplication::translate("Theme", "Sans Serif").split(','));
    QApplication::setFont(font);
    followThemeChoice();
}

void followThemeChoice() {
    const ThemeChoice choice = preferences().theme;
    const bool dark = choice == ThemeChoice::System ? isDesktopDark : choice == ThemeChoice::Dark;
    if (!current.panel.isValid() || dark != current.isDark())
        setDarkTheme(dark);
}

void setDarkTheme(bool dark) {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const ThemeColor& color : kColors) {
        current.*color.member = QColor(dark ? color.dark : color.light);
        sheet.replace(color.name, (current.*color.member).name());
    }
    QApplication::setPalette(paletteOf(current));
    qApp->setStyleSheet(sheet);
}

} // namespace burin
