#include "exchange/animation/film.h"

#include "base/limits.h"
#include "base/progress.h"
#include "document/frames.h"
#include "exchange/animation/changes.h"
#include "exchange/animation/steady_colors.h"
#include "render/damaged_areas.h"
#include "render/image_rows.h"
#include "scene/build.h"
#include "scene/query.h"

namespace burin {
namespace {

Animation withinLimit(const Animation& animation) {
    if (frameCount(animation) > limits::kFrames)
        throw Refusal({phrase("Export", "%1 frames are past the limit of %2; lower the duration or the rate"),
                       frameCount(animation), limits::kFrames});
    return animation;
}

/// `known` and the ink of `item`. Only what may reach beyond it is measured.
Rect withInkOf(const scene::Item& item, Rect known) {
    if (item.bounds.isNull() || known.contains(item.bounds))
        return known;
    const auto* group = std::get_if<scene::Group>(&item.content);
    if (!group || !group->isPlain() || item.transform != Transform{})
        return known.united(scene::inkBounds(item));
    for (const scene::ItemPtr& child : group->children)
        known = withInkOf(*child, known);
    return known;
}

VectorPage filmPageOf(ExportContent& content, const Animation& animation, const ExportOptions& options) {
    const Document start = content.at(0);
    const scene::ItemPtr first = scene::build(start);
    Rect ink;
    if (options.area == ExportOptions::Area::Drawing) {
        ink = scene::inkBounds(*first);
        const Stage stage(frameCount(animation));
        scene::ItemPtr scene = first;
        for (int number = 1; number < frameCount(animation); ++number) {
            scene = scene::build(content.at(number / animation.rate), scene);
            ink = withInkOf(*scene, ink);
            stage.advance();
        }
    }
    return pageOf(start, first, ink, options);
}

} // namespace

Film::Film(const ExportFormat& format, const Document& document, const ExportOptions& options)
    : m_animation(withinLimit(exportAnimation(format, document, options))),
      m_colors(exportColors(format, document, options)), m_content(document, options),
      m_picture(filmPageOf(m_content, m_animation, options), options) {
    orRefuse(checkReduction(m_colors.reduction, *m_colors.palette));
}

void Film::draw(const std::function<void(int, const QImage&, std::span<const QRect>)>& take) {
    QImage picture = blankImage(m_picture.size, m_picture.dotsPerMetre);
    scene::ItemPtr scene = m_picture.page.scene;
    std::vector<QRect> areas{picture.rect()};
    for (int number = 0; number < frameCount(m_animation); ++number) {
        if (number > 0) {
            const scene::ItemPtr before = scene;
            scene = scene::build(m_content.at(number / m_animation.rate), before);
            areas = damagedAreas(*before, *scene, m_picture.view.transform, picture.size());
        }
        for (const QRect& area : areas)
            m_renderer.draw(*scene, m_picture.view, picture, area);
        take(number, picture, areas);
    }
}

void Film::play(const std::function<void(const Shot&)>& show) {
    const int frames = frameCount(m_animation);
    const Stage stage(m_colors.areFull() ? frames : 2 * frames);
    std::optional<SteadyColors> steady;
    if (!m_colors.areFull()) {
        FilmCensus census(m_picture.size, frames);
        draw([&](int, const QImage& picture, std::span<const QRect> areas) {
            census.add(picture, areas);
            stage.advance();
        });
        steady.emplace(census.total(), m_colors);
    }

    QImage before;
    draw([&](int number, const QImage& drawn, std::span<const QRect> areas) {
        const QImage& picture = steady ? steady->reduce(drawn, areas) : drawn;
        QRect changed;
        for (const QRect& area : areas)
            changed |= number == 0 ? area : changedBox(before, picture, area);
        show({number, number / m_animation.rate, picture, before, changed});
        if (number == 0)
            before = copyOf(picture);
        else
            copyArea(picture, before, changed);
        stage.advance();
    });
}

Result<VectorPage> exportFilmPage(const ExportFormat& format, const Document& document,
                                  const ExportOptions& options) {
    return guarded({}, [&] {
        ExportContent content(document, options);
        return filmPageOf(content, withinLimit(exportAnimation(format, document, options)), options);
    });
}

} // namespace burin
