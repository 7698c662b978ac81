#pragma once

#include "document/wording.h"

namespace burin::test {

/// What the user would read: nothing, where `result` is a success.
template <class T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : translated(result.error());
}

} // namespace burin::test
