#pragma once

#include "app/export_request.h"
#include "base/system.h"

#include <map>
#include <mutex>

namespace burin {

/// The files that a run must not overwrite, whichever path or link leads to them. Any thread may use it.
class OverwriteGuard {
public:
    /// Protects their inputs.
    explicit OverwriteGuard(std::span<const ExportRequest::Job> jobs);

    void protect(const QString& path, const Message& reason);
    Result<> check(const QString& output) const;

    /// Whether two outputs could turn out to be one file, by a link or where letter case does not count.
    static bool mayCoincide(std::span<const ExportRequest::Job> jobs);

private:
    mutable std::mutex m_mutex;
    std::map<os::FileIdentity, Message> m_reasons;
};

} // namespace burin
