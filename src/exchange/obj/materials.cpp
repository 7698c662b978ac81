#include "exchange/obj/materials.h"

#include "document/solid.h"
#include "document/wording.h"
#include "exchange/links.h"
#include "exchange/obj/finder.h"
#include "exchange/obj/statements.h"
#include "storage/images.h"

#include <QFileInfo>
#include <QSet>

namespace burin::obj {
namespace {

std::uint8_t levelOf(double fraction) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(fraction, 0.0, 1.0)));
}

Color colorOf(Vec3 channels) { return {levelOf(channels.x), levelOf(channels.y), levelOf(channels.z)}; }

double opacityOf(const Definition& definition) {
    return definition.opacity.value_or(1 - definition.transparency.value_or(0));
}

Model::Material lookOf(const Definition& definition, std::optional<Shared<ImageFile>> texture) {
    Model::Material look{.texture = std::move(texture)};
    // Many programs write black for a colour that a texture stands in for.
    if (definition.diffuse && (definition.texture.empty() || definition.diffuse != Vec3{}))
        look.color = colorOf(*definition.diffuse);
    if (opacityOf(definition) < 1) {
        look.color = look.color.value_or(look.texture ? kWhite : kPlainColor);
        // A face that is wholly clear would still hide what is behind it.
        look.color->alpha = std::max<std::uint8_t>(levelOf(opacityOf(definition)), 1);
    }
    if (definition.illumination.value_or(2) < 2 || definition.shininess.value_or(1) <= 0)
        look.highlight = kBlack;
    else if (definition.specular)
        look.highlight = colorOf(*definition.specular);
    if (definition.shininess)
        look.shininess = ranges::kShininess.clamp(*definition.shininess);
    return look;
}

class Collector {
public:
    Collector(const QString& path, Warnings& warnings)
        : m_folder(QFileInfo(path).absolutePath()), m_warnings(warnings) {}

    /// The statement may hold several names, each of which may have spaces or a # in it.
    void addLibraries(std::string_view unread) {
        while (!unread.empty() && !unread.starts_with('#')) {
            const std::string_view all = unread;
            std::string_view word = takeWord(unread);
            while (!unread.empty() && !endsName(word))
                word = takeWord(unread);
            addLibrary(endsName(word) ? std::string_view(all.begin(), word.end()) : withoutComment(all));
        }
    }

    /// Null where there is none.
    const Definition* definitionOf(std::string_view name) {
        for (const std::string_view spelling : {name, withoutComment(name)}) {
            if (const auto found = m_definitions.find(spelling); found != m_definitions.end())
                return &found->second;
        }
        // Blender writes these for faces without a material.
        if (!m_lacksLibrary && !name.empty() && name != "(null)" && name != "None")
            m_warnings.addOneOfMany(
                {phrase("Obj", "the material “%1” is not defined, so its faces are plain"), quotation(name)});
        return nullptr;
    }

    std::optional<Shared<ImageFile>> textureOf(const Definition& definition) {
        if (definition.texture.empty())
            return std::nullopt;
        QString path;
        for (const QString& folder : {definition.folder, m_folder}) {
            for (const std::string_view name :
                 {std::string_view(definition.texture), withoutComment(definition.texture)})
                path = path.isEmpty() ? m_finder.find(folder, name) : path;
        }
        if (path.isEmpty()) {
            m_warnings.addOneOfMany(
                {phrase("Obj", "the texture “%1” was not found, and was left out"), quotation(definition.texture)});
            return std::nullopt;
        }
        if (!m_textures.contains(path))
            m_textures[path] = readTexture(path, definition.texture);
        return m_textures[path];
    }

    QStringList textureFiles() const { return m_textures.keys(); }

private:
    static bool endsName(std::string_view word) {
        const QByteArray lower = QByteArrayView(word).toByteArray().toLower();
        return lower.endsWith(".mtl") || lower.endsWith(".mtl\"");
    }

    void addLibrary(std::string_view name) {
        const QString path = m_finder.find(m_folder, name);
        if (m_libraries.contains(path))
            return;
        if (const auto bytes = readLinked(QUrl::fromLocalFile(path))) {
            m_libraries << path;
            readMtl(*bytes, path, m_definitions, m_warnings);
            return;
        }
        m_lacksLibrary = true;
        m_warnings.addOneOfMany(
            {phrase("Obj", "the material file “%1” could not be read, so its colours and textures are missing"),
             quotation(name)});
    }

    std::optional<Shared<ImageFile>> readTexture(const QString& path, std::string_view name) {
        const auto bytes = readLinked(QUrl::fromLocalFile(path));
        const auto image = bytes ? decodeImage(*bytes) : failure(phrase("Obj", "the file cannot be read"));
        if (image)
            return *image;
        m_warnings.addOneOfMany(
            {phrase("Obj", "the texture “%1” was left out: %2"), quotation(name), translated(image.error().cause)});
        return std::nullopt;
    }

    QString m_folder;
    Warnings& m_warnings;
    Finder m_finder;
    Definitions m_definitions;
    bool m_lacksLibrary = false;
    QSet<QString> m_libraries;
    QHash<QString, std::optional<Shared<ImageFile>>> m_textures;
};

} // namespace

Materials readMaterials(const Geometry& geometry, const QString& path, Warnings& warnings) {
    Collector collector(path, warnings);
    for (const std::string& statement : geometry.libraries)
        collector.addLibraries(statement);

    std::vector<Definition> used;
    for (const std::string& name : geometry.materialNames) {
        const Definition* definition = collector.definitionOf(name);
        used.push_back(definition ? *definition : Definition{});
    }
    // Some programs write `d` and `Tr` the other way round. Nobody means a model that cannot be seen.
    const bool isUnseen = std::ranges::all_of(used, [](const Definition& one) { return opacityOf(one) <= 0; });

    Materials materials;
    for (Definition& definition : used) {
        if (isUnseen)
            definition.opacity = 1;
        materials.looks.push_back(lookOf(definition, collector.textureOf(definition)));
        materials.mappings.push_back(definition.mapping);
    }
    materials.textureFiles = collector.textureFiles();
    return materials;
}

} // namespace burin::obj
