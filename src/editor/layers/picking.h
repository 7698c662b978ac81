#pragma once

#include "editor/editor.h"

namespace burin {

/// What the layers panel's commands act on. It follows the editor's selection and current layer, and adds what
/// those cannot hold: further layers, and objects that are hidden or locked.
class Picking : public QObject {
    Q_OBJECT
public:
    explicit Picking(Editor& editor);

    Editor& editor() const { return m_editor; }

    /// The current layer is always one of them.
    const Selection& layers() const { return m_layers; }
    std::vector<NodePtr> layerNodes() const; ///< Back to front.
    const Selection& objects() const { return m_objects; }
    bool isOfLayers() const { return m_objects.isEmpty(); }
    /// The objects, or the layers where there are none.
    const Selection& ids() const { return isOfLayers() ? m_layers : m_objects; }

    /// Picks `ids`, which are all layers or all objects, and selects those that can be. The layer of `lead` becomes
    /// current. The tool finishes first, and one that draws gives way if there is anything to select.
    void pick(Selection ids, NodeId lead);
    /// Adds or takes away one. A layer cannot be picked with objects, nor a group with what is in it.
    void toggle(NodeId id);

signals:
    /// After each time that the editor settles, and each pick.
    void changed();

private:
    void follow();

    Editor& m_editor;
    Selection m_layers;
    Selection m_announcedLayers;
    Selection m_objects;
    Selection m_selection; ///< The editor's, when last seen.
};

} // namespace burin
