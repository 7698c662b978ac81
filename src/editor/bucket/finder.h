#pragma once

#include "base/result.h"
#include "document/document.h"
#include "editor/bucket/survey.h"

#include <QImage>

namespace burin {

struct BucketOptions {
    enum class Source : std::uint8_t { Automatic, Geometry, Pixels };

    Source source = Source::Automatic; ///< Which is pixels in pixel mode and over an image.
    double gap = 2;                    ///< The widest that is closed, in px.

    bool stopsAtBoundary = false; ///< Otherwise pixels are flooded.
    Color boundary = kBlack;
    double tolerance = 0; ///< From 0 to 1.
    bool crossesCorners = false;

    friend bool operator==(const BucketOptions&, const BucketOptions&) = default;
};

/// What a click would fill.
struct Patch {
    Shared<Path> path;
    Transform toDocument;
    bool isPixels = false;
    NodeId image = 0; ///< Whose pixels they are; zero for the page's.
};

/// Whether it is what the bucket makes of pixels.
bool isPixelFill(const Node& node);

/// Finds patches in one state of a drawing, and keeps what it has worked out for the next time.
class PatchFinder {
public:
    enum class Effort : std::uint8_t {
        Glance, ///< Gives up where it would hold up the pointer, with an empty path.
        Whole,
    };

    PatchFinder(Document document, scene::ItemPtr scene, const BucketOptions& options);

    bool isFor(const Document& document, const BucketOptions& options) const;
    Survey& survey() { return m_survey; }

    /// The error says why there is none.
    Result<Patch> patchAt(Point point, Effort effort);

private:
    struct Picture {
        const Pixel* pixels;
        int width;
        int height;
        Transform toDocument;
        const Survey::Object* image;
    };

    const Survey::Object* imageAt(Point point);
    Result<Patch> enclosed(Point point, Effort effort);
    Result<Patch> onPage(Point point, Effort effort);
    Result<Patch> flooded(const Picture& picture, Point point, Effort effort);

    Document m_document;
    BucketOptions m_options;
    Survey m_survey;
    QImage m_page;

    /// The last that was found, which serves while the pointer stays within it.
    struct Last {
        Patch patch;
        std::function<bool(Point)> holds;
        const Survey::Object* image = nullptr;
    };
    std::optional<Last> m_last;
};

} // namespace burin
