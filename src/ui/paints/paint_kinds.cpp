#include "ui/paints/paint_kinds.h"

#include "document/wording.h"
#include "editor/styling/vector_tiles.h"
#include "ui/controls/swatch.h"
#include "ui/conversions.h"
#include "ui/icons.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QTimer>

namespace burin {
namespace {

using enum PaintKind;

/// One tab stands for the three kinds that blend colours.
constexpr std::array kTabs{None, PaintKind::Solid, PaintKind::Hatch, Tile, Linear, Image};
constexpr std::array kBlends{Linear, Radial, Corners};

/// Brings all of `widget` into view, in whatever scrolls it.
void scrollTo(QWidget* widget) {
    // A layout that changes asks the one round it to, by way of the event queue.
    for (QWidget* outer = widget; outer; outer = outer->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(widget, 0, kGap);
    }
}

} // namespace

PaintKinds::PaintKinds(const PaintTarget& target) : PaintPane(target) {
    for (std::size_t kind = 0; kind < m_latest.size(); ++kind)
        m_latest[kind] = exampleOf(static_cast<PaintKind>(kind));

    std::vector<Choice> tabs;
    tabs.reserve(kTabs.size());
    for (const PaintKind kind : kTabs)
        tabs.push_back(kind == Linear ? Choice{"gradient", phrase("Paint", "Gradient")} : choiceOf(kind));
    const auto isCurrent = [this](int tab) {
        return areAll(kTabs[tab], kTabs[tab] == Linear ? Corners : kTabs[tab]);
    };
    QVBoxLayout* column = newColumn(this, {}, kPaneSpacing);
    column->addWidget(newSegments({}, tabs, isCurrent, [this, isCurrent](int tab) {
        if (!isCurrent(tab) || kTabs[tab] == Tile)
            choose(kTabs[tab]);
    }));
    QWidget* blends = newSegments(
        {}, std::array{choiceOf(Linear), choiceOf(Radial), choiceOf(Corners)},
        [this](int index) { return areAll(kBlends[index], kBlends[index]); },
        [this](int index) { choose(kBlends[index]); });
    column->addWidget(blends);

    onDisplay([this, blends] {
        blends->setVisible(areAll(Linear, Corners));
        if (paints().size() == 1 && kindOf(first()) != Image)
            m_latest[static_cast<std::size_t>(kindOf(first()))] = first();
    });
}

bool PaintKinds::areAll(PaintKind kind, PaintKind last) const {
    return std::ranges::all_of(paints(),
                               [=](const Paint& paint) { return kindOf(paint) >= kind && kindOf(paint) <= last; });
}

std::optional<PaintKind> PaintKinds::sharedKind() const {
    if (areAll(Linear, Radial))
        return Linear;
    const PaintKind kind = kindOf(first());
    return areAll(kind, kind) ? std::optional(kind) : std::nullopt;
}

Paint PaintKinds::example(PaintKind kind) const {
    if (const auto& newest = target().editor.newestTile(); newest && kind == Tile)
        return *newest;
    return m_latest[static_cast<std::size_t>(kind)];
}

/// A tile that was just made also replaces any other.
PaintChange PaintKinds::changeTo(PaintKind kind) const {
    return kind == Tile && target().editor.newestTile() ? adopting(example(kind)) : becoming(example(kind));
}

void PaintKinds::choose(PaintKind kind) {
    if (kind == Image)
        chooseImage(this, target());
    else if (requireRoomFor(target().editor, example(kind)))
        target().commit(changeTo(kind), 0);
    QTimer::singleShot(0, this, [this] { scrollTo(parentWidget()); });
}

void PaintKinds::openGallery(QWidget* anchor) {
    PaintGallery* gallery = target().newGallery(anchor, 4);
    gallery->addHeading(PaintPane::tr("Paint"), true);
    for (int index = 0; index < kPaintKinds; ++index) {
        const auto kind = static_cast<PaintKind>(index);
        const Choice& name = choiceOf(kind);
        auto entry = target().entry(toQt(name.key), translated(name.label), first(), changeTo(kind));
        entry.isCurrent = areAll(kind, kind);
        entry.choose = [this, kind] { choose(kind); };
        if (kind == Image)
            entry.preview = target().dropPreview;
        Swatch* swatch = gallery->add(entry);
        if (kind == Image && kindOf(first()) != Image)
            swatch->setIcon(icon("image", Tint::Muted));
    }
    addHatchPresets(*gallery, target(), first());
    gallery->present();
}

} // namespace burin
