#pragma once

#include <QString>

namespace burin::bench {

/// Times each feature whose name holds `part` at a usual size and at ten times that, and those that draw also at
/// several zooms. It prints each row as it is done. Throws std::runtime_error where a job gives no result.
void reportScaling(const QString& part, unsigned seed, void (*print)(const QString&));

} // namespace burin::bench
