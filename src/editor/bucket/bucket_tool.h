#pragma once

#include "editor/bucket/finder.h"
#include "editor/tool.h"

#include <QCoreApplication>

namespace burin {

/// Fills the region under the pointer with the current fill.
class BucketTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BucketTool)
public:
    using Tool::Tool;

    const BucketOptions& options() const { return m_options; }
    void setOptions(const BucketOptions& options);

    void press(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void finish() override;
    void forgetHover() override { m_hovered = Patch{}; }

    std::optional<Content> product() const override { return Shared<Path>(); }
    bool placesPoints() const override { return false; }
    QString hint() const override;
    Furniture furniture() const override;

private:
    PatchFinder& finder();
    bool isCurrent() const;

    BucketOptions m_options;
    std::optional<PatchFinder> m_finder;
    Result<Patch> m_hovered;
    std::optional<Point> m_clicked; ///< Until the pointer moves on, no tint hides the new colour.
};

/// Null while another tool is in hand.
BucketTool* bucketInHand(const Editor& editor);

} // namespace burin
