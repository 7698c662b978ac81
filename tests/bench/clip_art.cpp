#include "bench/workload.h"
#include "exchange/open.h"
#include "scene/build.h"

#include <QColor>
#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <random>

namespace burin::bench {
namespace {

const QString kFolder = "/usr/share/openclipart/svg";
const QString kAlwaysDrawn = kFolder + "/transportation/hummer_01.svg";
constexpr std::size_t kDrawings = 6;
constexpr qint64 kSmallestFile = 100'000;
constexpr qint64 kLargestFile = 1'500'000;
constexpr int kFewestShapes = 100; ///< A large file with fewer is mostly an embedded picture.

struct Gradient {
    QString base; ///< The one whose stops it borrows.
    std::vector<QColor> stops;
};

QString property(const QXmlStreamAttributes& attributes, const QString& name, const QString& otherwise) {
    const QString style = attributes.value("style").toString();
    if (const auto match = QRegularExpression(name + R"(\s*:\s*([^;\s]+))").match(style); match.hasMatch())
        return match.captured(1);
    return attributes.hasAttribute(name) ? attributes.value(name).toString() : otherwise;
}

QHash<QString, Gradient> gradientsIn(const QByteArray& svg) {
    QHash<QString, Gradient> gradients;
    QString current;
    QXmlStreamReader xml(svg);
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name().endsWith(u"Gradient")) {
            current = attributes.value("id").toString();
            gradients[current].base = attributes.value("xlink:href").toString().mid(1);
        } else if (xml.name() == u"stop") {
            QColor color(property(attributes, "stop-color", "black"));
            color.setAlphaF(std::clamp(property(attributes, "stop-opacity", "1").toFloat(), 0.0F, 1.0F));
            gradients[current].stops.push_back(color);
        }
    }
    return gradients;
}

/// Alpha is kept, as a translucent gradient hides nothing behind it.
QString meanColor(const std::vector<QColor>& stops) {
    const auto mean = [&](int (QColor::*channel)() const) {
        int sum = 0;
        for (const QColor& stop : stops)
            sum += (stop.*channel)();
        return sum / static_cast<int>(stops.size());
    };
    return QString("rgba(%1,%2,%3,%4)")
        .arg(mean(&QColor::red))
        .arg(mean(&QColor::green))
        .arg(mean(&QColor::blue))
        .arg(mean(&QColor::alpha) / 255.0);
}

QByteArray withSolidColors(const QByteArray& svg) {
    const QHash<QString, Gradient> gradients = gradientsIn(svg);
    const QString source = QString::fromLatin1(svg);
    QString solid;
    qsizetype copied = 0;
    for (const auto& reference : QRegularExpression(R"(url\(#([^)]+)\))").globalMatch(source)) {
        Gradient gradient = gradients.value(reference.captured(1));
        for (qsizetype hops = 0; gradient.stops.empty() && !gradient.base.isEmpty() && hops < gradients.size();
             ++hops)
            gradient = gradients.value(gradient.base);
        if (gradient.stops.empty())
            continue;
        solid += source.sliced(copied, reference.capturedStart() - copied) + meanColor(gradient.stops);
        copied = reference.capturedEnd();
    }
    return (solid + source.sliced(copied)).toLatin1();
}

int countShapes(const scene::Item& item) {
    const auto* group = std::get_if<scene::Group>(&item.content);
    if (!group)
        return 1;
    int count = 0;
    for (const scene::ItemPtr& child : group->children)
        count += countShapes(*child);
    return count;
}

Result<scene::ItemPtr> load(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(phrase("Bench", "Install the package openclipart-svg."), path.toStdString());
    return openSvg(withSolidColors(file.readAll()), path).transform([](const Opened& opened) {
        const Rect page = opened.document.page.rect();
        const double scale = std::min(kFrame.width() / page.width(), kFrame.height() / page.height());
        const Transform fit = Transform::translation(Rect::of(kFrame).center() - page.center()) *
                              Transform::scaling(scale).about(page.center());
        return scene::share({scene::Group{{scene::build(opened.document)}}, fit});
    });
}

QStringList largerFiles() {
    QStringList paths;
    for (QDirIterator files(kFolder, {"*.svg"}, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (file.size() >= kSmallestFile && file.size() <= kLargestFile)
            paths += file.filePath();
    }
    paths.sort();
    return paths;
}

} // namespace

Result<std::vector<Scene>> clipArtScenes(unsigned seed) {
    QStringList paths = largerFiles();
    std::shuffle(paths.begin(), paths.end(), std::mt19937(seed));
    paths.prepend(kAlwaysDrawn);

    std::vector<Scene> scenes;
    for (const QString& path : paths) {
        const QString name = "clip art " + QFileInfo(path).fileName();
        if (scenes.size() == kDrawings || std::ranges::count(scenes, name, &Scene::name) > 0)
            continue;
        const Result<scene::ItemPtr> root = load(path);
        if (!root && path == kAlwaysDrawn)
            return std::unexpected(root.error());
        if (root && (path == kAlwaysDrawn || countShapes(**root) >= kFewestShapes))
            scenes.push_back({name, [item = *root] { return Workload{item}; }});
    }
    return scenes;
}

} // namespace burin::bench
