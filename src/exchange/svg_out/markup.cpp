#include "exchange/svg_out/markup.h"
#include "storage/refusal.h"

#include <QColor>
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace burin::svg {
namespace {

QString withDigits(double number, int digits) {
    if (!std::isfinite(number))
        throw Refusal(phrase("Export", "an object is too large, or too far from the page, to be written as SVG"));
    return QString::number(number + 0.0, 'g', digits);
}

QString legal(QString text) {
    text.removeIf(
        [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t' && c != u'\r') || c.unicode() >= 0xfffe; });
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

/// White space within a text would show, so there the tags are not put on lines of their own.
void write(QXmlStreamWriter& xml, const Tag& tag, int depth) {
    if (!tag.name) {
        xml.writeCharacters(legal(tag.characters));
        return;
    }
    xml.writeStartElement(tag.name);
    for (const auto& [name, value] : tag.attributes)
        xml.writeAttribute(name, legal(value));
    const bool isIndented = depth >= 0 && std::string_view(tag.name) != "text" && !tag.children.empty();
    for (const Tag& child : tag.children) {
        if (isIndented)
            xml.writeCharacters('\n' + QString(depth + 1, u' '));
        write(xml, child, isIndented ? depth + 1 : -1);
    }
    if (isIndented)
        xml.writeCharacters('\n' + QString(depth, u' '));
    xml.writeEndElement();
}

QString rounded(double number, double scale) {
    const double parts = std::pow(10, std::clamp(std::ceil(3 + std::log10(scale)), 0.0, 30.0));
    return withDigits(std::round(number * parts) / parts, 15);
}

/// The arguments of an `A` command before its end, or nothing where the conic is as good as a parabola.
std::optional<QString> ellipseOf(const Segment& conic, double scale) {
    const auto& p = conic.points;
    const double sineSquared = 1 - conic.weight * conic.weight;
    // Two conjugate radii: to the middle of the arc, and along its chord.
    const Vec2 u = (p[1] - midpoint(p[0], p[2])) * (conic.weight / sineSquared);
    const Vec2 v = (p[2] - p[0]) / (2 * std::sqrt(sineSquared));
    const Vec2 major = Transform{u.x, u.y, v.x, v.y}.majorAxis();
    const double minor = std::abs(cross(u, v)) / length(major);
    if (sineSquared < 1e-8 || !(minor * scale > 1e-2))
        return std::nullopt;
    const double tilt = length(major) - minor < 1e-9 * minor ? 0 : angleOf(major).degrees;
    return spelled({length(major), minor}, scale) + ' ' + rounded(tilt, 100) +
           (cross(u, v) > 0 ? " 0 1 " : " 0 0 ");
}

} // namespace

Tag& Tag::set(const char* attribute, QString value) {
    attributes.emplace_back(attribute, std::move(value));
    return *this;
}

Tag& Tag::set(const char* attribute, double value) { return set(attribute, spelled(value)); }

bool Tag::has(std::string_view attribute) const {
    return std::ranges::any_of(attributes, [&](const auto& each) { return each.first == attribute; });
}

Tag& Tag::setTransform(const char* attribute, const Transform& t) {
    if (t == Transform{})
        return *this;
    const QString offset = spelled(t.e) + ' ' + spelled(t.f) + ')';
    if (t == Transform::translation({t.e, t.f}))
        return set(attribute, "translate(" + offset);
    return set(attribute,
               "matrix(" + QStringList{spelled(t.a), spelled(t.b), spelled(t.c), spelled(t.d), offset}.join(u' '));
}

Tag& Tag::setColor(const char* colorAttribute, const char* opacityAttribute, Color color) {
    set(colorAttribute, QColor(color.argb()).name());
    return color.alpha == 255 ? *this : set(opacityAttribute, rounded(color.alpha / 255.0, 1));
}

Tag& Tag::setBox(const Rect& box) {
    return set("x", box.left).set("y", box.top).set("width", box.width()).set("height", box.height());
}

Tag& Tag::setViewBox(const Rect& box) {
    return set(
        "viewBox",
        QStringList{spelled(box.left), spelled(box.top), spelled(box.width()), spelled(box.height())}.join(u' '));
}

QByteArray serialised(const Tag& root) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    write(xml, root, 0);
    return bytes + '\n';
}

QString spelled(double number) { return withDigits(number, 9); }

QString spelled(Point point, double scale) { return rounded(point.x, scale) + ' ' + rounded(point.y, scale); }

QString pathDataOf(const Path& path, double scale) {
    QString data;
    const auto add = [&](const QString& command, std::span<const Point> points) {
        data += command;
        for (const Point& point : points)
            (data += &point == points.data() ? "" : " ") += spelled(point, scale);
    };
    path.walk([&](Point start) { add("M", {&start, 1}); },
              [&](const Segment& segment) {
                  const auto ellipse =
                      segment.kind == Segment::Kind::Conic ? ellipseOf(segment, scale) : std::nullopt;
                  if (ellipse)
                      add('A' + *ellipse, segment.hull().last(1));
                  else
                      add(QString("LQC")[segment.degree() - 1], segment.hull().subspan(1));
              },
              [&](bool closed) { data += closed ? "Z" : ""; });
    return data;
}

QString Definitions::newId(const QString& name) {
    static const QRegularExpression unfit(R"([^\p{L}\p{N}_.-]+)");
    QString stem = QString(name).replace(unfit, "_");
    if (stem.isEmpty() || !stem.front().isLetter())
        stem.prepend(u'_');
    QString id = stem;
    while (m_uses.contains(id))
        id = stem + '-' + QString::number(++m_uses[stem]);
    m_uses.insert(id, 1);
    return id;
}

QString Definitions::add(Tag definition) {
    QString& address = m_addresses[QCryptographicHash::hash(serialised(definition), QCryptographicHash::Sha1)];
    if (address.isEmpty()) {
        const QString id = newId(definition.name);
        definition.attributes.emplace(definition.attributes.begin(), "id", id);
        m_tags.push_back(std::move(definition));
        address = '#' + id;
    }
    return address;
}

} // namespace burin::svg
