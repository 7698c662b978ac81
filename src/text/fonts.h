#pragma once

// The fonts that text can be set in. They are scanned when first needed. Any thread may call these functions.

#include "base/result.h"

#include <QStringList>

#include <memory>
#include <optional>
#include <string_view>

namespace burin::text {

/// The generic families ("sans-serif", "serif", "monospace"), then the installed ones in alphabetical order.
QStringList families();

/// From now on, only the fonts in `folder` and below it exist. Where it holds none, nothing changes.
Result<> useOnlyFontsIn(const QString& folder);

/// Undoes useOnlyFontsIn().
void useSystemFonts();

/// The family that stands in for `family`; nothing where that is installed or generic.
std::optional<QString> substituteFor(const QString& family);

/// A few letters that show what `family` is like: Latin ones, unless it has none.
QString sampleOf(const QString& family);

/// A font as it is asked for.
struct Typeface {
    QString family;
    int weight = 400; ///< As in CSS: 700 is bold.
    bool italic = false;
};

class Face;
using FacePtr = std::shared_ptr<const Face>;

/// The closest that there is; never null. It does not depend on the user's language.
FacePtr faceFor(const Typeface& typeface);

/// The closest face that has all of `characters`, in the forms of `language` (such as "zh-cn"); or null.
FacePtr fallbackFor(const Typeface& typeface, std::string_view language, std::u32string_view characters);

} // namespace burin::text
