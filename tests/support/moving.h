#pragma once

#include "exchange/open.h"

namespace burin::test {

/// An SVG drawing in which the objects of each layer, from the back, have that layer's motion.
inline Document moving(const QByteArray& size, const QList<std::pair<QByteArray, Motion>>& layers) {
    QByteArray svg = "<svg " + size + ">";
    for (int number = 0; const auto& layer : layers)
        svg += "<g inkscape:groupmode='layer' id='" + QByteArray(1, static_cast<char>('a' + number++)) + "'>" +
               layer.first + "</g>";
    Document document = openSvg(svg + "</svg>").value().document;
    std::vector<NodePtr> changed;
    for (const NodePtr& layer : document.layers.nodes()) {
        std::vector<NodePtr> objects;
        for (const NodePtr& object : layer->children().nodes()) {
            Node copy = *object;
            copy.motion = layers[std::ssize(changed)].second;
            objects.push_back(share(std::move(copy)));
        }
        Node copy = *layer;
        copy.content = Group{Children(objects)};
        changed.push_back(share(std::move(copy)));
    }
    document.layers = Children(changed);
    return document;
}

/// On a clear page of 40 by 12, a red square of 4 at (0, 2) goes right at 10 px a second, for 1 s at 10 frames a
/// second. On the layer behind, a blue one stands at (36, 8).
inline Document slidingSquare() {
    Document document =
        moving("width='40' height='12'", {{"<rect x='36' y='8' width='4' height='4' fill='blue'/>", {}},
                                          {"<rect y='2' width='4' height='4' fill='red'/>", {{10, 0}}}});
    document.animation = {1, 10};
    return document;
}

} // namespace burin::test
