#pragma once

#include <memory>
#include <utility>

namespace burin {

/// An immutable value that costs one pointer to copy. It is never null, and compares by content.
template <class T>
class Shared {
public:
    Shared() : m_value(defaultValue()) {}
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* get() const { return m_value.get(); }

    friend bool operator==(const Shared& a, const Shared& b) { return a.get() == b.get() || *a == *b; }

private:
    static const std::shared_ptr<const T>& defaultValue() {
        static const auto value = std::make_shared<const T>();
        return value;
    }

    std::shared_ptr<const T> m_value;
};

} // namespace burin
