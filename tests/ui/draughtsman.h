#pragma once

#include "editor/tools.h"
#include "storage/drawing_file.h"
#include "ui/driver.h"

#include <QLineEdit>

namespace burin::test {

/// A user who draws shapes and reads their parameters.
class Draughtsman : public Driver {
public:
    /// Presses the tool's key until it is in hand.
    void take(std::string_view tool) {
        const auto kinds = toolKinds();
        for (std::size_t tries = 0; editor().toolKind().key != tool && tries < kinds.size(); ++tries)
            key(std::ranges::find(kinds, tool, &ToolKind::key)->shortcut);
    }

    void clickEach(std::initializer_list<Point> points) {
        for (const Point point : points)
            click(point);
    }

    /// Adds an object, and has it selected with the select tool.
    void startWith(Content content, const Transform& transform = {}) {
        take("select");
        const Shared<Style> style = editor().currentStyle(content);
        editor().apply({}, withObject(editor().committed(), {std::move(content), style, transform}));
    }

    /// The frontmost object.
    template <class T>
    T last() const {
        return std::get<T>(objects().at(objects().size() - 1)->content);
    }

    QString shown(const QString& field) const { return widget<QLineEdit>(field).text(); }

    /// Whether saving and reopening gives the same shapes.
    bool reopensAlike() const {
        const auto reopened = decodeDrawing(encodeDrawing(editor().document()).value_or(QByteArray()));
        return reopened && std::ranges::equal(reopened->layers[0]->children().nodes(), objects(), {},
                                              &Node::content, &Node::content);
    }
};

} // namespace burin::test

#define QCOMPARE_AT(point, expectedX, expectedY)                                                                   \
    QCOMPARE_LE(burin::distance(point, burin::Point{expectedX, expectedY}), 1e-6)
