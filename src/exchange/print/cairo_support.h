#pragma once

#include "exchange/vector_shapes.h"

#include <cairo.h>

namespace burin::print {

template <class T, auto kDestroy>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(kDestroy), kDestroy>>;
using Context = Owned<cairo_t, cairo_destroy>;
using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Source = Owned<cairo_pattern_t, cairo_pattern_destroy>;
using FontFace = Owned<cairo_font_face_t, cairo_font_face_destroy>;

/// Throws unless `status` is a success.
void check(cairo_status_t status);

/// Undoes any change to the clip, the source and the like when it ends.
class Saved {
public:
    explicit Saved(cairo_t* cairo) : m_cairo(cairo) { cairo_save(cairo); }
    ~Saved() { cairo_restore(m_cairo); }
    Saved(const Saved&) = delete;
    Saved& operator=(const Saved&) = delete;

private:
    cairo_t* m_cairo;
};

/// Where an item lies on a surface, which is the page or one cell of a tile.
struct Place {
    Transform toSurface;
    Transform sceneToSurface;
    Rect visible;     ///< Of the surface.
    double pixel = 1; ///< A px of the page, in the surface's units.

    static Place ofScene(const Transform& toSurface, const Rect& visible, double pixel) {
        return {toSurface, toSurface, visible, pixel};
    }

    Place within(const Transform& inner) const { return {toSurface * inner, sceneToSurface, visible, pixel}; }

    /// What can show of an item with these bounds.
    Rect shown(const Rect& bounds) const;

    /// From the coordinates of the pattern's source.
    Transform toSurfaceFrom(const scene::Pattern& pattern) const {
        return (pattern.isOnPage ? sceneToSurface : toSurface) * pattern.transform;
    }
};

inline cairo_matrix_t matrixOf(const Transform& t) { return {t.a, t.b, t.c, t.d, t.e, t.f}; }

/// Cairo gives up for good on a matrix that is not.
inline bool isInvertible(const Transform& t) { return std::isnormal(t.determinant()) && t.inverse(); }

void setColor(cairo_t* cairo, Color color);

/// `toSurface` must be invertible.
void setSource(cairo_t* cairo, const Source& source, const Transform& toSurface);

} // namespace burin::print
