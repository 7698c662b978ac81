#pragma once

// An SVG file in the making, and how values are spelled in it.

#include "base/color.h"
#include "geometry/path.h"

#include <QHash>
#include <QString>

#include <vector>

namespace burin::svg {

struct Tag {
    const char* name = nullptr; ///< Null for characters.
    std::vector<std::pair<const char*, QString>> attributes;
    std::vector<Tag> children;
    QString characters;

    Tag& set(const char* attribute, QString value);
    Tag& set(const char* attribute, double value); ///< To nine digits.
    bool has(std::string_view attribute) const;

    // These leave out a value that is SVG's default.
    Tag& setTransform(const char* attribute, const Transform& transform);
    Tag& setColor(const char* colorAttribute, const char* opacityAttribute, Color color);

    /// As x, y, width and height.
    Tag& setBox(const Rect& box);
    Tag& setViewBox(const Rect& box);
};

/// Characters that XML cannot hold are left out.
QByteArray serialised(const Tag& root);

QString spelled(double number);

/// To a thousandth of a px, where a unit is `scale` px.
QString spelled(Point point, double scale);
QString pathDataOf(const Path& path, double scale);

/// Hands out ids, and keeps each definition once.
class Definitions {
public:
    /// As like `name` as an id can be.
    QString newId(const QString& name);

    /// Returns its address: `#id`.
    QString add(Tag definition);

    std::vector<Tag> take() { return std::move(m_tags); }

private:
    QHash<QString, int> m_uses;
    QHash<QByteArray, QString> m_addresses; ///< By a digest of the markup.
    std::vector<Tag> m_tags;
};

inline QString urlOf(const QString& address) { return "url(" + address + ')'; }

} // namespace burin::svg
