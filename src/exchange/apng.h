#pragma once

#include <QByteArray>

namespace burin {

class Film;

/// It repeats for ever, and a viewer that knows only PNG shows its first frame. Throws std::bad_alloc.
QByteArray encodeAnimatedPng(Film& film);

} // namespace burin
