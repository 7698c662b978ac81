#include "ui/controls/swatch.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"
#include "ui/paints/image_dropper.h"
#include "ui/paints/paint_pane.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QSlider>

#include <map>

namespace burin {
namespace {

template <class T>
Part<T> partOfKey(T ChromaKey::* member) {
    return [member](Paint& paint) {
        auto* image = std::get_if<ImagePaint>(&paint);
        return image && image->key ? &((*image->key).*member) : nullptr;
    };
}

/// Small copies of large images, which a preview keys instead so that it keeps up with the hand.
class Drafts {
public:
    void substitute(Paint& paint) {
        constexpr double kMostPixels = 1 << 20;
        auto* image = std::get_if<ImagePaint>(&paint);
        if (!image || !image->key)
            return;
        const auto whole = image->file->pixels;
        const double scale = std::sqrt(kMostPixels / static_cast<double>(whole->pixels.size()));
        if (scale >= 1)
            return;
        const auto [entry, isNew] = m_files.try_emplace(whole);
        if (isNew) {
            const QImage small =
                viewOf(*whole).scaled((QSize(whole->width, whole->height) * scale).expandedTo({1, 1}),
                                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            const auto* first = reinterpret_cast<const Pixel*>(small.constBits());
            Pixmap pixels{small.width(), small.height(), {first, first + small.sizeInBytes() / sizeof(Pixel)}};
            // Files are told apart by their bytes.
            entry->second =
                ImageFile{QByteArray::number(m_files.size()), std::make_shared<Pixmap>(std::move(pixels))};
        }
        image->file = entry->second;
        image->tiling.scale *= 1.0 * whole->width / image->file->pixels->width;
    }

    void clear() { m_files.clear(); }

private:
    std::map<std::shared_ptr<const Pixmap>, Shared<ImageFile>> m_files;
};

class KeyPane : public PaintPane {
    Q_DECLARE_TR_FUNCTIONS(KeyPane)
public:
    explicit KeyPane(const PaintTarget& paintTarget) : PaintPane(paintTarget) {
        QVBoxLayout* column = newColumn(this, {}, kPaneSpacing);
        QHBoxLayout* top = newRow();
        column->addLayout(top);
        top->addWidget(newSwitch());
        top->addStretch();
        top->addWidget(newDropper());
        top->addWidget(newColor("key-color", tr("Key colour"), partOfKey(&ChromaKey::color)));
        column->addWidget(newAmount("key-tolerance", tr("Tolerance"),
                                    tr("How unlike the key a colour may be and vanish"), &ChromaKey::tolerance));
        column->addWidget(
            newAmount("key-softness", tr("Softness"), tr("How much further colours fade"), &ChromaKey::softness));
        column->addWidget(newAmount("key-spill", tr("Spill"),
                                    tr("How much of the key's cast is taken from the rest"), &ChromaKey::spill));
    }

protected:
    void hideEvent(QHideEvent*) override { m_drafts.clear(); }

private:
    const Paint* firstKeyed() const {
        const auto found = std::ranges::find_if(paints(), isKeyed);
        return found == paints().end() ? nullptr : &*found;
    }

    static bool isKeyed(const Paint& paint) { return std::get<ImagePaint>(paint).key.has_value(); }

    void preview(const PaintChange& change) {
        target().preview([&](Paint& paint) {
            change(paint);
            m_drafts.substitute(paint);
        });
    }

    QWidget* newSwitch() {
        auto* box = new QCheckBox(tr("Chroma key"));
        box->setFocusPolicy(Qt::TabFocus);
        box->setFixedHeight(kFieldHeight);
        target().describe(box, "key", tr("Make one colour of the image transparent"));
        connect(box, &QCheckBox::clicked, this, [this] {
            const auto toggle = [isOn = !std::ranges::all_of(paints(), isKeyed)](Paint& paint) {
                auto* image = std::get_if<ImagePaint>(&paint);
                if (image && !isOn)
                    image->key.reset();
                else if (image && !image->key) // A corner most likely shows the backdrop.
                    image->key = ChromaKey{colorAt(*image->file->pixels, 0, 0).value_or(ChromaKey{}.color)};
            };
            target().commit(toggle, 0);
        });
        onDisplay([this, box] {
            const Qt::CheckState some = std::ranges::all_of(paints(), isKeyed) ? Qt::Checked : Qt::PartiallyChecked;
            box->setCheckState(firstKeyed() ? some : Qt::Unchecked);
        });
        return box;
    }

    QWidget* newDropper() {
        QToolButton* button = newButton();
        button->setIcon(icon("eyedropper"));
        target().describe(button, "key-dropper", tr("Take the key colour from the image"));
        connect(button, &QToolButton::clicked, this, [this, button] {
            const auto keying = [](Color color) { return setting(partOfKey(&ChromaKey::color), color); };
            auto* dropper = new ImageDropper(button, std::get<ImagePaint>(*firstKeyed()).file->pixels);
            connect(dropper, &ImageDropper::pointedAt, this,
                    [this, keying](Color color) { preview(keying(color)); });
            connect(dropper, &ImageDropper::picked, this,
                    [this, keying](Color color) { target().commit(keying(color), 0); });
            connect(dropper, &Popup::closed, this, target().dropPreview);
            dropper->open();
        });
        onDisplay([this, button] { button->setVisible(firstKeyed() != nullptr); });
        return button;
    }

    QWidget* newAmount(const QString& name, const QString& caption, const QString& label,
                       double ChromaKey::* member) {
        const Part<double> part = partOfKey(member);
        auto* field = new NumberField(Measure::Fraction, 0, 1);
        auto* slider = new QSlider(Qt::Horizontal);
        target().describe(field, name, label);
        target().describe(slider, name + "-slider", label);
        field->setFixedWidth(56);
        slider->setRange(0, 100);
        slider->setFocusPolicy(Qt::TabFocus);

        const auto show = [this, part](double value) { preview(setting(part, value)); };
        const auto commit = [this, part](double value, MergeToken token) {
            target().commit(setting(part, value), token);
        };
        connect(field, &NumberField::previewed, this, show);
        connect(field, &NumberField::entered, this, commit);
        connect(field, &NumberField::abandoned, this, target().dropPreview);
        // A press in the groove moves the handle before it takes hold of it.
        const auto token = std::make_shared<MergeToken>(newMergeToken());
        connect(slider, &QSlider::valueChanged, this, [=](int percent) {
            field->setValue(percent / 100.0);
            if (slider->isSliderDown())
                show(percent / 100.0);
            else
                commit(percent / 100.0, *token);
        });
        connect(slider, &QSlider::sliderReleased, this,
                [=] { commit(slider->value() / 100.0, std::exchange(*token, newMergeToken())); });

        auto* amount = new QWidget;
        QHBoxLayout* row = newRow(amount);
        QLabel* title = newLabel(caption);
        title->setMinimumWidth(kCaptionWidth);
        row->addWidget(title);
        row->addWidget(slider, 1);
        row->addWidget(field);
        onDisplay([this, amount, field, slider, part] {
            const auto found = read(part);
            amount->setVisible(found.value != nullptr);
            if (!found.value || slider->isSliderDown())
                return;
            const QSignalBlocker blocker(slider);
            slider->setValue(qRound(*found.value * 100));
            field->setValue(*found.value, found.mixed);
        });
        return amount;
    }

    Drafts m_drafts;
};

} // namespace

PaintPane* newKeyPane(const PaintTarget& target) { return new KeyPane(target); }

} // namespace burin
