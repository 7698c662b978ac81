#include "ui/window/side_panel.h"

#include "ui/controls/controls.h"
#include "ui/settings.h"

#include <QSplitter>

namespace burin {
namespace {

constexpr auto kShown = "layout/sidePanel";
constexpr auto kUpperShare = "layout/inspectorShare";
constexpr double kUsualShare = 0.7;
constexpr int kLeastUsualLower = 216; ///< The tabs, the blend row, and four and a half layers.
constexpr int kWidth = 316;
constexpr int kLeastHeight = 150;

} // namespace

SidePanel::SidePanel(QWidget* parent, QWidget* upper, QWidget* lower)
    : QFrame(parent), m_splitter(new QSplitter(Qt::Vertical)) {
    setObjectName("sidePanel");
    setFixedWidth(kWidth);
    newColumn(this, {}, 0)->addWidget(m_splitter);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    for (QWidget* panel : {upper, lower}) {
        panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        panel->setMinimumHeight(kLeastHeight);
        m_splitter->addWidget(panel);
    }
    describe(m_splitter->handle(1), "sideSplitter", tr("Drag to share the height"));
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] {
        const QList<int> sizes = m_splitter->sizes();
        settings().setValue(kUpperShare, static_cast<double>(sizes[0]) / (sizes[0] + sizes[1]));
    });
}

void SidePanel::shareHeight() {
    // The splitter keeps the proportions of sizes that are too large.
    constexpr int kWhole = 10'000;
    const double share = settings().value(kUpperShare).toDouble();
    const double usual = std::clamp(1 - 1.0 * kLeastUsualLower / std::max(height(), 1), 0.5, kUsualShare);
    const int upper = qRound(kWhole * (share > 0 && share < 1 ? share : usual));
    m_splitter->setSizes({upper, kWhole - upper});
}

void SidePanel::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    shareHeight();
}

void SidePanel::restore() {
    shareHeight();
    setVisible(settings().value(kShown, true).toBool());
}

void SidePanel::setWanted(bool isWanted) {
    settings().setValue(kShown, isWanted);
    restore();
}

} // namespace burin
