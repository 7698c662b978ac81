#pragma once

#include "support/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace burin::test {

constexpr const char* kSquare = "<svg width='20' height='10'><rect x='0.5' width='5' height='5' fill='red'/></svg>";

/// Runs the real program, with no display, in a folder that holds a.svg.
class Shell {
public:
    Shell() {
        written(path("a.svg"), kSquare);
        QProcessEnvironment environment;
        environment.insert("LC_ALL", "C.UTF-8");
        for (const char* name : {"ASAN_OPTIONS", "LSAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS"})
            environment.insert(name, qEnvironmentVariable(name));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
    }

    void set(const QString& variable, const QString& value) {
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert(variable, value);
        process.setProcessEnvironment(environment);
    }

    /// Returns the exit status, or -1 after a crash.
    int burin(const QString& arguments) {
        start(arguments);
        return finish();
    }

    void start(const QString& arguments) {
        process.start(QCoreApplication::applicationDirPath() + "/burin", QProcess::splitCommand(arguments));
    }

    /// Runs a script that finds the program on its path.
    int bash(const QString& script) {
        set("PATH", QCoreApplication::applicationDirPath() + ':' + qEnvironmentVariable("PATH"));
        process.start("bash", {"-e", "-c", script});
        return finish();
    }

    int finish() {
        const bool exited = process.waitForFinished(kLongestWait) && process.exitStatus() == QProcess::NormalExit;
        output = process.readAllStandardOutput();
        errors = process.readAllStandardError();
        return exited ? process.exitCode() : -1;
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QStringList files() const {
        return QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QProcess process;
    QString output;
    QString errors;

private:
    static constexpr int kLongestWait = 600'000; ///< In ms, enough for a sanitizer.

    QTemporaryDir m_folder;
};

} // namespace burin::test
