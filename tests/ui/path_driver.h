#pragma once

#include "editor/paths/point_commands.h"
#include "editor/paths/shape_paths.h"
#include "geometry/measures.h"
#include "geometry/path_data.h"
#include "ui/driver.h"

#include <QAction>

namespace burin::test {

inline Shared<Path> parsed(std::string_view data) { return parsePathData(data, PathSyntax::Burin).path; }

/// A user who works on paths.
class PathDriver : public Driver {
public:
    static Style outlined() { return {.stroke = {{.width = 2}, kBlack}}; }
    static Style filled(Color color = kBlack) { return {.fill = {color}}; }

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

    QString data(std::size_t object = 0) const { return spelled(path(object)); }
    static QString data(const char* expected) { return spelled(*parsed(expected)); }

    std::vector<Point> chosen() const { return pointsInHand(editor())->chosen(); }

private:
    static QString spelled(const Path& path) {
        std::string text;
        appendPathData(text, path);
        return QString::fromStdString(text);
    }
};

} // namespace burin::test
