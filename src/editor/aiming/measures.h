#pragma once

#include "document/units.h"
#include "geometry/point.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace burin {

/// The two numbers at the pointer, and what the user has typed in their place.
class Measures {
    Q_DECLARE_TR_FUNCTIONS(Measures)
public:
    enum class Kind : std::uint8_t { LengthAndAngle, WidthAndHeight };

    struct Field {
        QString label;
        QString text;
        bool isTyped = false;
        bool isCurrent = false; ///< Typing goes here.
        bool isWrong = false;
    };

    Measures(Kind kind, Units units) : m_kind(kind), m_units(units) {}

    Kind kind() const { return m_kind; }
    bool isTyping() const { return m_current > 0 || !m_texts[0].isEmpty() || !m_texts[1].isEmpty(); }
    /// Whether all that is typed means something.
    bool isValid() const { return !isWrong(0) && !isWrong(1); }

    /// Until typing begins, only what can begin a number, and Tab. Enter is for the caller to act on.
    bool claims(const QKeyEvent& key) const;
    void type(const QKeyEvent& key);

    /// With the typed numbers in the place of its own. A box keeps to the quarter that it is in.
    Vec2 applied(Vec2 offset, bool isSquare) const;
    std::array<Field, 2> fields(Vec2 offset) const;

private:
    std::optional<double> value(std::size_t field) const;
    bool isWrong(std::size_t field) const { return !m_texts[field].isEmpty() && !value(field); }

    Kind m_kind;
    Units m_units;
    std::array<QString, 2> m_texts;
    std::size_t m_current = 0;
};

} // namespace burin
