#pragma once

#include "document/ranges.h"
#include "editor/editor.h"
#include "editor/quantity.h"
#include "ui/inspector/inspector_section.h"

namespace burin {

/// The page's size and colour, the units, the grid, and the colours of exports.
class PageSection : public InspectorSection {
    Q_OBJECT
public:
    explicit PageSection(Editor& editor);

    void refresh() const;

private:
    /// A number of the document, and the field that edits it.
    struct Number {
        QString name;
        QString prefix;
        QString label;
        Measure measure;
        Range range;
        QString step; ///< What undo calls a change to it.
        std::function<double(const Document&)> get;
        std::function<void(Document&, double)> set;
        bool isToScale = false;
    };

    QWidget* newField(const Number& number);
    void addSizeRows();
    void addColorRow();
    void addUnitRows();
    void addReductionRow();
    void change(const QString& step, const std::function<void(Document&)>& edit, MergeToken token = 0);

    Editor& m_editor;
    std::vector<std::function<void(const Document&)>> m_displays;
};

} // namespace burin
