#include "exchange/portable/portable_page.h"

#include "base/progress.h"
#include "exchange/portable/footprint.h"
#include "exchange/portable/patch.h"
#include "exchange/portable/silhouette.h"
#include "exchange/portable/solids.h"
#include "exchange/portable/traits.h"
#include "exchange/vector_shapes.h"
#include "render/renderer.h"
#include "scene/origin.h"

#include <ranges>

namespace burin {
namespace {

using namespace portability;
using scene::ItemPtr;
using Items = std::vector<ItemPtr>;

/// What all the surfaces of a page share.
struct Job {
    const VectorPage& page;
    Survey survey;

    // Each image draws all that is beneath it anew, and each mask nests it deeper. Past these limits one last image
    // does for the rest of a surface, and also covers the vectors that lie between.
    static constexpr int kMostImages = 200;
    static constexpr double kMostPixels = 1 << 26;
    int imagesLeft = kMostImages;
    int masksLeft = 32;
    double pixelsLeft = kMostPixels;

    /// To keep `item` in front of the images. Half is saved for text, which suffers most in one.
    bool hasRoomFor(const ItemPtr& item) {
        const double saved = survey.of(item).hasGlyphs ? 0 : 0.5;
        return masksLeft > 0 && imagesLeft > saved * kMostImages && pixelsLeft > saved * kMostPixels;
    }

    bool mixesLight(const ItemPtr& item) { return page.smoothing.isLinear && survey.of(item).isTranslucent; }
    bool needsWork(const ItemPtr& item) { return survey.of(item).isForeign || mixesLight(item); }
};

const scene::Group* groupOf(const ItemPtr& item) { return std::get_if<scene::Group>(&item->content); }

ItemPtr holding(const ItemPtr& shell, Items children) {
    return withGroup(*shell, [&](scene::Group& group) { group.children = std::move(children); });
}

ItemPtr unblended(const ItemPtr& item) {
    return withGroup(*item, [](scene::Group& group) {
        group.blend = BlendMode::Normal;
        group.isolates = true;
    });
}

ItemPtr placed(Items items, const Transform& transform) {
    return scene::share({scene::Group{std::move(items)}, transform});
}

ItemPtr filled(const Rect& box, Color color) {
    return scene::share({scene::Shape{Path::rectangle(box), FillRule::NonZero, color}});
}

/// Rewrites things that blend with each other: those on the page, or those in one isolated group.
class Surface {
public:
    Surface(Job& job, const Transform& toScene, Color paper)
        : m_job(job), m_toScene(toScene), m_paper(paper), m_pageArea(pageTransformOf(job.page)(job.page.area)),
          m_inked(m_pageArea), m_deferred(m_pageArea) {
        if (paper.alpha > 0)
            m_inked.add(m_pageArea);
        if (hasClearPaper())
            m_levels[0].written.push_back(filled(job.page.area, paper));
    }

    Items rewrite(const Items& items) && {
        for (const ItemPtr& item : items)
            add(item);
        applyErasers();
        patch();
        return std::move(m_levels[0].written);
    }

private:
    /// A group that the walk is within, which does not isolate. The first stands for the surface.
    struct Level {
        ItemPtr shell;
        Transform toSurface;
        Items given;   ///< Its children so far.
        Items written; ///< What stands for them.
    };

    /// Then the paper is written as an item, since a patch must cut it away.
    bool hasClearPaper() const { return m_paper.alpha > 0 && m_paper.alpha < 255; }

    Transform toPage() const { return pageTransformOf(m_job.page) * m_toScene; }
    Rect areaOf(const ItemPtr& item) const {
        return (toPage() * m_levels.back().toSurface)(item->bounds).inflated(kInkMargin);
    }

    void add(const ItemPtr& item) {
        stopIfCancelled();
        const scene::Group* group = groupOf(item);
        if (!m_job.needsWork(item)) {
            keep(item, item);
        } else if (group && group->blend == BlendMode::Factors && group->factors == BlendFactors{}) {
            add(unblended(item));
        } else if (group && group->blend == BlendMode::Erase) {
            erase(item);
        } else if (group && onlyClips(*group) && !isText(*item)) {
            enter(item);
        } else if (group && onlyClips(*group) && shadowOf(*group)) {
            // A text is written as a whole, but its shadow need not take it along.
            add(placed({group->children[0]}, item->transform));
            add(holding(item, {group->children.begin() + 1, group->children.end()}));
        } else {
            keep(item, m_job.mixesLight(item) && m_inked.meets(areaOf(item)) ? nullptr : rewritten(item));
        }
    }

    /// Null where it cannot stay vectors.
    ItemPtr rewritten(const ItemPtr& item) {
        if (!m_job.needsWork(item))
            return item;
        const scene::Group* group = groupOf(item);
        if (!group || isText(*item))
            return m_job.survey.of(item).isForeign ? nullptr : item;
        if (isForeign(group->blend) || group->blur || (group->mask && m_job.survey.of(group->mask).isForeign))
            return nullptr;
        const Transform toScene = m_toScene * m_levels.back().toSurface * item->transform;
        return holding(item, Surface(m_job, toScene, kTransparent).rewrite(group->children));
    }

    void enter(const ItemPtr& item) {
        m_levels.push_back({item, m_levels.back().toSurface * item->transform});
        for (const ItemPtr& child : groupOf(item)->children)
            add(child);
        Items written = std::move(m_levels.back().written);
        m_levels.pop_back();
        m_levels.back().given.push_back(item);
        if (!written.empty())
            m_levels.back().written.push_back(holding(item, std::move(written)));
    }

    /// Writes `written` for `item`, or where that is null leaves it to a patch.
    void keep(const ItemPtr& item, const ItemPtr& written) {
        const Rect area = areaOf(item);
        applyErasers();
        if (written) {
            makeWayFor(item);
            m_levels.back().written.push_back(written);
        } else {
            m_deferred.add(area);
        }
        m_inked.add(area);
        m_levels.back().given.push_back(item);
    }

    void makeWayFor(const ItemPtr& item) {
        // A patch reaches a little beyond what it is for.
        constexpr double kReach = 5;
        if (m_job.hasRoomFor(item) && m_deferred.meets(areaOf(item).inflated(kReach)))
            patch();
    }

    void erase(const ItemPtr& item) {
        const ItemPtr ink = unblended(item);
        const bool isSayable =
            !hasClearPaper() && !m_job.mixesLight(ink) && (m_paper.alpha > 0 || m_job.hasRoomFor(item));
        const ItemPtr vectors = isSayable ? rewritten(ink) : nullptr;
        if (!vectors || m_paper.alpha > 0) {
            keep(item, vectors ? silhouetteOf(vectors, m_paper) : nullptr);
            return;
        }
        makeWayFor(item);
        m_erasers.push_back(placed({silhouetteOf(vectors, kBlack)}, m_levels.back().toSurface));
        m_levels.back().given.push_back(item);
    }

    /// All those in a row make one mask.
    void applyErasers() {
        if (m_erasers.empty())
            return;
        Items mask = std::exchange(m_erasers, {});
        const Rect below = placed(gathered(&Level::written), {})->bounds;
        if (below.isNull())
            return;
        mask.insert(mask.begin(), filled(below.inflated(kInkMargin * inverseOf(toPage()).largestScale()), kWhite));
        wrap({.mask = placed(std::move(mask), {})});
    }

    void patch() {
        const Rect area = std::exchange(m_deferred, Footprint(m_pageArea)).bounds();
        if (area.isNull())
            return;
        applyErasers();
        VectorPage wanted = m_job.page;
        wanted.scene = placed(gathered(&Level::given), m_toScene);
        wanted.paper = m_paper;
        const auto [hole, image, pixels] = patchFor(placed(gathered(&Level::written), m_toScene),
                                                    hasClearPaper() ? kTransparent : m_paper, wanted, area);
        --m_job.imagesLeft;
        m_job.pixelsLeft -= pixels;
        if (!image)
            return;
        if (!hole.isEmpty())
            wrap({.clip = Clip{hole.transformed(inverseOf(m_toScene)), FillRule::EvenOdd, true}});
        const bool isClipped = std::ranges::any_of(m_levels | std::views::drop(1), [](const Level& level) {
            return groupOf(level.shell)->clip.has_value();
        });
        if (isClipped)
            m_levels[0].written = takeWritten();
        Level& level = isClipped ? m_levels[0] : m_levels.back();
        level.written.push_back(placed({image}, inverseOf(m_toScene * level.toSurface)));
    }

    /// Puts all that has been written into `group`.
    void wrap(scene::Group group) {
        group.children = takeWritten();
        m_levels[0].written.push_back(scene::share({std::move(group)}));
        --m_job.masksLeft;
    }

    Items takeWritten() {
        Items all = gathered(&Level::written);
        for (Level& level : m_levels)
            level.written.clear();
        return all;
    }

    /// As if every level ended here.
    Items gathered(Items Level::* part) const {
        Items inner = m_levels.back().*part;
        for (std::size_t i = m_levels.size() - 1; i > 0; --i) {
            Items outer = m_levels[i - 1].*part;
            if (!inner.empty())
                outer.push_back(holding(m_levels[i].shell, std::move(inner)));
            inner = std::move(outer);
        }
        return inner;
    }

    Job& m_job;
    Transform m_toScene;
    Color m_paper;
    Rect m_pageArea; ///< In px of the page, as the footprints are.
    Footprint m_inked;
    Footprint m_deferred; ///< Of what the next patch stands for.
    Items m_erasers;      ///< In black, and not yet applied.
    std::vector<Level> m_levels = std::vector<Level>(1);
};

} // namespace

VectorPage portable(VectorPage page) {
    page.scene = withoutSolids(page);
    Job job{page};
    if (!job.needsWork(page.scene))
        return page;
    page.scene = placed(Surface(job, {}, page.paper).rewrite({page.scene}), {});
    if (page.paper.alpha < 255)
        page.paper = kTransparent;
    return page;
}

} // namespace burin
