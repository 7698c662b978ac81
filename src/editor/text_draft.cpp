#include "editor/text_draft.h"

#include "document/edit.h"
#include "scene/text_item.h"
#include "text/carets.h"

namespace burin {
namespace {

std::size_t indexIn(const Node& layer, NodeId id) {
    std::size_t index = 0;
    for (const auto& chunk : layer.children().chunks()) {
        const auto& nodes = chunk->nodes;
        const auto found =
            id >= chunk->lowestId && id <= chunk->highestId ? std::ranges::find(nodes, id, &Node::id) : nodes.end();
        if (found != nodes.end())
            return index + (found - nodes.begin());
        index += nodes.size();
    }
    return kOnTop;
}

/// Where, in `after`, the part that differs from `before` ends.
text::Position endOfChange(const QString& before, const QString& after) {
    const auto prefix = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto suffix =
        std::mismatch(before.rbegin(), before.rend() - prefix, after.rbegin(), after.rend() - prefix).first -
        before.rbegin();
    return after.size() - suffix;
}

} // namespace

TextDraft::TextDraft(Node node, const Node& layer)
    : m_node(std::move(node)), m_layer(layer.id), m_layerTransform(layer.transform),
      m_index(indexIn(layer, m_node.id)) {
    layOut();
}

QString TextDraft::selected() const {
    return characters().sliced(std::min(m_anchor, m_caret), std::abs(m_caret - m_anchor));
}

text::Position TextDraft::positionAt(Point point) const { return text::positionAt(m_layout, toText(point)); }

void TextDraft::selectWordAt(Point point) {
    const auto [begin, end] = wordAt(characters(), text::characterAt(m_layout, toText(point)));
    select(begin, end);
}

void TextDraft::select(Position anchor, Position caret) {
    const auto valid = [&](Position position) {
        return std::clamp<Position>(position + text::splitsPair(characters(), position), 0, characters().size());
    };
    m_anchor = valid(anchor);
    m_caret = valid(caret);
    m_column.reset();
}

void TextDraft::move(Motion motion, bool selects) {
    const double column = m_column.value_or(text::caretAt(m_layout, m_caret).left);
    Position to = moved(characters(), m_layout, m_caret, motion, column);
    if (!selects && m_anchor != m_caret && (motion == Motion::Left || motion == Motion::Right)) {
        const bool onwards =
            (motion == Motion::Left) == m_layout.lines[text::lineOf(m_layout, m_caret)].rightToLeft;
        to = onwards ? std::max(m_anchor, m_caret) : std::min(m_anchor, m_caret);
    }
    select(selects ? m_anchor : to, to);
    if (motion == Motion::Up || motion == Motion::Down)
        m_column = column;
}

void TextDraft::insert(const QString& characters) {
    const Position begin = std::min(m_anchor, m_caret);
    std::get<Text>(m_node.content).characters.replace(begin, std::abs(m_caret - m_anchor), characters);
    select(begin + characters.size(), begin + characters.size());
    setPreedit({}, 0);
}

void TextDraft::setPreedit(const QString& preedit, Position caret) {
    m_preedit = preedit;
    m_preeditCaret = std::clamp<Position>(caret, 0, preedit.size());
    layOut();
}

void TextDraft::setStyle(Shared<Style> style) {
    m_node.style = std::move(style);
    layOut();
}

bool TextDraft::follow(const State& state) {
    const NodePtr layer = find(state.document, m_layer);
    if (!layer || !isEditable(*layer))
        return false;
    const std::size_t index = indexIn(*layer, m_node.id);
    if (index == kOnTop && m_index == kOnTop && state.layer != m_layer)
        return false; // It has not begun, and new objects now go elsewhere.
    Node now = m_node;
    if (index == kOnTop) {
        std::get<Text>(now.content).characters.clear();
    } else {
        now = *layer->children()[index];
        m_index = index;
    }
    const Selection expected = index == kOnTop ? Selection{} : Selection{now.id};
    if (state.selection != expected || !now.as<Text>() || !isEditable(now))
        return false;

    m_layerTransform = layer->transform;
    if (now != m_node) {
        const QString before = characters();
        m_node = std::move(now);
        if (const Position end = endOfChange(before, characters()); before != characters())
            select(end, end);
        layOut();
    }
    return true;
}

State TextDraft::appliedTo(State state) const {
    const Node shown = shownNode();
    state.selection = {shown.id};
    if (std::get<Text>(shown.content).characters.isEmpty())
        state.document = removed(state.document, std::exchange(state.selection, {}));
    else if (find(state.document, shown.id))
        state.document = changed(state.document, state.selection, [&](Node& node) { node = shown; });
    else
        state.document = inserted(state.document, m_layer, std::array{share(shown)}, m_index);
    return state;
}

Furniture TextDraft::furniture() const {
    const auto cornersOf = [&](const Rect& box) {
        std::vector<Point> corners;
        std::ranges::transform(box.corners(), std::back_inserter(corners), toDocument());
        return corners;
    };
    Furniture furniture;
    if (!characters().isEmpty() || !m_preedit.isEmpty())
        furniture.emplace_back(Outline{cornersOf(m_layout.box().inflated(m_node.style->font.size / 8))});
    for (const Rect& box : text::boxesOf(m_layout, std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)))
        furniture.emplace_back(Highlight{cornersOf(box)});
    for (const Rect& box : text::boxesOf(m_layout, m_caret, m_caret + m_preedit.size()))
        furniture.emplace_back(
            Outline{{toDocument()(Point{box.left, box.bottom}), toDocument()(box.bottomRight())}, false});
    const Rect caret = text::caretAt(m_layout, m_caret + m_preeditCaret);
    furniture.emplace_back(Caret{toDocument()(caret.topLeft()), toDocument()(caret.bottomRight())});
    return furniture;
}

Node TextDraft::shownNode() const {
    Node shown = m_node;
    std::get<Text>(shown.content).characters.insert(m_caret, m_preedit);
    return shown;
}

void TextDraft::layOut() { m_layout = scene::layOut(std::get<Text>(shownNode().content), *m_node.style); }

} // namespace burin
