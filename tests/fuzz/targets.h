#pragma once

#include <QByteArray>

#include <span>

namespace burin::fuzz {

/// Takes any bytes at all. It aborts where a promise is broken.
struct Target {
    const char* name;
    void (*run)(const QByteArray& bytes);
};

std::span<const Target> targets();

} // namespace burin::fuzz
