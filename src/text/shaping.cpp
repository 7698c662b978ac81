#include "text/shaping.h"

#include "text/face.h"

#include <hb.h>

namespace burin::text {
namespace {

constexpr double kTabStopEms = 4;

using Buffer = std::unique_ptr<hb_buffer_t, decltype([](hb_buffer_t* buffer) { hb_buffer_destroy(buffer); })>;

/// The clusters of the result count from the start of `line`. The rest of it decides how letters join.
Buffer shape(const Run& run, QStringView line, Position lineBegin) {
    Buffer buffer(hb_buffer_create());
    hb_buffer_add_utf16(buffer.get(), reinterpret_cast<const std::uint16_t*>(line.utf16()),
                        static_cast<int>(line.size()), static_cast<unsigned>(run.boundaries.front() - lineBegin),
                        static_cast<int>(run.boundaries.back() - run.boundaries.front()));
    hb_buffer_set_direction(buffer.get(), run.isRightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), static_cast<hb_script_t>(run.script));
    hb_buffer_set_language(buffer.get(),
                           hb_language_from_string(run.language.data(), static_cast<int>(run.language.size())));
    hb_shape(run.face->shaper(), buffer.get(), nullptr, 0);
    return buffer;
}

/// `advances` has an entry for each grapheme. One without a value is part of a ligature that began before it.
void appendCells(Line& line, const Run& run, const std::vector<std::optional<double>>& advances, double start) {
    double x = start;
    for (auto first = advances.begin(); first != advances.end();) {
        const auto last = std::find_if(first + 1, advances.end(), [](auto advance) { return advance.has_value(); });
        const double step = (run.isRightToLeft() ? -1 : 1) * first->value_or(0) / static_cast<double>(last - first);
        for (; first != last; ++first, x += step) {
            const auto index = first - advances.begin();
            line.cells.push_back({run.boundaries[index], run.boundaries[index + 1], x, x + step});
        }
    }
}

} // namespace

void appendRun(Line& line, const Run& run, QStringView characters) {
    const Buffer buffer = shape(run, characters.sliced(line.begin, line.end - line.begin), line.begin);
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);

    const double size = run.span->size;
    const double unit = size * run.face->emsPerUnit();
    const double left = line.box.right;
    double& pen = line.box.right;
    std::vector<std::optional<double>> advances(run.boundaries.size() - 1);
    for (unsigned i = 0; i < count; ++i) {
        const Position character = line.begin + glyphs[i].cluster;
        double advance = 0;
        if (characters[character] == u'\t' && size > 0) {
            advance = kTabStopEms * size - std::fmod(pen - line.box.left, kTabStopEms * size);
        } else if (characters[character].category() != QChar::Other_Control) {
            advance = positions[i].x_advance * unit;
            const Point at{pen + positions[i].x_offset * unit, line.baseline - positions[i].y_offset * unit};
            if (Shared<Path> outline = run.face->outline(glyphs[i].codepoint); !outline->isEmpty())
                line.glyphs.push_back(
                    {std::move(outline), {size, 0, 0, size, at.x, at.y}, character, glyphs[i].codepoint});
        }
        auto& total = advances[std::ranges::upper_bound(run.boundaries, character) - run.boundaries.begin() - 1];
        total = total.value_or(0) + advance;
        pen += advance;
    }
    appendCells(line, run, advances, run.isRightToLeft() ? pen : left);
}

} // namespace burin::text
