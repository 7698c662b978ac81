#pragma once

#include "ui/files/export_dialog.h"

#include "storage/files.h"
#include <QCoreApplication>
#include <QHash>

namespace burin {

class DrawingView;

/// Exports and prints one open drawing, and remembers how. The outcome is told in the banner.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)
public:
    explicit Exporter(DrawingView& view) : m_view(view) {}

    void chooseAndExport();
    /// The same layers or objects, to the same file. The first time, it asks.
    void exportAgain();
    void print();

private:
    /// Has `work` write `paths`, unless one is the drawing's own file.
    bool write(const QStringList& paths, const std::function<Result<>()>& work);
    bool exportTo(const QString& path, const ExportChoice& choice);
    /// Asks, where frames would replace files.
    bool mayWriteFrames(const QString& path, const Document& document) const;
    QString suggestedPath(const QString& extension) const;

    DrawingView& m_view;
    ExportChoice m_choice;
    QHash<QString, FileStamp> m_written; ///< As each was left.
    QString m_path;                      ///< Where that choice was last written, if anywhere.
};

} // namespace burin
