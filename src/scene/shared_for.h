#pragma once

#include <QHashFunctions>

#include <memory>
#include <mutex>
#include <unordered_map>

namespace burin::scene {

/// What `make()` gives, which depends only on `key`. It is shared by all scenes for as long as any uses it, and it
/// keeps the key alive. Equal keys should have the same `hash`.
template <class Key, class Make>
auto sharedFor(const Key& key, std::size_t hash, Make make) {
    using Value = std::invoke_result_t<Make>;
    struct Entry {
        Value value;
        Key key;
    };
    static std::recursive_mutex mutex;
    static std::unordered_multimap<std::size_t, std::weak_ptr<const Entry>> known;
    static std::size_t sizeAtLastSweep = 0;
    const std::scoped_lock lock(mutex);
    for (auto [each, end] = known.equal_range(hash); each != end; ++each) {
        if (const auto entry = each->second.lock(); entry && entry->key == key)
            return std::shared_ptr<const Value>(entry, &entry->value);
    }
    // NOLINTNEXTLINE(modernize-make-shared): that would need a value that can be moved.
    const std::shared_ptr<const Entry> entry(new Entry{make(), key});
    known.emplace(hash, entry);
    if (known.size() > 2 * sizeAtLastSweep) {
        std::erase_if(known, [](const auto& each) { return each.second.expired(); });
        sizeAtLastSweep = known.size();
    }
    return std::shared_ptr<const Value>(entry, &entry->value);
}

/// The same for an item, or whatever else `make()` gives a pointer to.
template <class Key, class Make>
auto sharedPointerFor(const Key& key, std::size_t hash, Make make) {
    const auto holder = sharedFor(key, hash, make);
    return std::invoke_result_t<Make>(holder, holder->get());
}

} // namespace burin::scene
