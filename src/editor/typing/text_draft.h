#pragma once

#include "document/attributes.h"
#include "editor/furniture.h"
#include "editor/state.h"
#include "editor/typing/text_keys.h"

namespace burin {

/// A text that is being typed, with its caret. The document holds it only while it has characters.
class TextDraft {
public:
    using Position = text::Position;

    /// `node` holds a Text. It is in the layer or group `parent`, or else will go on top of it.
    TextDraft(Node node, const Placed& parent);

    const Node& node() const { return m_node; }
    const QString& characters() const { return std::get<Text>(m_node.content).characters; }
    Position caret() const { return m_caret; }
    Position anchor() const { return m_anchor; } ///< The other end of the selection.
    QString selected() const;
    const QString& preedit() const { return m_preedit; }

    /// The point is in document coordinates.
    Position positionAt(Point point) const;
    void selectWordAt(Point point);
    void select(Position anchor, Position caret);
    void move(CaretMove motion, bool selects);

    /// Replaces the selection, and ends any pre-edit.
    void insert(const QString& characters);

    /// Shows what an input method is composing at the caret. `caret` counts within it.
    void setPreedit(const QString& preedit, Position caret);

    /// The selected characters, as a text of their own; without a selection, an empty one in the style of what is
    /// typed next.
    Node sample() const;

    /// Changes the same, or the whole text where `attribute` cannot differ within it.
    void restyle(const Attribute& attribute, const StyleChange& change);

    // Points are in document coordinates.
    /// Makes an empty text wrap in a box with these opposite corners.
    void setBox(Point corner, Point opposite);
    /// What is dragged to set the wrapping width. A text on a path has none.
    std::optional<Point> widthHandle() const;
    void dragWidthHandle(Point to);

    /// Takes on what others have done to the text in `state`, such as an undo. Returns whether typing can go on.
    bool follow(const State& state);

    /// With the text as it is now, pre-edit included, and selected.
    [[nodiscard]] State appliedTo(State state) const;

    Furniture furniture() const;

private:
    Node shownNode() const;
    void layOut();
    Transform toDocument() const { return m_parentToDocument * m_node.transform; }
    Point toText(Point point) const { return inverseOf(toDocument())(point); }
    Point toFlow(Point point) const { return m_layout.toFlow(toText(point)); }
    Point fromFlow(Point point) const { return toDocument()(m_layout.fromFlow(point)); }
    Text& content() { return std::get<Text>(m_node.content); }
    Position begin() const { return std::min(m_anchor, m_caret); }
    Position end() const { return std::max(m_anchor, m_caret); }
    double margin() const { return m_node.style->font.size / 8; } ///< Between the text and its frame.
    Shared<Style> typingStyle() const;
    void setWrapWidth(double width);

    Node m_node;
    NodeId m_parent;
    Transform m_parentToDocument;
    std::size_t m_index; ///< In its parent, so that a text which was emptied comes back to its place.

    Position m_anchor = 0;
    Position m_caret = 0;
    std::optional<double> m_column; ///< Lasts through moves up and down, so that a short line does not shift them.
    std::optional<Shared<Style>> m_nextStyle; ///< Chosen for what is typed next, until the caret moves.
    QString m_preedit;
    Position m_preeditCaret = 0;
    text::Layout m_layout; ///< Of what is shown.
};

} // namespace burin
