#pragma once

#include "base/color_reduction.h"
#include "base/result.h"
#include "editor/editor.h"

#include <QWidget>

class QLabel;

namespace burin {

class DropButton;
class NumberField;
class Segments;

/// The colours that a picture is reduced to, and its dithering. Only the fields that apply show.
class ReductionFields : public QWidget {
    Q_OBJECT
public:
    /// The fields are named `name` and "-colors", "-count", "-bits", "-dither-" with a key, and "-problem".
    explicit ReductionFields(const QString& name);

    /// Where it `mustReduce`, the full set is not offered.
    void display(const ColorReduction& reduction, bool mustReduce = false);
    /// Says why, if it is an error.
    void showUsable(const Result<>& usable);

    /// What undo calls a change to them.
    static QString stepName() { return tr("Change export colours"); }

signals:
    void changed(const burin::ColorReduction& reduction, burin::MergeToken token);

private:
    void chooseSet();

    ColorReduction m_reduction;
    bool m_mustReduce = false;
    DropButton* m_set;
    NumberField* m_count;
    NumberField* m_bits;
    Segments* m_dither;
    QLabel* m_problem;
};

} // namespace burin
