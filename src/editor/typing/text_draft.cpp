#include "editor/typing/text_draft.h"

#include "base/limits.h"
#include "document/edit.h"
#include "scene/text_item.h"
#include "text/carets.h"
#include "text/language.h"

namespace burin {
namespace {

std::size_t indexIn(const Node& parent, NodeId id) {
    std::size_t index = 0;
    for (const auto& chunk : parent.children().chunks()) {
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

TextDraft::TextDraft(Node node, const Placed& parent)
    : m_node(std::move(node)), m_parent(parent.node->id), m_parentToDocument(parent.toDocument()),
      m_index(indexIn(*parent.node, m_node.id)) {
    layOut();
}

QString TextDraft::selected() const { return characters().sliced(begin(), end() - begin()); }

text::Position TextDraft::positionAt(Point point) const { return text::positionAt(m_layout, toFlow(point)); }

void TextDraft::selectWordAt(Point point) {
    const auto [first, last] = wordAt(characters(), text::characterAt(m_layout, toFlow(point)));
    select(first, last);
}

void TextDraft::select(Position anchor, Position caret) {
    const auto valid = [&](Position position) {
        return std::clamp<Position>(position + text::splitsPair(characters(), position), 0, characters().size());
    };
    m_anchor = valid(anchor);
    m_caret = valid(caret);
    m_column.reset();
    m_nextStyle.reset();
}

void TextDraft::move(CaretMove motion, bool selects) {
    if (m_node.style->typesetting.isVertical)
        motion = inColumns(motion);
    const double column = m_column.value_or(text::caretAt(m_layout, m_caret).left);
    Position to = moved(characters(), m_layout, m_caret, motion, column);
    if (!selects && m_anchor != m_caret && (motion == CaretMove::Left || motion == CaretMove::Right)) {
        const bool onwards =
            (motion == CaretMove::Left) == m_layout.lines[text::lineOf(m_layout, m_caret)].rightToLeft;
        to = onwards ? end() : begin();
    }
    select(selects ? m_anchor : to, to);
    if (motion == CaretMove::Up || motion == CaretMove::Down)
        m_column = column;
}

Shared<Style> TextDraft::typingStyle() const {
    if (m_nextStyle)
        return withCharacterStyle(*m_node.style, **m_nextStyle);
    return styleAt(m_node, begin() < end() || begin() == 0 ? begin() : begin() - 1);
}

void TextDraft::insert(const QString& characters) {
    const Position after = begin() + characters.size();
    const auto chosen = characters.isEmpty() && begin() == end() ? m_nextStyle : std::nullopt;
    replaceCharacters(m_node, begin(), end(), characters, typingStyle());
    if (content().locale.isEmpty() && std::ranges::any_of(characters.toUcs4(), text::variesByLanguage))
        content().locale = QString::fromLatin1(QByteArrayView(text::usersHanLanguage()));
    select(after, after);
    m_nextStyle = chosen; // An input method inserts nothing while it composes.
    setPreedit({}, 0);
}

void TextDraft::setPreedit(const QString& preedit, Position caret) {
    m_preedit = preedit;
    m_preeditCaret = std::clamp<Position>(caret, 0, preedit.size());
    layOut();
}

Node TextDraft::sample() const {
    Node part = m_node;
    if (begin() == end())
        part.style = typingStyle();
    replaceCharacters(part, begin() == end() ? 0 : end(), characters().size(), {}, {});
    if (begin() < end())
        replaceCharacters(part, 0, begin(), {}, {});
    return part;
}

void TextDraft::restyle(const Attribute& attribute, const StyleChange& change) {
    const auto changed = [&](Style style) {
        change(style);
        return Shared<Style>(std::move(style));
    };
    if (!attribute.accessors.isOfCharacters || characters().isEmpty())
        m_node.style = changed(*m_node.style);
    else if (begin() < end())
        restyleCharacters(m_node, begin(), end(), change);
    else
        m_nextStyle = changed(*typingStyle());
    layOut();
}

void TextDraft::setWrapWidth(double width) {
    Style style = *m_node.style;
    style.typesetting.wrapWidth = std::min(std::max(width, style.font.size), limits::kLength);
    m_node.style = std::move(style);
    layOut();
}

void TextDraft::setBox(Point corner, Point opposite) {
    const Rect box = Rect::spanning(toFlow(corner), toFlow(opposite));
    content().origin = m_layout.fromFlow(box.topLeft() + Vec2{0, content().origin.y - m_layout.box.top});
    setWrapWidth(box.width());
}

std::optional<Point> TextDraft::widthHandle() const {
    if (m_layout.track || (characters().isEmpty() && m_node.style->typesetting.wrapWidth == 0))
        return std::nullopt;
    return fromFlow(m_layout.box.inflated(margin()).bottomRight());
}

void TextDraft::dragWidthHandle(Point to) {
    const double left = m_node.style->typesetting.wrapWidth > 0 ? content().origin.x : m_layout.box.left;
    const double width = toFlow(to).x - margin() - left;
    if (left != content().origin.x)
        content().origin = m_layout.fromFlow(Point{left, content().origin.y});
    setWrapWidth(width);
}

bool TextDraft::follow(const State& state) {
    const std::vector<Placed> found = locate(state.document, {m_parent});
    if (found.empty() || !isEditable(*found[0].node))
        return false;
    const NodePtr& parent = found[0].node;
    const std::size_t index = indexIn(*parent, m_node.id);
    if (index == kOnTop && m_index == kOnTop && state.layer != m_parent)
        return false; // It has not begun, and new objects now go elsewhere.
    Node now = m_node;
    if (index == kOnTop) {
        replaceCharacters(now, 0, characters().size(), {}, {});
    } else {
        now = *parent->children()[index];
        m_index = index;
    }
    const Selection expected = index == kOnTop ? Selection{} : Selection{now.id};
    if (state.selection != expected || !now.as<Text>() || !isEditable(now))
        return false;

    m_parentToDocument = found[0].toDocument();
    if (now != m_node) {
        const QString before = characters();
        m_node = std::move(now);
        if (const Position after = endOfChange(before, characters()); before != characters())
            select(after, after);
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
        state.document = inserted(state.document, m_parent, std::array{share(shown)}, m_index);
    return state;
}

Furniture TextDraft::furniture() const {
    const auto cornersOf = [&](const Rect& box) {
        std::vector<Point> corners = m_layout.fromFlow(box);
        std::ranges::transform(corners, corners.begin(), toDocument());
        return corners;
    };
    Furniture furniture;
    if (m_layout.box.width() > 0 || !characters().isEmpty())
        furniture.emplace_back(Outline{cornersOf(m_layout.box.inflated(margin()))});
    for (const Rect& box : text::boxesOf(m_layout, begin(), end()))
        furniture.emplace_back(Highlight{cornersOf(box)});
    for (const Rect& box : text::boxesOf(m_layout, m_caret, m_caret + m_preedit.size()))
        furniture.emplace_back(Outline{cornersOf({box.left, box.bottom, box.right, box.bottom}), false});
    if (const auto handle = widthHandle())
        furniture.emplace_back(Handle{*handle});
    const Rect caret = text::caretAt(m_layout, m_caret + m_preeditCaret);
    furniture.emplace_back(Caret{fromFlow(caret.topLeft()), fromFlow(caret.bottomRight())});
    return furniture;
}

Node TextDraft::shownNode() const {
    Node shown = m_node;
    if (!m_preedit.isEmpty())
        replaceCharacters(shown, m_caret, m_caret, m_preedit, typingStyle());
    return shown;
}

void TextDraft::layOut() {
    const Node shown = shownNode();
    m_layout = scene::layOut(std::get<Text>(shown.content), shown.style);
}

} // namespace burin
