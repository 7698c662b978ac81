#pragma once

#include "ui/window/preferences.h"

#include <QDialog>

namespace burin {

class NumberField;
class Segments;

/// Each choice takes effect as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT
public:
    explicit PreferencesDialog(QWidget* parent);

private:
    template <class Value>
    void choose(Value Preferences::* member, Value value);
    template <class Value>
    Segments* newChoice(Value Preferences::* member);
    NumberField* newNudge();
    QLayout* newLanguage();

    std::vector<std::function<void(const Preferences&)>> m_refreshers;
};

} // namespace burin
