#include "base/system.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <string>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace burin::os {

// Some file systems cannot sync.
int syncFile(int handle) { return ::fsync(handle) == 0 || errno == EINVAL ? 0 : errno; }

int syncFolder(const char* folder) {
    const int handle = ::open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // Some folders can be written but not opened.
    if (handle < 0)
        return 0;
    const int error = syncFile(handle);
    ::close(handle);
    return error;
}

bool createWhole([[maybe_unused]] const char* folder, [[maybe_unused]] const char* path,
                 [[maybe_unused]] std::span<const char> bytes) {
#ifdef O_TMPFILE
    const int handle = ::open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (handle < 0)
        return false;
    const std::string unnamed = "/proc/self/fd/" + std::to_string(handle);
    const bool isCreated = ::write(handle, bytes.data(), bytes.size()) == std::ssize(bytes) &&
                           ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    ::close(handle);
    return isCreated;
#else
    return false;
#endif
}

// A file system that has no locks must not cost the user their recovery.
bool tryLock(int handle) { return ::flock(handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

std::optional<FileIdentity> identityOf(const char* path) {
    struct stat status{};
    if (::stat(path, &status) != 0)
        return std::nullopt;
    return FileIdentity(status.st_dev, status.st_ino);
}

void surviveOversizedWrites() { std::signal(SIGXFSZ, SIG_IGN); }

std::span<const int> endingSignals() {
    static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};
    return kSignals;
}

bool isStandardErrorATerminal() { return ::isatty(STDERR_FILENO) != 0; }

void trimHeap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace burin::os
