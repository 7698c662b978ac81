#pragma once

#include "document/attributes.h"
#include "editor/state.h"
#include "editor/tool.h"
#include "scene/item.h"

#include <QObject>
#include <QUndoStack>

namespace burin {

class Aim;
struct ToolKind;

struct Sight {
    Rect area;        ///< In document coordinates.
    double pixel = 1; ///< The length there of one pixel of the screen.
};

/// Commits with the same token become one undo step, unless anything came between them. Zero never merges.
using MergeToken = std::uint64_t;
MergeToken newMergeToken();

/// One open drawing: its committed state, a preview of the next, its history and its tools.
class Editor : public QObject {
    Q_OBJECT
public:
    /// `scene` is the document's, where that has been built already.
    explicit Editor(Document document = newDocument(), scene::ItemPtr scene = nullptr);
    ~Editor() override;

    const State& committed() const { return m_committed; }
    const Document& document() const { return m_committed.document; }
    const Selection& selection() const { return m_committed.selection; }
    const Node& layer() const { return *find(document(), m_committed.layer); } ///< The current one.

    /// The preview, or else the committed state.
    const State& shown() const { return m_preview ? *m_preview : m_committed; }
    const scene::ItemPtr& scene() const; ///< Of what is shown.
    const scene::ItemPtr& committedScene() const;
    Rect selectionBounds() const; ///< Of what is shown; null where nothing is selected.

    /// Takes the scene of a document that is about to be shown, so that it can be built on another thread.
    void adopt(Document document, scene::ItemPtr scene);

    bool hasPreview() const { return m_preview.has_value(); }
    void preview(State state);
    void preview(Document document);
    void dropPreview();

    /// Makes the preview one undo step, or none where it leaves the document as it was.
    void commit(const QString& label, MergeToken token = 0);
    void apply(const QString& label, State state, MergeToken token = 0);
    void apply(const QString& label, Document document, MergeToken token = 0);

    // These are not undo steps.
    void select(Selection selection);
    void setLayer(NodeId layer);

    /// Whether the current layer takes new objects. Where it does not, tells the user why.
    bool requireDrawableLayer();

    /// The current attributes, which a new object takes. Text has its own, so that it starts filled,
    /// and so have dimensions, so that they start thin.
    const Shared<Style>& currentStyle(const Content& content) const;
    void setCurrentStyle(const Content& content, Shared<Style> style, bool isPartOfLastStep = false);

    /// The last vector tile made, which is on offer even while no object has it.
    const std::optional<VectorTile>& newestTile() const { return m_newestTile; }
    void setNewestTile(VectorTile tile) { m_newestTile = std::move(tile); }

    Aim& aim() { return *m_aim; }
    const Aim& aim() const { return *m_aim; }
    /// What the canvas shows, so that handles can keep their distances on the screen.
    const Sight& sight() const { return m_sight; }
    void setSight(const Sight& sight) { m_sight = sight; }

    Tool& tool() const { return *m_tools[m_toolIndex]; }
    const ToolKind& toolKind() const;
    /// Takes a key of toolKinds(). A tool that draws starts with nothing selected.
    void setTool(std::string_view key);
    /// Switches to the tool that opens such an object. Returns whether there is one.
    bool setToolFor(const Content& content);
    /// Has the tool finish, and drops any preview.
    void finish();

    /// While something is half drawn, takes back only that.
    void undo();
    void redo();
    QUndoStack& history() { return m_history; }
    const QUndoStack& history() const { return m_history; }

signals:
    /// Anything that the canvas shows. A tool emits it too, when its furniture changes between events.
    void changed();
    /// The committed state, the current attributes or the tool.
    void settled();
    /// The user has picked a stop of this attribute's gradient on the canvas.
    void stopPicked(const burin::Attribute* attribute, std::size_t stop);
    /// Plain text for the user.
    void message(const QString& text);

private:
    class Step;

    struct Built {
        scene::ItemPtr scene;
        Document source;

        const scene::ItemPtr& of(const Document& document);
    };

    void restore(State state);
    void announce();
    void switchTo(std::size_t toolIndex);

    State m_committed;
    std::optional<State> m_preview;
    std::array<Shared<Style>, 3> m_currentStyles; ///< Of shapes, texts and dimensions.
    std::optional<VectorTile> m_newestTile;
    QUndoStack m_history;
    std::unique_ptr<Aim> m_aim;
    Sight m_sight;
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::size_t m_toolIndex = 0;

    mutable Built m_shownScene;
    mutable Built m_committedScene;
    mutable std::optional<Rect> m_selectionBounds;
};

} // namespace burin
