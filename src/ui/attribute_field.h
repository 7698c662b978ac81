#pragma once

#include "editor/commands.h"

#include <QWidget>

namespace burin {

/// Edits one attribute of the selection, or of new objects. There is a subclass for each Attribute::Kind.
class AttributeField : public QWidget {
    Q_OBJECT
public:
    /// Its controls are named for the attribute's key. A compact one fits the top bar.
    static AttributeField* create(Editor& editor, const Attribute& attribute, bool compact = false);

    /// Shows its own among `readings`. Returns whether the attribute applies; if not, the field is disabled.
    bool refresh(const Readings& readings);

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

private:
    Editor& m_editor;
    const Attribute& m_attribute;
    Reading m_reading;
};

QString sectionTitle(Attribute::Section section);

} // namespace burin
