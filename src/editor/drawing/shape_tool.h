#pragma once

#include "editor/drawing/drawing_tool.h"

namespace burin {

/// Draws shapes with the parameters of a model, such as a star's points. While the tool is in hand, the model
/// follows the shape that is selected, so that the next one matches the last.
class ShapeTool : public DrawingTool {
public:
    ShapeTool(Editor& editor, Content model);

    std::optional<Content> product() const override { return m_model; }
    /// Takes a shape of the same kind.
    void setModel(Content model);

protected:
    template <class T>
    T model() const {
        return std::get<T>(m_model);
    }

    bool isInHand() const;
    /// The model to keep of a shape of its kind.
    virtual Content modelFrom(const Content& shape) const { return shape; }

private:
    void followSelection();

    Content m_model;
};

} // namespace burin
