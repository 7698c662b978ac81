#pragma once

// Lets a reader or writer give up from deep within a tree. A refusal never leaves the function that guards it.

#include "base/result.h"

#include <exception>
#include <new>

namespace burin {

struct Refusal : std::exception {
    explicit Refusal(Message cause, std::string place = {}) : error{std::move(cause), std::move(place)} {}

    Error error;
};

constexpr Phrase kOutOfMemory = phrase("File", "there is not enough memory");
constexpr Phrase kTooManyTriangles = phrase("File", "the model has more than the limit of %1 triangles");
constexpr Phrase kTooDeep = phrase("File", "the nesting is deeper than the limit of %1 levels");

/// What `work` returns, or why it gave up. The error's place is `file` and then the refusal's own.
template <class Work>
Result<std::invoke_result_t<Work>> guarded(const std::string& file, Work work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        const std::string& within = refusal.error.place;
        const std::size_t useful = std::min(within.find_first_not_of(": "), within.size());
        return failure(refusal.error.cause, file.empty() ? within.substr(useful) : file + within);
    } catch (const std::bad_alloc&) {
        return failure(kOutOfMemory, file);
    }
}

/// The value of `result`. Where it has none, its error is thrown as a Refusal.
template <class T>
T orRefuse(Result<T> result) {
    if (!result)
        throw Refusal(result.error().cause, result.error().place.empty() ? "" : ": " + result.error().place);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// A place within a text, to follow its file's name. Both count from 1.
inline std::string lineAndColumn(long long line, long long column) {
    return ':' + std::to_string(line) + ':' + std::to_string(column);
}

} // namespace burin
