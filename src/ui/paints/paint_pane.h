#pragma once

#include "document/ranges.h"
#include "editor/quantity.h"
#include "editor/styling/paints.h"
#include "ui/paints/paint_gallery.h"

namespace burin {

class NumberField;

constexpr int kPaneSpacing = 4;

/// What a pane edits: one paint of the selection, or of new objects.
struct PaintTarget {
    Editor& editor;
    const Attribute& attribute;
    std::function<void(const PaintChange&)> preview;
    std::function<void()> dropPreview;
    std::function<void(const PaintChange&, MergeToken)> commit;

    /// For a control: "fill-gap", and "Fill: Gap".
    void describe(QWidget* control, const QString& part, const QString& label) const;
    QString name(const QString& part) const;

    PaintGallery* newGallery(QWidget* anchor, int columns) const;
    /// Shows what `change` makes of `shown`.
    PaintGallery::Entry entry(const QString& part, const QString& label, const Paint& shown,
                              const PaintChange& change) const;
};

/// Finds one part of a paint. Null where the paint has none.
template <class T>
using Part = std::function<T*(Paint&)>;

/// The Part that a chain of members leads to within a `Kind`.
template <class Kind, auto... members>
auto* partOf(Paint& paint) {
    auto* kind = std::get_if<Kind>(&paint);
    return kind ? &((*kind).*....*members) : nullptr;
}

/// The controls for one kind of paint. Each reads and sets one part, and leaves the others as each object has them.
class PaintPane : public QWidget {
    Q_OBJECT
public:
    /// Takes at least one.
    void display(std::vector<Paint> paints);

protected:
    explicit PaintPane(PaintTarget target) : m_target(std::move(target)) {}

    const PaintTarget& target() const { return m_target; }
    const std::vector<Paint>& paints() const { return m_paints; }
    const Paint& first() const { return m_paints.front(); }
    void onDisplay(std::function<void()> refresh) { m_refreshers.push_back(std::move(refresh)); }

    template <class T>
    struct Found {
        const T* value = nullptr; ///< Of the first paint that has it.
        bool mixed = false;

        bool is(const T& other) const { return value && !mixed && *value == other; }
    };

    template <class T>
    Found<T> read(const Part<T>& part) {
        Found<T> found;
        for (Paint& paint : m_paints) {
            const T* value = part(paint);
            found.value = found.value ? found.value : value;
            found.mixed = value && *value != *found.value;
            if (found.mixed)
                break;
        }
        return found;
    }

    template <class T>
    static PaintChange setting(Part<T> part, T value) {
        return [part = std::move(part), value = std::move(value)](Paint& paint) {
            if (T* held = part(paint))
                *held = value;
        };
    }

    /// A large swatch, which follows what is typed.
    Swatch* newPreview(const QString& label);
    NumberField* newNumber(const QString& name, const QString& label, const QString& prefix, Measure measure,
                           Range range, const Part<double>& part);
    Swatch* newColor(const QString& name, const QString& label, const Part<Color>& part);
    QWidget* newToggle(const QString& name, const QString& label, const Part<bool>& part);
    /// Its scale, angle and origin.
    QWidget* newTiling(const Part<Tiling>& part);

    /// The buttons are named `prefix` and a choice's key.
    QWidget* newSegments(const QString& prefix, std::span<const Choice> choices,
                         const std::function<bool(int)>& isCurrent, const std::function<void(int)>& choose);

    template <Chosen T>
    QWidget* newChoice(const QString& prefix, const Part<T>& part) {
        return newSegments(
            prefix, choicesOf(T{}), [this, part](int index) { return read(part).is(static_cast<T>(index)); },
            [this, part](int index) { m_target.commit(setting(part, static_cast<T>(index)), 0); });
    }

    /// Opens the colour popup, all of whose picks are one step.
    void pickColor(QWidget* anchor, Color color, const std::function<PaintChange(Color)>& changeFor);

private:
    void showPreview(const PaintChange& change = {});

    PaintTarget m_target;
    std::vector<Paint> m_paints;
    std::vector<std::function<void()>> m_refreshers;
    Swatch* m_preview = nullptr;
};

/// With an equal share of the width for each.
QHBoxLayout* evenRow(std::initializer_list<QWidget*> controls);

PaintPane* newHatchPane(const PaintTarget& target);
PaintPane* newTilePane(const PaintTarget& target);
PaintPane* newGradientPane(const PaintTarget& target);
PaintPane* newCornersPane(const PaintTarget& target);
PaintPane* newImagePane(const PaintTarget& target);
/// The part of that which is about the chroma key.
PaintPane* newKeyPane(const PaintTarget& target);

/// In the colours of `shown`.
void addHatchPresets(PaintGallery& gallery, const PaintTarget& target, const Paint& shown);

/// Asks for a file, and makes it the paint's image.
void chooseImage(QWidget* parent, const PaintTarget& target);

} // namespace burin
