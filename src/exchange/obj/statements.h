#pragma once

// What OBJ and MTL files have in common: lines that begin with a keyword.

#include "base/progress.h"
#include "storage/refusal.h"

#include <QByteArray>

#include <optional>

namespace burin::obj {

/// Removes the first word of `text`, and the spaces after it. Empty at the end.
std::string_view takeWord(std::string_view& text);

/// Up to the first word that begins with #.
std::string_view withoutComment(std::string_view text);

/// A finite number, with a decimal point or a decimal comma.
std::optional<double> numberIn(std::string_view word);

/// As much of a file's text as a message shows.
std::string quotation(std::string_view text);

/// Steps through a file, with any line ends and any byte order mark, and joins the lines that end in a backslash.
class Statements {
public:
    explicit Statements(const QByteArray& bytes);

    /// False at the end.
    bool next();

    /// In lower case.
    const std::string& keyword() const { return m_keyword; }

    /// With any comment, since a name may hold a #.
    std::string_view rest() const { return m_rest; }

    /// Where the statement begins, from 1.
    int line() const { return m_line; }

private:
    std::string_view takeLine();

    QByteArray m_text;
    std::string_view m_unread;
    Stage m_stage;
    int m_linesRead = 0;
    int m_line = 0;
    std::string m_joined;
    std::string m_keyword;
    std::string_view m_rest;
};

} // namespace burin::obj
