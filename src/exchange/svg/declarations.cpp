#include "exchange/svg/declarations.h"

#include "exchange/svg/values.h"

namespace burin::svg {
namespace {

/// Where the comment, string or escape at `start` ends. Any other character ends at once.
std::size_t endOfToken(std::string_view css, std::size_t start) {
    const char first = css[start];
    std::size_t end = start + 1;
    if (first == '\\') {
        ++end;
    } else if (first == '/' && css.substr(end).starts_with('*')) {
        end = std::min(css.find("*/", end + 1), css.size()) + 2;
    } else if (first == '"' || first == '\'') {
        while (end < css.size() && css[end] != first)
            end += css[end] == '\\' ? 2 : 1;
        ++end;
    }
    return std::min(end, css.size());
}

} // namespace

std::string_view takeUntil(std::string_view& css, char stop, char otherStop) {
    std::size_t first = css.size();
    std::size_t last = 0;
    std::size_t at = 0;
    for (int depth = 0; at < css.size() && (depth > 0 || (css[at] != stop && css[at] != otherStop));) {
        const char c = css[at];
        const std::size_t end = endOfToken(css, at);
        depth += (c == '(' || c == '{') - ((c == ')' || c == '}') && depth > 0);
        if (!Scanner::isSpace(c) && (c != '/' || end == at + 1)) {
            first = std::min(first, at);
            last = end;
        }
        at = end;
    }
    const std::string_view taken = first < last ? css.substr(first, last - first) : std::string_view();
    css.remove_prefix(at);
    return taken;
}

std::optional<std::string_view> takeAfter(char separator, std::string_view& css, char stop, char otherStop) {
    if (!css.starts_with(separator))
        return std::nullopt;
    css.remove_prefix(1);
    return takeUntil(css, stop, otherStop);
}

void appendDeclarations(std::vector<Declaration>& declarations, std::string_view css) {
    for (std::optional name = takeUntil(css, ':', ';'); name; name = takeAfter(';', css, ':', ';')) {
        const auto value = takeAfter(':', css, ';', '!');
        const auto priority = takeAfter('!', css, ';', ';');
        if (value && (!priority || isKeyword(*priority, "important")))
            declarations.push_back({{*name, *value}, priority.has_value()});
    }
}

} // namespace burin::svg
