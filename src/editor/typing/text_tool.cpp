#include "editor/typing/text_tool.h"

#include "editor/aiming/aim.h"
#include "editor/solids/flat_outlines.h"
#include "editor/solids/members.h"
#include "editor/styling/restyle.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethod>

namespace burin {
namespace {

/// New text is always filled, so that it can be read.
Shared<Style> legible(const Shared<Style>& current) {
    if (!isNone(current->fill.paint))
        return current;
    Style style = *current;
    style.fill.paint = isNone(style.stroke.paint) ? Paint(kBlack) : style.stroke.paint;
    style.stroke.paint = NoPaint{};
    return style;
}

text::Position preeditCaretOf(const QInputMethodEvent& event) {
    const auto& attributes = event.attributes();
    const auto cursor =
        std::ranges::find(attributes, QInputMethodEvent::Cursor, &QInputMethodEvent::Attribute::type);
    return cursor == attributes.end() ? event.preeditString().size() : cursor->start;
}

} // namespace

TextTool::TextTool(Editor& editor) : Tool(editor) {
    QObject::connect(&editor, &Editor::settled, &editor, [this] { followEditor(); });
}

std::optional<TextDraft> TextTool::draftAt(const Pointer& pointer) {
    const Document& document = editor().document();
    const NodeId flat = flatOutlineAt(editor(), pointer.position);
    const auto hits = locate(document, {flat != 0 ? flat : innermostMemberAt(editor(), pointer)});
    if (!hits.empty() && hits.front().node->as<Text>())
        return TextDraft(*hits.front().node, locate(document, {hits.front().parent}).front());
    if (!editor().requireDrawableLayer())
        return {};
    const NodePtr layer = find(document, editor().committed().layer);
    return TextDraft({.content = Text{.origin = aim().point(pointer)},
                      .style = legible(m_currentStyle),
                      .transform = inverseOf(layer->transform)},
                     {layer});
}

bool TextTool::isOnHandle(const Pointer& pointer) const {
    const auto handle = m_draft ? m_draft->widthHandle() : std::nullopt;
    return handle && pointer.isNear(*handle);
}

void TextTool::press(const Pointer& pointer) {
    finish();
    m_press = pointer;
    m_corner = aim().point(pointer);
    m_currentStyle = editor().currentStyle(Text{});
    if (isOnHandle(pointer)) {
        m_drag = Drag::Width;
        return;
    }
    const std::optional<TextDraft> before = std::exchange(m_draft, std::nullopt);
    std::optional<TextDraft> draft = draftAt(pointer);
    editor().select(draft && !draft->characters().isEmpty() ? Selection{draft->node().id} : Selection{});
    if (draft) {
        const text::Position position = draft->positionAt(pointer.position);
        const bool extends = before && before->node().id == draft->node().id && pointer.constrains();
        draft->select(extends ? before->anchor() : position, position);
        m_drag = draft->characters().isEmpty() ? Drag::Box : Drag::Selection;
    }
    m_draft = std::move(draft);
    emit editor().settled();
}

void TextTool::drag(const Pointer& pointer) {
    if (!m_draft)
        return;
    // A click that slips a little must not make a box.
    const bool isFar = distance(pointer.position, m_press.position) > 3 * pointer.reach();
    if (m_drag == Drag::Selection) {
        m_draft->select(m_draft->anchor(), m_draft->positionAt(pointer.position));
    } else if (m_drag == Drag::Box && isFar) {
        m_draft->setBox(m_corner, aim().point(pointer));
    } else if (m_drag == Drag::Width && pointer.position != m_press.position) {
        m_draft->dragWidthHandle(aim().point(pointer, editor().selection()));
        editor().apply(tr("Change wrapping width"), m_draft->appliedTo(editor().committed()), m_step);
        return;
    }
    emit editor().settled();
}

void TextTool::release(const Pointer&) {
    m_drag = Drag::None;
    endStep();
}

void TextTool::doubleClick(const Pointer& pointer) {
    press(pointer);
    m_drag = Drag::None;
    if (m_draft)
        m_draft->selectWordAt(pointer.position);
    emit editor().settled();
}

Node TextTool::sample() const { return m_draft ? m_draft->sample() : Node{Text{}}; }

void TextTool::previewStyle(const Attribute& attribute, const StyleChange& change) {
    if (!m_draft || m_draft->characters().isEmpty())
        return;
    TextDraft trial = *m_draft;
    trial.restyle(attribute, change);
    editor().preview(trial.appliedTo(editor().committed()));
}

bool TextTool::restyle(const Attribute& attribute, const StyleChange& change, MergeToken token) {
    finish();
    if (!m_draft)
        return true;
    const bool isAll = m_draft->selected().size() == m_draft->characters().size();
    m_draft->restyle(attribute, change);
    editor().apply(restylingLabel(attribute), m_draft->appliedTo(editor().committed()), token);
    return isAll;
}

bool TextTool::keyPress(const QKeyEvent& key) {
    const std::optional<TextKey> meaning = textKeyOf(key);
    if (!meaning || !m_draft)
        return false;
    if (!m_draft->preedit().isEmpty())
        finish();
    if (meaning->action == TextKey::Action::Leave)
        m_draft.reset();
    if (m_draft)
        perform(*m_draft, *meaning, key.text());
    // The attributes that are shown follow the caret.
    using enum TextKey::Action;
    if (const auto action = meaning->action;
        action == Move || action == Select || action == SelectAll || action == Leave)
        emit editor().settled();
    return true;
}

void TextTool::perform(TextDraft& draft, TextKey key, const QString& typed) {
    using enum TextKey::Action;
    QClipboard* clipboard = QGuiApplication::clipboard();
    switch (key.action) {
    case Move:
    case Select:
        draft.move(key.motion, key.action == Select);
        endStep();
        break;
    case SelectAll:
        draft.select(0, draft.characters().size());
        endStep();
        break;
    case Erase:
        if (draft.anchor() == draft.caret())
            draft.move(key.motion, true);
        type(draft, {});
        break;
    case Type: type(draft, typed); break;
    case NewLine:
        endStep();
        type(draft, "\n");
        break;
    case Cut:
    case Copy:
        if (draft.anchor() != draft.caret())
            clipboard->setText(draft.selected());
        if (key.action == Cut)
            replaceInOneStep(draft, {}, tr("Cut text"));
        break;
    case Paste:
        if (const QString pasted = typeable(clipboard->text()); !pasted.isEmpty())
            replaceInOneStep(draft, pasted, tr("Paste text"));
        break;
    case Leave: break;
    }
}

void TextTool::type(TextDraft& draft, const QString& characters) {
    m_drag = Drag::None;
    draft.insert(typeable(characters));
    editor().apply(tr("Type", "verb: enter text"), draft.appliedTo(editor().committed()), m_step);
}

void TextTool::replaceInOneStep(TextDraft& draft, const QString& characters, const QString& label) {
    draft.insert(characters);
    editor().apply(label, draft.appliedTo(editor().committed()));
    endStep();
}

void TextTool::inputMethod(const QInputMethodEvent& event) {
    // An input method also sends empty events, which must not erase a selection.
    if (!m_draft || (event.commitString().isEmpty() && event.preeditString().isEmpty() &&
                     event.replacementLength() == 0 && m_draft->preedit().isEmpty()))
        return;
    if (event.replacementLength() > 0) {
        const text::Position begin = m_draft->caret() + event.replacementStart();
        m_draft->select(begin, begin + event.replacementLength());
    }
    type(*m_draft, event.commitString());
    if (m_draft && !event.preeditString().isEmpty()) {
        m_draft->setPreedit(typeable(event.preeditString()), preeditCaretOf(event));
        editor().preview(m_draft->appliedTo(editor().committed()));
    }
}

QVariant TextTool::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (!m_draft)
        return {};
    switch (query) {
    case Qt::ImHints: return static_cast<int>(Qt::ImhMultiLine);
    case Qt::ImSurroundingText: return m_draft->characters();
    case Qt::ImCursorPosition:
    case Qt::ImAbsolutePosition: return static_cast<int>(m_draft->caret());
    case Qt::ImAnchorPosition: return static_cast<int>(m_draft->anchor());
    case Qt::ImCurrentSelection: return m_draft->selected();
    default: return {};
    }
}

void TextTool::finish() {
    const auto isComposing = [&] { return m_draft && !m_draft->preedit().isEmpty(); };
    if (isComposing())
        QGuiApplication::inputMethod()->commit();
    // Not every input method answers that request.
    if (m_draft && isComposing()) {
        type(*m_draft, QString(m_draft->preedit()));
        QGuiApplication::inputMethod()->reset();
    }
    m_drag = Drag::None;
    endStep();
}

void TextTool::followEditor() {
    if (!m_draft)
        return;
    const Shared<Style> styleBefore = std::exchange(m_currentStyle, editor().currentStyle(Text{}));
    if (&editor().tool() != this || !m_draft->follow(editor().committed())) {
        m_draft.reset();
    } else if (m_draft->characters().isEmpty() && m_currentStyle != styleBefore) {
        m_draft->restyle(*findAttribute("font"),
                         [&](Style& style) { style = withCharacterStyle(style, *legible(m_currentStyle)); });
    }

    if (m_draft && !m_draft->preedit().isEmpty())
        editor().preview(m_draft->appliedTo(editor().committed()));
    else
        emit editor().changed();
}

Furniture TextTool::furniture() const {
    if (!m_draft)
        return Tool::furniture();
    Furniture furniture = m_draft->furniture();
    addFlatOutlines(editor(), furniture);
    return furniture;
}

QString TextTool::hint() const {
    if (!m_draft)
        return tr("Click where a text should start, or in a text to edit it · Drag out a box for it to wrap in");
    return tr("Type the text · Enter starts a new line · Esc finishes");
}

} // namespace burin
