#include "exchange/svg/images.h"

#include "exchange/links.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/reader.h"
#include "exchange/svg/viewport.h"
#include "storage/images.h"
#include "storage/refusal.h"

#include <QDir>
#include <QUrl>

namespace burin::svg {
namespace {

using Source = decltype(Context::images)::mapped_type;

void reportUnread(Context& context, std::string_view address) {
    if (address.starts_with("data:"))
        context.warnings.add(phrase("Svg", "an embedded image could not be read, and was left out"));
    else
        context.warnings.addOneOfMany(
            {phrase("Svg", "the linked image “%1” could not be read, and was left out"), address.substr(0, 200)});
}

std::optional<QByteArray> bytesAt(const Context& context, std::string_view address) {
    const QByteArray text = QByteArrayView(address).toByteArray();
    if (text.startsWith("data:")) {
        const qsizetype comma = text.indexOf(',');
        const QByteArray data = QByteArray::fromPercentEncoding(text.mid(comma + 1));
        return text.left(comma).endsWith(";base64") ? QByteArray::fromBase64(data) : data;
    }
    if (!context.folder)
        return std::nullopt;
    const QUrl url = QUrl::fromLocalFile(QDir(*context.folder).absolutePath() + u'/')
                         .resolved(QUrl(QString::fromUtf8(text).replace(u'\\', u'/')));
    auto bytes = readLinked(url);
    if (bytes)
        context.job.linked.push_back(url.toLocalFile());
    return bytes;
}

Source sourceAt(const Context& context, std::string_view address) {
    const auto bytes = bytesAt(context, address);
    if (!bytes)
        return {};
    const auto image = decodeImage(*bytes);
    return image ? Source(*image) : Source(*bytes);
}

/// A side that is not given follows from the image's own size.
Rect areaOf(const Instance& image, Vec2 natural) {
    const auto width = image.length("width", Axis::X);
    const auto height = image.length("height", Axis::Y);
    const Vec2 size{width.value_or(height.value_or(natural.y) * natural.x / natural.y),
                    height.value_or(width.value_or(natural.x) * natural.y / natural.x)};
    return size.x > 0 && size.y > 0 ? Rect::at(image.point("x", "y"), size) : Rect{};
}

std::optional<Node> pictureNode(const Instance& image, const Shared<ImageFile>& file) {
    const Rect natural = Rect::of({0, 0, file->pixels->width, file->pixels->height});
    const Rect area = areaOf(image, natural.size());
    if (area.isNull())
        return std::nullopt;
    const Style style{.fill = {ImagePaint{.file = file, .isSmooth = image.properties.smoothsImages}}};
    return keptWithin({Rectangle{fitting(image, natural, area)(natural)}, image.context.job.styles.share(style)},
                      area);
}

/// As in a browser, an SVG that is used as an image reads no further files.
std::optional<Node> drawingNode(const Instance& image, const QByteArray& bytes) {
    image.context.job.spend(bytes.size() / 256);
    const Document document = read(bytes, image.context.job, std::nullopt);
    const Rect area = areaOf(image, document.page.size);
    if (area.isNull())
        return std::nullopt;
    const Transform fit = fitting(image, document.page.rect(), area);
    const Rect shown = area.intersected(fit(document.page.rect()));
    return keptWithin({Group{document.layers}, Style{.isolates = true}, fit}, shown);
}

} // namespace

std::optional<Node> imageNode(const Instance& image) {
    Context& context = image.context;
    const std::string_view address = image.element.href();
    if (address.empty())
        return std::nullopt;
    if (!context.images.contains(address))
        context.images[address] = sourceAt(context, address);
    Source& source = context.images[address];

    std::optional<Node> node;
    try {
        if (const auto* file = std::get_if<Shared<ImageFile>>(&source))
            node = pictureNode(image, *file);
        else if (const auto* bytes = std::get_if<QByteArray>(&source))
            node = drawingNode(image, *bytes);
    } catch (const Refusal&) {
        context.job.spend(0); // Passing the limit is a fault of the whole file.
        source = {};
    }
    if (std::holds_alternative<std::monostate>(source))
        reportUnread(context, address);
    if (node)
        node->visible = image.properties.visible || image.purpose == Purpose::Measure;
    return node;
}

} // namespace burin::svg
