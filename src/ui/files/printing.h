#pragma once

#include "base/result.h"
#include "exchange/vector_page.h"

#include <QByteArray>
#include <QPageLayout>
#include <QRect>

class QPagedPaintDevice;

namespace burin {

/// A page drawn for a printer, at true size. It is made whole before any of it is sent, since a job that has begun
/// cannot be taken back.
class Printout {
public:
    /// The page is centred on one sheet, or where it is larger than the paper, shared among several.
    static Result<Printout> draw(const VectorPage& page, const QPageLayout& paper, int dpi);

    /// `printer` has that paper and resolution, and no margins. Returns whether it took the job.
    bool sendTo(QPagedPaintDevice& printer) const;

private:
    struct Band {
        QRect place;
        QByteArray pixels; ///< Compressed.
    };
    using Sheet = std::vector<Band>;

    std::vector<Sheet> m_sheets;
};

} // namespace burin
