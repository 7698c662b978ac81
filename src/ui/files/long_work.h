#pragma once

#include "editor/editor.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace burin {

/// Runs `work` on another thread, and returns when it has ended. Meanwhile the window is drawn but takes no input,
/// so nothing is edited or closed. Unless the end comes soon, a dialog shows `title`, the progress and a way to
/// cancel. Returns false where it was cancelled, or where memory ran out, which the user is told.
bool runLong(QWidget* parent, const QString& title, const std::function<void()>& work);

/// Whether that has yet to return. Only a timer or the system can ask for anything meanwhile, such as to quit.
bool isLongWorkUnderWay();

/// Like `runLong`, for work with a result.
template <class Work>
std::optional<std::invoke_result_t<Work>> resultOfLong(QWidget* parent, const QString& title, Work work) {
    std::optional<std::invoke_result_t<Work>> result;
    runLong(parent, title, [&] { result.emplace(work()); });
    return result;
}

/// Makes one undo step of what `change` does to the committed state. It runs as long work, and so does the building
/// of its scene. Returns false where it was cancelled.
bool applyLong(QWidget* parent, Editor& editor, const QString& title, const QString& label,
               const std::function<void(State&)>& change);

} // namespace burin
