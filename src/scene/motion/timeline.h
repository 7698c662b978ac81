#pragma once

#include "document/document.h"

#include <memory>

namespace burin::scene {

/// Whether anything visible has a velocity or a spin.
bool moves(const Document& document);

/// A document as time passes. docs/motion.md gives the rules.
///
/// Both making one and asking it can be cancelled (base/progress.h). Use each from one thread at a time.
class Timeline {
public:
    explicit Timeline(Document document);
    Timeline(Timeline&&) noexcept;
    Timeline& operator=(Timeline&&) noexcept;
    ~Timeline();

    /// With everything where it is after `seconds`, whatever was asked before. At zero, it is the document. Where
    /// objects collide, a time earlier than the last is worked out again from the start.
    Document at(double seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace burin::scene
