#include "storage/recovery.h"

#include "base/system.h"
#include "storage/drawing_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace burin {
namespace {

constexpr QFile::Permissions kOwnerOnly = QFile::ReadOwner | QFile::WriteOwner;

QByteArray encoded(const RecoveryFile::Origin& origin) {
    return QJsonDocument(QJsonObject{{"name", origin.name},
                                     {"path", origin.path},
                                     {"size", origin.stamp.size},
                                     {"modified", origin.stamp.modified}})
        .toJson();
}

RecoveryFile::Origin decoded(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    return {json["name"].toString(),
            json["path"].toString(),
            {json["size"].toInteger(-1), json["modified"].toInteger()}};
}

} // namespace

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/burin/recovery";
}

RecoveryFile::RecoveryFile(const QString& stem) : m_stem(stem), m_record(stem + ".json") {}

RecoveryFile::RecoveryFile(const QString& folder, Origin origin)
    : RecoveryFile(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128))) {
    m_origin = std::move(origin);
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::claimAbandoned(const QString& folder) {
    std::vector<std::unique_ptr<RecoveryFile>> claimed;
    for (const QFileInfo& drawing :
         QDir(folder).entryInfoList({"*.burin"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        std::unique_ptr<RecoveryFile> file(new RecoveryFile(drawing.dir().filePath(drawing.completeBaseName())));
        if (!file->lock(QIODevice::ReadWrite))
            continue;
        file->m_origin = decoded(file->m_record.readAll());
        // Its program may have discarded it since the folder was listed.
        if (QFile::exists(file->path()))
            claimed.push_back(std::move(file));
        else
            file->discard();
    }
    return claimed;
}

QDateTime RecoveryFile::time() const { return QFileInfo(path()).lastModified(); }

Result<> RecoveryFile::write(const Document& document) {
    // The folder may have been cleared away while the drawing was open.
    return (m_record.isOpen() && m_record.exists() ? Result<>() : create())
        .and_then([&] { return encodeDrawing(document); })
        .and_then([&](const QByteArray& bytes) { return writeFile(path(), bytes, Readers::OwnerOnly); });
}

void RecoveryFile::discard() {
    QFile::remove(path());
    QFile::remove(m_record.fileName());
    m_record.close();
}

bool RecoveryFile::lock(QIODevice::OpenMode mode) {
    m_record.close();
    return m_record.open(mode | QIODevice::Unbuffered, kOwnerOnly) && os::tryLock(m_record.handle());
}

Result<> RecoveryFile::create() {
    const QString folder = QFileInfo(m_stem).path();
    QDir().mkpath(folder);
    QFile::setPermissions(folder, kOwnerOnly | QFile::ExeOwner);
    const QByteArray record = encoded(m_origin);
    if (lock(QIODevice::WriteOnly) && m_record.write(record) == record.size())
        return {};
    const QString cause = m_record.errorString();
    m_record.close();
    return cannotWrite(m_record.fileName(), cause);
}

} // namespace burin
