#include "exchange/svg_out/svg_writer.h"

#include "exchange/portable/portable_page.h"
#include "exchange/svg_out/writer.h"
#include "exchange/vector_shapes.h"
#include "storage/refusal.h"

namespace burin {

Transform svg::Writer::toPage(const Place& place) const { return pageTransformOf(m_page) * place.toScene; }

svg::Tag svg::Writer::document() {
    const Rect& area = m_page.area;
    Tag root{"svg"};
    root.set("xmlns", "http://www.w3.org/2000/svg")
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape")
        .set("width", area.width() * m_page.scale)
        .set("height", area.height() * m_page.scale)
        .setViewBox(area);
    if (m_page.smoothing.method == Antialiasing::None)
        setCrisp(root, true);
    if (m_page.paper.alpha > 0)
        root.children.emplace_back(Tag{"rect"}).setBox(area).setColor("fill", "fill-opacity", m_page.paper);
    append(root.children, *m_page.scene, {});
    if (std::vector<Tag> definitions = m_definitions.take(); !definitions.empty())
        root.children.insert(root.children.begin(), Tag{"defs", {}, std::move(definitions)});
    return root;
}

Result<QByteArray> writeSvg(const VectorPage& page, SvgText text) {
    return guarded({}, [&] { return svg::serialised(svg::Writer(portable(page), text).document()); });
}

} // namespace burin
