#pragma once

#include "editor/tool.h"

#include <QCoreApplication>

namespace burin {

/// A tool that adds one object for each gesture.
class DrawingTool : public Tool {
public:
    using Tool::Tool;

    /// Nothing while the object is being drawn.
    Furniture furniture() const override;

protected:
    /// Returns whether the current layer can be drawn on.
    bool begin();

    /// Previews the object with the current attributes, or its absence.
    void show(std::optional<Content> content);

    /// Commits the object, if there is one, and finishes.
    void add(std::optional<Content> content, const QString& label);

    /// By default, the current attributes.
    virtual Shared<Style> styleFor(const Content& content) const;

private:
    NodeId m_id = 0;
};

} // namespace burin
