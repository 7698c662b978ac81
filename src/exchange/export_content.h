#pragma once

// The document as an export shows it. These throw a Refusal.

#include "exchange/export.h"
#include "scene/motion/timeline.h"

namespace burin {

/// Just the chosen layers or objects, with the options in place of the document's own settings. They move as they
/// do among all the rest.
class ExportContent {
public:
    ExportContent(const Document& document, const ExportOptions& options);

    Document at(double seconds);

private:
    ExportOptions m_options;
    scene::Timeline m_timeline;
};

/// The same, at the options' time.
Document shownStill(const Document& document, const ExportOptions& options);

} // namespace burin
