#include "app/overwrite_guard.h"

#include "storage/files.h"

#include <QFileInfo>
#include <QSet>

namespace burin {

OverwriteGuard::OverwriteGuard(std::span<const ExportRequest::Job> jobs) {
    for (const auto& job : jobs)
        protect(job.input, phrase("CommandLine", "this is also an input, and will not be overwritten"));
}

void OverwriteGuard::protect(const QString& path, const Message& reason) {
    const auto identity = identityOf(path);
    const std::scoped_lock lock(m_mutex);
    if (identity)
        m_reasons.emplace(*identity, reason);
}

Result<> OverwriteGuard::check(const QString& output) const {
    const auto identity = identityOf(output);
    const std::scoped_lock lock(m_mutex);
    if (const auto found = identity ? m_reasons.find(*identity) : m_reasons.end(); found != m_reasons.end())
        return failure(found->second, output.toStdString());
    return {};
}

bool OverwriteGuard::mayCoincide(std::span<const ExportRequest::Job> jobs) {
    QSet<QString> names;
    for (const auto& job : jobs) {
        if (QFileInfo(job.output).isSymLink())
            return true;
        names << job.output.normalized(QString::NormalizationForm_C).toCaseFolded();
    }
    return names.size() < std::ssize(jobs);
}

} // namespace burin
