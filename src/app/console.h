#pragma once

#include <QString>

#include <cstdio>

namespace burin {

enum class ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

/// Writes `line` to standard error, after the program's name.
inline void complain(const QString& line) { std::fprintf(stderr, "burin: %s\n", qUtf8Printable(line)); }

} // namespace burin
