#include "editor/editor.h"

#include "document/finite.h"
#include "document/lineage.h"
#include "document/palette_links.h"
#include "document/selected.h"
#include "editor/aiming/aim.h"
#include "editor/layers.h"
#include "editor/tools.h"
#include "scene/build.h"
#include "scene/query.h"
#include "threads/disposal.h"

#include <QTimer>

namespace burin {
namespace {

constexpr int kRestMilliseconds = 2000;

std::array<Shared<Style>, 3> firstStyles() {
    const Arrowhead head{ArrowShape::Triangle, 9};
    return {Style{.stroke = {{.width = 2}, kBlack}}, Style{.fill = {kBlack}, .font = {.size = 24}},
            Style{.stroke = {{.startArrow = head, .endArrow = head}, kBlack}, .font = {.size = 14}}};
}

std::size_t styleIndexOf(const Content& content) {
    if (std::holds_alternative<Dimension>(content))
        return 2;
    return std::holds_alternative<Text>(content) ? 1 : 0;
}

} // namespace

MergeToken newMergeToken() {
    static MergeToken last = 0;
    return ++last;
}

class Editor::Step : public QUndoCommand {
public:
    Step(Editor& editor, const QString& label, State after, MergeToken token)
        : QUndoCommand(label), m_editor(editor), m_before(editor.committed()), m_after(std::move(after)),
          m_token(token) {}

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    int id() const override { return m_token == 0 ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_token != m_token || next.m_before.document != m_after.document ||
            next.m_before.selection != m_after.selection)
            return false;
        m_after = next.m_after;
        setObsolete(isSameDrawing(m_before.document, m_after.document));
        return true;
    }

    /// Has the step also take back what is about to be done to these current attributes.
    void carry(Shared<Style>& current) const {
        if (!m_current)
            m_otherCurrent = *(m_current = &current);
    }

private:
    void restore(const State& state) {
        if (m_current)
            std::swap(*m_current, m_otherCurrent);
        m_editor.restore(state);
    }

    mutable Shared<Style>* m_current = nullptr;
    mutable Shared<Style> m_otherCurrent;
    Editor& m_editor;
    State m_before;
    State m_after;
    MergeToken m_token;
};

Editor::Editor(Document document, scene::ItemPtr scene)
    : m_committed(opened(std::move(document))), m_currentStyles(firstStyles()),
      m_aim(std::make_unique<Aim>(*this)) {
    if (scene)
        adopt(m_committed.document, std::move(scene));
    for (const ToolKind& kind : toolKinds())
        m_tools.push_back(kind.create(*this));
    // While edits follow one another, each uses the memory that the last one freed.
    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    rest->setInterval(kRestMilliseconds);
    connect(rest, &QTimer::timeout, returnFreeMemory);
    connect(&m_history, &QUndoStack::indexChanged, rest, qOverload<>(&QTimer::start));
}

// The stack signals as it empties, when whoever listens may be half gone.
Editor::~Editor() { m_history.disconnect(); }

const scene::ItemPtr& Editor::Built::of(const Document& document) {
    if (!scene || source.layers != document.layers || source.units != document.units) {
        scene = disposedAfterUse(scene::build(document, source.units == document.units ? scene : nullptr));
        source = document;
    }
    return scene;
}

void Editor::adopt(Document document, scene::ItemPtr scene) {
    m_shownScene = {disposedAfterUse(std::move(scene)), std::move(document)};
}

const scene::ItemPtr& Editor::scene() const {
    m_shownScene.of(shown().document);
    if (!m_preview)
        m_committedScene = m_shownScene;
    return m_shownScene.scene;
}

const scene::ItemPtr& Editor::committedScene() const {
    return m_preview ? m_committedScene.of(document()) : scene();
}

Rect Editor::selectionBounds() const {
    if (!m_selectionBounds)
        m_selectionBounds = scene::geometryBounds(*scene(), shown().selection);
    return *m_selectionBounds;
}

void Editor::preview(State state) {
    m_preview = std::move(state);
    announce();
}

void Editor::preview(Document document) {
    preview({std::move(document), selection(), m_committed.layer, m_committed.pivot});
}

void Editor::dropPreview() {
    if (std::exchange(m_preview, std::nullopt))
        announce();
}

void Editor::commit(const QString& label, MergeToken token) {
    if (m_preview)
        apply(label, *m_preview, token);
}

void Editor::apply(const QString& label, State state, MergeToken token) {
    if (isSameDrawing(state.document, document())) {
        restore({document(), std::move(state.selection), state.layer, state.pivot});
    } else if (staysFinite(document(), state.document)) {
        m_history.push(new Step(*this, label, std::move(state), token));
    } else {
        restore(m_committed);
        emit message(tr("That was not done, because it would give numbers that are too large to keep."));
    }
}

void Editor::apply(const QString& label, Document document, MergeToken token) {
    apply(label, {std::move(document), selection(), m_committed.layer, m_committed.pivot}, token);
}

void Editor::select(Selection selection) {
    if (selection == m_committed.selection)
        return;
    // Picking one object shows which layer it is on.
    NodeId layer = m_committed.layer;
    for (const NodePtr& each : document().layers.nodes()) {
        if (selection.size() == 1 && find({.layers = each->children()}, *selection.begin()))
            layer = each->id;
    }
    restore({document(), std::move(selection), layer});
}

void Editor::setLayer(NodeId layer) {
    if (layer != m_committed.layer)
        restore({document(), selection(), layer});
}

bool Editor::requireDrawableLayer() {
    if (!layer().visible)
        emit message(tr("“%1” is hidden. Show it, or choose another layer, to draw.").arg(layerName(layer())));
    else if (layer().locked)
        emit message(tr("“%1” is locked. Unlock it, or choose another layer, to draw.").arg(layerName(layer())));
    return isEditable(layer());
}

const Shared<Style>& Editor::currentStyle(const Content& content) const {
    return m_currentStyles[styleIndexOf(content)];
}

void Editor::setCurrentStyle(const Content& content, Shared<Style> style, bool isPartOfLastStep) {
    Shared<Style>& current = m_currentStyles[styleIndexOf(content)];
    if (isPartOfLastStep && m_history.canUndo())
        static_cast<const Step*>(m_history.command(m_history.index() - 1))->carry(current);
    current = std::move(style);
    emit changed();
    emit settled();
}

const ToolKind& Editor::toolKind() const { return toolKinds()[m_toolIndex]; }

void Editor::setTool(std::string_view key) {
    const auto kinds = toolKinds();
    if (const auto kind = std::ranges::find(kinds, key, &ToolKind::key); kind != kinds.end())
        switchTo(kind - kinds.begin());
}

bool Editor::setToolFor(const Content& content) {
    const auto found = std::ranges::find_if(m_tools, [&](const auto& tool) { return tool->opens(content); });
    if (found != m_tools.end())
        switchTo(found - m_tools.begin());
    return found != m_tools.end();
}

void Editor::switchTo(std::size_t toolIndex) {
    finish();
    m_toolIndex = toolIndex;
    restore({document(), tool().product() ? Selection{} : selection(), m_committed.layer});
}

void Editor::finish() {
    tool().finish();
    m_aim->forget();
    m_preview.reset();
    announce();
}

void Editor::undo() {
    const Document before = document();
    const bool wasDrawing = shown().document != before;
    finish();
    if (!wasDrawing || document() != before)
        m_history.undo();
}

void Editor::redo() {
    finish();
    m_history.redo();
}

void Editor::restore(State state) {
    if (state.document.palette != document().palette) {
        Recolorer carrying(
            [&](Color color) { return carried(color, *document().palette, *state.document.palette); });
        for (Shared<Style>& style : m_currentStyles)
            style = carrying.recolored(style);
        if (m_newestTile)
            carrying.recolor(m_newestTile->motif);
    }
    m_committed = std::move(state);
    // Whatever an edit did, the selection holds no node that is gone, nor one within another that it holds.
    std::size_t found = 0;
    forEachSelected(document(), selection(), [&](const Node&) { ++found; });
    if (found != selection().size())
        m_committed.selection = idsOf(locate(document(), selection()));
    m_preview.reset();
    announce();
    emit settled();
}

void Editor::announce() {
    m_selectionBounds.reset();
    emit changed();
}

} // namespace burin
