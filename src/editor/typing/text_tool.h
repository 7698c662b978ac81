#pragma once

#include "editor/editor.h"
#include "editor/typing/text_draft.h"

#include <QCoreApplication>

namespace burin {

/// Starts and edits texts on the canvas.
///
/// Every keystroke is committed, so a save or an undo leaves the caret where it is. Typing ends with Escape, a
/// click elsewhere, another tool or another selection.
class TextTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)
public:
    explicit TextTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;

    bool claimsKey(const QKeyEvent& key) const override { return m_draft && textKeyOf(key); }
    bool keyPress(const QKeyEvent& key) override;

    bool isTyping() const override { return m_draft.has_value(); }
    void inputMethod(const QInputMethodEvent& event) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

    /// Keeps what an input method is composing, and closes the undo step.
    void finish() override;

    // While it is typing. See TextDraft::sample() for what they reach.
    Node sample() const;
    void previewStyle(const Attribute& attribute, const StyleChange& change);
    /// Returns whether it reached all of the text, which the next text should then be like.
    bool restyle(const Attribute& attribute, const StyleChange& change, MergeToken token);

    void hover(const Pointer& pointer) override { m_isOnHandle = isOnHandle(pointer); }

    std::optional<Content> product() const override { return Text{}; }
    bool opens(const Content& content) const override { return std::holds_alternative<Text>(content); }

    Qt::CursorShape cursor() const override { return m_isOnHandle ? Qt::SizeAllCursor : Qt::IBeamCursor; }
    QString hint() const override;
    Furniture furniture() const override;

private:
    enum class Drag : std::uint8_t { None, Selection, Box, Width };

    bool isOnHandle(const Pointer& pointer) const;
    std::optional<TextDraft> draftAt(const Pointer& pointer);
    void perform(TextDraft& draft, TextKey key, const QString& typed);
    void type(TextDraft& draft, const QString& characters);
    void replaceInOneStep(TextDraft& draft, const QString& characters, const QString& label);
    void followEditor();
    void endStep() { m_step = newMergeToken(); }

    std::optional<TextDraft> m_draft;
    Shared<Style> m_currentStyle; ///< As last seen.
    MergeToken m_step = 0;
    Drag m_drag = Drag::None;
    Pointer m_press;
    Point m_corner; ///< Of a box that is dragged out.
    bool m_isOnHandle = false;
};

} // namespace burin
