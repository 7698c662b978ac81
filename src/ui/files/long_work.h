#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace burin {

/// Runs `work` on another thread, and returns when it has ended. Unless that is soon, a dialog shows `title`, the
/// progress and a way to cancel, and the window goes on being drawn. Returns false where it was cancelled.
bool runLong(QWidget* parent, const QString& title, const std::function<void()>& work);

/// The same, for work with a result.
template <class Work>
std::optional<std::invoke_result_t<Work>> resultOfLong(QWidget* parent, const QString& title, Work work) {
    std::optional<std::invoke_result_t<Work>> result;
    runLong(parent, title, [&] { result.emplace(work()); });
    return result;
}

} // namespace burin
