#pragma once

#include "exchange/export.h"

namespace burin {

/// The paths of numbered frames.
class FrameNames {
public:
    /// The number takes the place of a mark such as %04d in the file's name. Without one, `out.png` gives
    /// `out-0000.png` and so on.
    static FrameNames marked(const QString& path);
    /// The same, whatever the name holds.
    static FrameNames after(const QString& path);

    /// Whether it is a PNG file's, whose own name holds such a mark: %0, a digit from 1 to 9, and d.
    static bool isPattern(const QString& path);

    /// From zero.
    QString operator[](int number) const;

private:
    QString m_before;
    int m_digits = 4;
    QString m_after;
};

/// How many files `exportFrames` writes.
int exportFrameCount(const Document& document, const ExportOptions& options = {});

/// A PNG file for each frame, with the pixels that an APNG would hold. Where it fails or is cancelled, the folder
/// is left as it was.
Result<> exportFrames(const Document& document, const FrameNames& names, const ExportOptions& options = {});

/// A warning, where the file that would follow the last of `count` frames exists.
std::optional<Message> leftoverFrames(const FrameNames& names, int count);

} // namespace burin
