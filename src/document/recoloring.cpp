#include "document/recoloring.h"

#include "base/match.h"
#include "document/solid.h"

namespace burin {

Document Recolorer::recolored(Document document) {
    recolor(document.page.color);
    document.layers = recolored(document.layers);
    return document;
}

Children Recolorer::recolored(const Children& children) {
    std::vector<NodePtr> nodes;
    for (const NodePtr& node : children.nodes())
        nodes.push_back(recolored(node));
    return std::ranges::equal(nodes, children.nodes()) ? children : Children(nodes);
}

NodePtr Recolorer::recolored(const NodePtr& node) {
    // Most nodes have no colour but their style's, and need not be copied to find that it stays.
    if (!node->as<Group>() && !node->as<Text>() && !node->solid &&
        recolored(node->style).get() == node->style.get())
        return node;
    Node copy = *node;
    recolor(copy);
    return copy == *node ? node : share(std::move(copy));
}

Shared<Style> Recolorer::recolored(const Shared<Style>& style) {
    if (const auto known = m_styles.find(style.get()); known != m_styles.end())
        return known->second.second;
    Style copy = *style;
    recolor(copy);
    Shared<Style> result = copy == *style ? style : Shared(std::move(copy));
    m_styles.try_emplace(style.get(), style, result);
    return result;
}

Shared<Model> Recolorer::recolored(const Shared<Model>& model) {
    if (const auto known = m_models.find(model.get()); known != m_models.end())
        return known->second.second;
    std::vector<Model::Material> materials = model->materials;
    for (Model::Material& material : materials) {
        if (material.color)
            recolor(*material.color);
        if (material.highlight && m_reach == Reach::All)
            recolor(*material.highlight);
    }
    Shared<Model> result = materials == model->materials ? model : Shared(Model{model->surface, materials});
    m_models.try_emplace(model.get(), model, result);
    return result;
}

void Recolorer::recolor(Shared<Solid>& solid) {
    Solid copy = *solid;
    if (copy.model)
        copy.model = recolored(*copy.model);
    if (m_reach == Reach::All) {
        for (Light& light : copy.lights)
            recolor(light.color);
    }
    if (copy != *solid)
        solid = std::move(copy);
}

void Recolorer::recolor(Node& node) {
    node.style = recolored(node.style);
    if (node.solid)
        recolor(*node.solid);
    if (auto* text = std::get_if<Text>(&node.content)) {
        for (TextSpan& span : text->spans)
            span.style = recolored(span.style);
    } else if (auto* group = std::get_if<Group>(&node.content)) {
        group->children = recolored(group->children);
        if (group->mask && m_reach == Reach::All)
            recolor(*group->mask);
    }
}

void Recolorer::recolor(Style& style) {
    recolor(style.fill.paint);
    recolor(style.stroke.paint);
    recolor(style.shadow.color);
}

void Recolorer::recolor(Motif& motif) {
    if (!m_motifs.contains(motif.group))
        m_motifs.emplace(motif.group, recolored(motif.group));
    motif.group = m_motifs.at(motif.group);
}

void Recolorer::recolor(Paint& paint) {
    const auto recolorInks = [this](auto& pattern) {
        recolor(pattern.color);
        recolor(pattern.background);
    };
    match(
        paint, [](NoPaint) {}, [this](Color& color) { recolor(color); }, [&](Hatch& hatch) { recolorInks(hatch); },
        [&](BitmapTile& tile) { recolorInks(tile); }, [this](VectorTile& tile) { recolor(tile.motif); },
        [this](Gradient& gradient) {
            for (ColorStop& stop : gradient.stops)
                recolor(stop.color);
        },
        [this](VertexColors& corners) {
            for (Color& color : corners.colors)
                recolor(color);
        },
        [this](ImagePaint& image) {
            if (image.key && m_reach == Reach::All)
                recolor(image.key->color);
        });
}

} // namespace burin
