#include "ui/inspector/font_field.h"

#include "document/wording.h"
#include "text/fonts.h"
#include "ui/controls/list_field.h"
#include "ui/icons.h"

#include <QIconEngine>

namespace burin {
namespace {

constexpr QSize kSpecimenSize{52, 20};

/// Opens its font only when it is first painted, so that a list of thousands shows at once.
class FontSpecimen : public QIconEngine {
public:
    explicit FontSpecimen(Font font) : m_font(std::move(font)) { m_font.size = 15; }

    QIconEngine* clone() const override { return new FontSpecimen(m_font); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        if (m_picture.isNull()) {
            const Text sample{text::sampleOf(m_font.family), {1, 15}};
            m_picture = picture({sample, Style{.fill = {kBlack}, .font = m_font}}, kSpecimenSize);
        }
        m_picture.paint(painter, rect, Qt::AlignLeft, mode, state);
    }

private:
    Font m_font;
    QIcon m_picture;
};

class FontField : public ListField {
public:
    FontField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {}

protected:
    void display() override { button()->setText(reading().mixed ? AttributeField::tr("Mixed") : value<QString>()); }

    void openList() override {
        auto* popup = new ListPopup(button(), true, kSpecimenSize);
        const QStringList families = text::families();
        for (const QString& family : families)
            popup->add(family, QIcon(new FontSpecimen({family})));
        open(popup, families.indexOf(value<QString>()),
             [this, families](int row) { return setting(attribute(), families[row]); });
    }
};

struct Named {
    AttributeValue value;
    Phrase name;
};

class NamedField : public ListField {
public:
    NamedField(Editor& editor, const Attribute& attribute, std::vector<Named> values)
        : ListField(editor, attribute), m_values(std::move(values)) {}

protected:
    void display() override {
        if (reading().mixed)
            button()->setText(AttributeField::tr("Mixed"));
        else if (row() >= 0)
            button()->setText(translated(m_values[row()].name));
        else
            button()->setText(isWeight() ? QLocale().toString(value<double>()) : value<QString>());
    }

    void openList() override {
        auto* popup = new ListPopup(button(), false, isWeight() ? kSpecimenSize : QSize());
        const QString& family = reading().style->font.family;
        for (const Named& named : m_values) {
            popup->add(translated(named.name),
                       isWeight()
                           ? QIcon(new FontSpecimen({.family = family, .weight = std::get<double>(named.value)}))
                           : QIcon());
        }
        open(popup, row(), [this](int chosen) { return setting(attribute(), m_values[chosen].value); });
    }

private:
    bool isWeight() const { return attribute().kind == Attribute::Kind::Number; }

    std::ptrdiff_t row() const {
        const auto found = std::ranges::find(m_values, attribute().get(*reading().style), &Named::value);
        return found == m_values.end() ? -1 : found - m_values.begin();
    }

    std::vector<Named> m_values;
};

} // namespace

AttributeField* newFontField(Editor& editor, const Attribute& attribute) {
    return new FontField(editor, attribute);
}

AttributeField* newWeightField(Editor& editor, const Attribute& attribute) {
    return new NamedField(editor, attribute,
                          {{100.0, phrase("Weight", "Thin")},
                           {200.0, phrase("Weight", "Extra light")},
                           {300.0, phrase("Weight", "Light")},
                           {400.0, phrase("Weight", "Regular")},
                           {500.0, phrase("Weight", "Medium")},
                           {600.0, phrase("Weight", "Semibold")},
                           {700.0, phrase("Weight", "Bold")},
                           {800.0, phrase("Weight", "Extra bold")},
                           {900.0, phrase("Weight", "Black")}});
}

AttributeField* newLanguageField(Editor& editor, const Attribute& attribute) {
    // Those for which fonts commonly have forms of their own.
    return new NamedField(editor, attribute,
                          {{QString(), phrase("Language", "Automatic")},
                           {QString("zh-cn"), phrase("Language", "Chinese, simplified")},
                           {QString("zh-tw"), phrase("Language", "Chinese, traditional")},
                           {QString("zh-hk"), phrase("Language", "Chinese, Hong Kong")},
                           {QString("ja"), phrase("Language", "Japanese")},
                           {QString("ko"), phrase("Language", "Korean")},
                           {QString("bg"), phrase("Language", "Bulgarian")},
                           {QString("mr"), phrase("Language", "Marathi")},
                           {QString("fa"), phrase("Language", "Persian")},
                           {QString("sr"), phrase("Language", "Serbian")},
                           {QString("tr"), phrase("Language", "Turkish")},
                           {QString("ur"), phrase("Language", "Urdu")}});
}

} // namespace burin
