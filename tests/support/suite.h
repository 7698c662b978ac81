#pragma once

#include <QTest>

#include <functional>
#include <memory>
#include <vector>

namespace burin::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

std::vector<SuiteFactory>& suites();

/// A global of this type adds the Qt Test class `T` to its module's test program.
template <class T>
struct Suite {
    Suite() { suites().emplace_back(std::make_unique<T>); }
};

} // namespace burin::test

/// Compares two numbers, allowing an absolute error.
#define QCOMPARE_NEAR(actual, expected, error)                                                                     \
    QCOMPARE_LE(std::abs(double(actual) - double(expected)), double(error))
