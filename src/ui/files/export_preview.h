#pragma once

#include "base/progress.h"
#include "exchange/export.h"

#include <QThreadPool>
#include <QWidget>

namespace burin {

/// Shows what an export will hold. It draws on another thread, so that the dialog never waits for it.
class ExportPreview : public QWidget {
    Q_OBJECT
public:
    ExportPreview();
    ~ExportPreview() override;

    /// `pixels` is the part of the scaled page to show. Where it `isPixelated`, a small picture shows its own
    /// pixels.
    void showPage(const VectorPage& page, const Rect& pixels, bool isPixelated, const ExportColors& colors = {});
    /// Plain text, in place of the picture.
    void showProblem(const QString& text);

    /// The last one drawn.
    const QImage& picture() const { return m_picture; }

signals:
    /// The picture, once drawn, turned out not to fit its colours.
    void failed(const burin::Error& error);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Calls off whatever is being drawn.
    void restart();

    QImage m_picture;
    int m_enlargement = 1;
    QString m_problem;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QThreadPool m_pool;
};

} // namespace burin
