#include "ui/inspector/reduction_fields.h"

#include "document/choices.h"
#include "document/ranges.h"
#include "document/wording.h"
#include "ui/controls/drop_list.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"

namespace burin {

ReductionFields::ReductionFields(const QString& name)
    : m_set(new DropButton),
      m_count(new NumberField(Measure::Number, ranges::kBestColors.minimum, ranges::kBestColors.maximum)),
      m_bits(new NumberField(Measure::Number, ranges::kGrayBits.minimum, ranges::kGrayBits.maximum, tr("Bits"))),
      m_dither(new Segments), m_problem(newLabel()) {
    describe(m_set, name + "-colors", tr("The colours of exported pictures and of the pixel preview"));
    describe(m_count, name + "-count", tr("How many colours, from 2 to 256"));
    describe(m_bits, name + "-bits", tr("Bits of grey, from 1 to 8: 3 bits give 8 levels"));
    m_count->setRoom(66);
    m_bits->setRoom(42);
    m_problem->setObjectName(name + "-problem");
    m_problem->setWordWrap(true);
    connect(m_set, &DropButton::clicked, this, &ReductionFields::chooseSet);

    QHBoxLayout* row = newRow();
    row->addWidget(m_set, 1);
    for (const auto& [field, number] :
         {std::pair{m_count, &ColorReduction::count}, std::pair{m_bits, &ColorReduction::bits}}) {
        field->setStep(1);
        row->addWidget(field);
        connect(field, &NumberField::entered, this, [this, which = number](double value, MergeToken token) {
            ColorReduction reduction = m_reduction;
            reduction.*which = std::lround(value);
            emit changed(reduction, token);
        });
    }

    const std::array labels{tr("Flat"), tr("Ordered"), tr("Diffuse")};
    const std::array tips{tr("No dithering"), tr("Ordered dithering"), tr("Dithering by error diffusion")};
    for (std::size_t i = 0; const Choice& choice : choicesOf(Dither{})) {
        const QString button = name + "-dither-" + toQt(choice.key);
        m_dither->add(button, labels.at(i));
        describe(m_dither->findChild<QWidget*>(button), button, tips.at(i++));
    }
    connect(m_dither, &Segments::chosen, this, [this](int index) {
        ColorReduction reduction = m_reduction;
        reduction.dither = static_cast<Dither>(index);
        emit changed(reduction, 0);
    });

    QVBoxLayout* column = newColumn(this, {}, kRowGap);
    column->addLayout(row);
    column->addWidget(m_dither);
    column->addWidget(m_problem);
    m_problem->hide();
}

void ReductionFields::chooseSet() {
    const int first = m_mustReduce ? 1 : 0;
    auto* list = new ListPopup(m_set, false);
    for (const Choice& choice : choicesOf(ColorSet{}).subspan(first))
        list->add(translated(choice.label));
    connect(list, &ListPopup::chosen, this, [this, first](int row) {
        ColorReduction reduction = m_reduction;
        reduction.set = static_cast<ColorSet>(first + row);
        emit changed(reduction, 0);
    });
    list->openAt(static_cast<int>(m_reduction.set) - first);
}

void ReductionFields::display(const ColorReduction& reduction, bool mustReduce) {
    m_reduction = reduction;
    m_mustReduce = mustReduce;
    m_set->setText(translated(choiceOf(reduction.set).label));
    m_count->setValue(static_cast<double>(reduction.count));
    m_count->setVisible(reduction.set == ColorSet::Best);
    m_bits->setValue(static_cast<double>(reduction.bits));
    m_bits->setVisible(reduction.set == ColorSet::Gray);
    m_dither->setCurrent(static_cast<int>(reduction.dither));
    m_dither->setVisible(reduction.set != ColorSet::Full);
}

void ReductionFields::showUsable(const Result<>& usable) {
    m_problem->setText(usable ? QString() : tr("Not possible: %1.").arg(translated(usable.error())));
    m_problem->setVisible(!usable);
}

} // namespace burin
