#pragma once

// All that Burin asks of the operating system beyond Qt and the standard library. A port replaces system.cpp.
// Paths are in the file system's own encoding, and an error is an `errno`, or zero.

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace burin::os {

/// Waits until an open file's bytes are on the disk.
int syncFile(int handle);

/// Makes a rename within the folder last.
int syncFolder(const char* folder);

/// Writes a file with no name, and then gives it one that is free. Returns false, and leaves nothing, where the
/// system cannot.
bool createWhole(const char* folder, const char* path, std::span<const char> bytes);

/// Holds an open file until it is closed or the program ends, however that happens. Returns false only where
/// another holds it.
bool tryLock(int handle);

/// The same for every path and link to one file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileIdentity> identityOf(const char* path);

/// Makes a write past the limit on file sizes an error to report, rather than the end of the program.
void surviveOversizedWrites();

/// The signals that ask a program to end.
std::span<const int> endingSignals();

bool isStandardErrorATerminal();

/// Gives free memory back to the system.
void trimHeap();

} // namespace burin::os
