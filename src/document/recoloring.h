#pragma once

#include "document/document.h"

#include <unordered_map>

namespace burin {

struct Model;

using ColorMap = std::function<Color(Color)>;

/// Maps every colour within what it is given. Whatever keeps its colours stays shared, and so do styles, motifs
/// and models that were, each of which is visited once.
class Recolorer {
public:
    enum class Reach : std::uint8_t {
        All,
        Ink, ///< Not masks, chroma keys, lights or highlights, whose colours never show as they are.
    };

    explicit Recolorer(ColorMap map, Reach reach = Reach::All) : m_map(std::move(map)), m_reach(reach) {}

    /// Its palette is left alone.
    [[nodiscard]] Document recolored(Document document);
    [[nodiscard]] NodePtr recolored(const NodePtr& node);
    [[nodiscard]] Shared<Style> recolored(const Shared<Style>& style);
    void recolor(Node& node);
    void recolor(Style& style);
    void recolor(Motif& motif);

private:
    Children recolored(const Children& children);
    Shared<Model> recolored(const Shared<Model>& model);
    void recolor(Shared<Solid>& solid);
    void recolor(Paint& paint);
    void recolor(Color& color) { color = m_map(color); }

    ColorMap m_map;
    Reach m_reach;
    // Each holds what it was before too, so that no other can take its address.
    std::unordered_map<const Style*, std::pair<Shared<Style>, Shared<Style>>> m_styles;
    std::unordered_map<const Model*, std::pair<Shared<Model>, Shared<Model>>> m_models;
    std::unordered_map<NodePtr, NodePtr> m_motifs;
};

} // namespace burin
