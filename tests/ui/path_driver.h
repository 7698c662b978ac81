#pragma once

#include "editor/paths/point_commands.h"
#include "editor/paths/shape_paths.h"
#include "geometry/measures.h"
#include "geometry/path_data.h"
#include "ui/driver.h"

#include <QAction>

namespace burin::test {

inline Shared<Path> parsed(std::string_view data) { return parsePathData(data, PathSyntax::Burin).path; }

inline QString pathData(const Path& path) {
    std::string text;
    appendPathData(text, path);
    return QString::fromStdString(text);
}

/// In the one spelling that PathDriver::data() has.
inline QString pathData(std::string_view data) { return pathData(*parsed(data)); }

inline Style outlined() { return {.stroke = {{.width = 2}, kBlack}}; }
inline Style filled(Color color = kBlack) { return {.fill = {color}}; }

/// A user who works on paths.
class PathDriver : public Driver {
public:
    /// Adds an object as one undo step, and selects all that there are.
    void place(Content content, Style style = outlined(), const Transform& transform = {}) {
        editor().apply("Place",
                       withObject(editor().committed(), {std::move(content), std::move(style), transform}));
        editor().select(editableObjects(editor().document()));
    }

    void trigger(const char* action) { window().findChild<QAction*>(action)->trigger(); }

    /// In document coordinates.
    Path path(std::size_t object = 0) const {
        const NodePtr node = objects().at(object);
        return pathOfShape(*node)->transformed(node->transform);
    }

    QString data(std::size_t object = 0) const { return pathData(path(object)); }

    std::vector<Point> chosen() const { return pointsInHand(editor())->chosen(); }
};

} // namespace burin::test
