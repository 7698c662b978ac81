#pragma once

// How a struct is described to the reader and the writer of the .burin format.

#include "base/message.h"
#include "document/ranges.h"

#include <optional>
#include <tuple>

namespace burin::schema {

constexpr std::string_view kTypeKey = "type";

enum class Presence : std::uint8_t {
    Required,
    Optional, ///< Left out where it has its type's default value.
};

template <class Member>
struct Field {
    std::string_view key;
    Member member;
    Presence presence;
    Range range;
};

template <class Member>
constexpr Field<Member> required(std::string_view key, Member member, Range range = {}) {
    return {key, member, Presence::Required, range};
}

template <class Member>
constexpr Field<Member> optional(std::string_view key, Member member, Range range = {}) {
    return {key, member, Presence::Optional, range};
}

/// The fields of the JSON object that holds a `T`, in the order in which they are written.
template <class T>
constexpr std::nullptr_t kFields = nullptr;

/// What such a paint, or a node with such content, has for its "type".
template <class T>
constexpr std::nullptr_t kType = nullptr;

template <class T>
concept Record = !std::is_null_pointer_v<decltype(kFields<T>)>;

template <Record T>
void forEachField(auto&& visit) {
    std::apply([&](const auto&... fields) { (visit(fields), ...); }, kFields<T>);
}

/// Why a value whose fields are each in range is still wrong.
using Fault = std::optional<Message>;

inline Fault faultIf(bool isWrong, Message cause) { return isWrong ? Fault(std::move(cause)) : std::nullopt; }

Fault faultOf(const auto&) { return std::nullopt; }

} // namespace burin::schema
