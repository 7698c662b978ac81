#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace burin {

/// English text for the user, translated when it is shown.
struct Phrase {
    const char* context = "";
    const char* source = "";

    friend bool operator==(Phrase a, Phrase b) { return std::string_view(a.source) == b.source; }
};

/// Marks a literal for translation, as QT_TRANSLATE_NOOP does, in code that may not see Qt.
constexpr Phrase phrase(const char* context, const char* source) { return {context, source}; }

/// A phrase, and the values of its %1, %2...
struct Message {
    Phrase text;
    std::vector<std::string> arguments; ///< UTF-8.

    /// Takes strings, Qt's too, and integers.
    template <class... Values>
    Message(Phrase pattern, const Values&... values) : text(pattern), arguments{spelled(values)...} {}

    friend bool operator==(const Message&, const Message&) = default;

private:
    template <class T>
    static std::string spelled(const T& value) {
        if constexpr (std::integral<T>)
            return std::to_string(value);
        else if constexpr (requires { value.toStdString(); })
            return value.toStdString();
        else
            return std::string(value);
    }
};

} // namespace burin
