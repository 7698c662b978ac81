#pragma once

#include <QString>

namespace burin::bench {

/// Lines of text that say how long it takes from a key press, in a long wrapped text of several styles, to the
/// settled picture.
QString typingReport();

} // namespace burin::bench
