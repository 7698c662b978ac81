#pragma once

#include "editor/commands.h"

#include <QWidget>

namespace burin {

class NumberField;
class Segments;

/// Edits one attribute of the selection, or of new objects. There is a subclass for each Attribute::Kind.
class AttributeField : public QWidget {
    Q_OBJECT
public:
    enum class Form : std::uint8_t {
        Plain,    ///< For beside a caption.
        Labelled, ///< A number or a toggle that shows its own label.
        Compact,  ///< For the top bar.
    };

    /// Its controls are named for the attribute's key.
    static AttributeField* create(Editor& editor, const Attribute& attribute, Form form = Form::Plain);

    /// Shows its own among `readings`. Returns whether the attribute applies; if not, the field is disabled.
    bool refresh(const Readings& readings);

    /// From now on it edits `layers`, which must outlive it, and the names of its controls start with "layer-".
    void aimAtLayers(const Selection* layers);

protected:
    AttributeField(Editor& editor, const Attribute& attribute);

    virtual void display() = 0;

    const Attribute& attribute() const { return m_attribute; }
    const Reading& reading() const { return m_reading; }
    template <class T>
    T value() const {
        return std::get<T>(m_attribute.get(*m_reading.style));
    }

    QString key() const;
    QString label() const; ///< With its section's, as in "Stroke: Width".

    void preview(const StyleChange& change);
    void dropPreview();
    void commit(const StyleChange& change, MergeToken token = 0);

    /// Has `field` preview and commit the change for each number that is typed.
    void bind(NumberField* field, const std::function<StyleChange(double)>& changeFor);
    /// A button for each choice. It previews its change under the pointer, and commits it on a click.
    Segments* newSegments(std::span<const Choice> choices, const std::function<QIcon(int)>& pictureOf,
                          const std::function<StyleChange(int)>& changeFor);

private:
    Document withLayerChanged(const StyleChange& change) const;

    Editor& m_editor;
    const Attribute& m_attribute;
    Reading m_reading;
    const Selection* m_layers = nullptr;
    bool m_previewsHover = false;
};

QString sectionTitle(Attribute::Section section);

} // namespace burin
