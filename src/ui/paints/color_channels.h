#pragma once

#include <QColor>
#include <QWidget>

namespace burin {

class NumberField;
class Segments;

/// A colour as numbers: RGB, HSV, CMY or grey. The model last chosen is remembered between runs.
class ColorChannels : public QWidget {
    Q_OBJECT
public:
    ColorChannels();

    /// Takes one of the HSV spec, so that a grey keeps its hue.
    void setColor(const QColor& color);

signals:
    /// It has the alpha that it was given.
    void entered(const QColor& color);

private:
    void setModel(int model);

    QColor m_color = Qt::black;
    Segments* m_models;
    QList<QWidget*> m_rows;       ///< One for each model.
    QList<NumberField*> m_fields; ///< One for each channel.
};

} // namespace burin
