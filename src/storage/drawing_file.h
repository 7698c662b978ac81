#pragma once

// The .burin format, which docs/format.md describes. Whatever is saved reopens as the same document, but for the
// ids of its nodes.

#include "base/result.h"
#include "document/document.h"

#include <QByteArray>
#include <QString>

namespace burin {

constexpr int kFormatVersion = 1;

/// Equal documents give equal bytes. It fails on a document that could not be reopened, such as one with a NaN.
Result<QByteArray> encodeDrawing(const Document& document);

/// `name` is the file's name in error messages.
Result<Document> decodeDrawing(const QByteArray& bytes, const QString& name = {});

/// Where it fails, a file that was at `path` is left whole.
Result<> saveDrawing(const Document& document, const QString& path);

} // namespace burin
