#include "ui/inspector/arrow_field.h"

#include "document/ranges.h"
#include "document/wording.h"
#include "ui/controls/list_field.h"
#include "ui/controls/specimens.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"

#include <QCoreApplication>

namespace burin {
namespace {

constexpr double kLeastWidths = 3; // No head is drawn shorter.
constexpr double kMostWidths = 1000;

double clampedSize(double size, bool inWidths) {
    return inWidths ? std::clamp(size, kLeastWidths, kMostWidths) : ranges::kSize.clamp(size);
}

/// Takes a length such as `3mm`, widths such as `6x`, or a bare number of whichever the head counts in.
class SizeField : public NumberField {
public:
    SizeField() : NumberField(Measure::Length, ranges::kSize.minimum, ranges::kSize.maximum) {}

    /// What the number now being previewed or entered says that it counts.
    std::optional<bool> inWidths() const { return m_inWidths; }

    void setHead(const Arrowhead& head, bool mixed) {
        setValue(head.size, mixed);
        if (head.inWidths && !mixed)
            display(spelled(head.size, Measure::Number) + u'×');
    }

protected:
    bool offer(const QString& text, bool entered) override {
        QString number = text.trimmed().toLower();
        if (number.endsWith(u'x') ? !number.endsWith(u"px") : number.endsWith(u'×')) {
            number.chop(1);
            m_inWidths = true;
        } else if (!evaluate(number, Measure::Number)) {
            m_inWidths = false;
        }
        const bool isValid = NumberField::offer(number, entered);
        m_inWidths.reset();
        return isValid;
    }

private:
    std::optional<bool> m_inWidths;
};

class ArrowField : public ListField {
    Q_DECLARE_TR_FUNCTIONS(ArrowField)
public:
    ArrowField(Editor& editor, const Attribute& attribute)
        : ListField(editor, attribute), m_isStart(attribute.key == "start-arrow") {
        button()->setIconSize({kButtonPicture, kArrowPictureHeight});
        button()->setPictureSide(m_isStart ? Qt::AlignLeft : Qt::AlignRight);
    }

protected:
    auto& headOf(auto& style) const { return m_isStart ? style.stroke.startArrow : style.stroke.endArrow; }
    const Arrowhead& head() const { return headOf(*reading().style); }

    bool differsIn(auto Arrowhead::* part) const {
        return reading().differsIn([&](const Style& style) { return headOf(style).*part; });
    }

    void display() override {
        button()->setText(differsIn(&Arrowhead::shape) ? tr("Mixed") : QString());
        button()->setIcon(arrowPicture(head().shape, m_isStart, kButtonPicture));
    }

    void openList() override {
        constexpr int kLength = 56;
        auto* popup = new ListPopup(button(), false, {kLength + 2 * kGap, kArrowPictureHeight});
        std::uint8_t shape = 0;
        for (const Choice& choice : choicesOf(ArrowShape{}))
            popup->add(translated(choice.label), arrowPicture(ArrowShape{shape++}, m_isStart, kLength));
        open(popup, static_cast<int>(head().shape), [this](int row) {
            return [this, row](Style& style) { headOf(style).shape = static_cast<ArrowShape>(row); };
        });
    }

private:
    static constexpr int kButtonPicture = 96;

    bool m_isStart;
};

class SizedArrowField : public ArrowField {
    Q_DECLARE_TR_FUNCTIONS(ArrowField)
public:
    SizedArrowField(Editor& editor, const Attribute& attribute)
        : ArrowField(editor, attribute), m_size(new SizeField), m_link(newButton()), m_details(new QWidget) {
        describe(m_size, key() + "-size", tr("%1: size, in widths (6x) or as a length (3mm)").arg(label()));
        describe(m_link, key() + "-in-widths", tr("%1: size follows the width").arg(label()));
        m_link->setIcon(icon("link", Tint::Muted));
        m_link->setCheckable(true);
        button()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        stackOn(m_details);
        QHBoxLayout* details = newRow(m_details, {}, 2);
        details->addWidget(m_size, 1);
        details->addWidget(m_link);

        bind(m_size, [this](double size) {
            return [this, size, inWidths = m_size->inWidths()](Style& style) {
                Arrowhead& head = headOf(style);
                head.inWidths = inWidths.value_or(head.inWidths);
                head.size = clampedSize(size, head.inWidths);
            };
        });
        connect(m_link, &QToolButton::clicked, this, [this](bool inWidths) {
            commit([this, inWidths](Style& style) {
                // The head keeps the size that it is drawn at.
                Arrowhead& head = headOf(style);
                const double width = style.stroke.width > 0 ? style.stroke.width : 1;
                if (std::exchange(head.inWidths, inWidths) != inWidths)
                    head.size = clampedSize(inWidths ? head.size / width : head.size * width, inWidths);
            });
        });
    }

protected:
    void display() override {
        ArrowField::display();
        m_size->setHead(head(), differsIn(&Arrowhead::size) || differsIn(&Arrowhead::inWidths));
        m_link->setChecked(head().inWidths && !differsIn(&Arrowhead::inWidths));
        m_details->setVisible(head().shape != ArrowShape::None || differsIn(&Arrowhead::shape));
    }

private:
    SizeField* m_size;
    QToolButton* m_link;
    QWidget* m_details;
};

class ArrowSwap : public AttributeField {
    Q_DECLARE_TR_FUNCTIONS(ArrowField)
public:
    ArrowSwap(Editor& editor, const Attribute& attribute) : AttributeField(editor, attribute) {
        QToolButton* button = newButton();
        describe(button, "swap-arrows", tr("Swap the arrowheads"));
        button->setIcon(icon("swap", Tint::Muted));
        button->setFixedWidth(20);
        setFixedSize(20, kFieldHeight);
        layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this] {
            commit([](Style& style) { std::swap(style.stroke.startArrow, style.stroke.endArrow); });
        });
    }

protected:
    void display() override {}
};

} // namespace

AttributeField* newArrowField(Editor& editor, const Attribute& attribute, bool compact) {
    return compact ? new ArrowField(editor, attribute) : new SizedArrowField(editor, attribute);
}

AttributeField* newArrowSwap(Editor& editor, const Attribute& attribute) {
    return new ArrowSwap(editor, attribute);
}

} // namespace burin
