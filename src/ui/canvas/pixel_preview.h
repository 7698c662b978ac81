#pragma once

#include "document/document.h"
#include "render/viewport.h"

#include <QObject>

namespace burin {

/// Whether a canvas shows the pixels of the page's export in the place of the drawing, and which those are.
class PixelPreview : public QObject {
    Q_OBJECT
public:
    bool isOn() const { return m_isOn; }
    void setOn(bool on);
    bool isInspecting() const { return m_isInspecting; }
    void setInspecting(bool inspecting);

    /// Comes on as the document goes into pixel mode, where nothing else shows what is drawn.
    void follow(const Document& document);

    /// What an export of the page draws; nothing where that is too large to keep up with.
    static std::optional<Frame> frameOf(const Document& document, const scene::ItemPtr& scene);

signals:
    void changed();

private:
    bool m_isOn = false;
    bool m_isInspecting = false;
    bool m_isInPixelMode = false;
};

} // namespace burin
