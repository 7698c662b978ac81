#pragma once

// What in an item a vector format may be unable to say.

#include "scene/item.h"

#include <unordered_map>

namespace burin::portability {

/// They hold of an item if they hold of anything in it, its masks and tiles included.
struct Traits {
    bool isForeign = false;     ///< It has a blend mode that CSS has not.
    bool isTranslucent = false; ///< It mixes with what lies behind, other than at its edges.
    bool hasGlyphs = false;
};

/// Looks into each group once.
class Survey {
public:
    Traits of(const scene::ItemPtr& item);

private:
    Traits of(const scene::Paint& paint);
    Traits of(const scene::Group& group);

    std::unordered_map<scene::ItemPtr, Traits> m_known;
};

inline bool isForeign(BlendMode mode) { return mode > BlendMode::Luminosity; }

/// Whether its children may as well be clipped and drawn one by one.
bool onlyClips(const scene::Group& group);

bool isText(const scene::Item& item);

} // namespace burin::portability
