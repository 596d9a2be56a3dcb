#include "store/shelf.hpp"

#include "base/checksum.hpp"

namespace parlor::storage {

std::string digest_of(std::string_view bytes) {
    return fmt::format("{:016x}", checksum({bytes}));
}

bool is_digest(std::string_view name) {
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Key shelf_key(std::string name) {
    return {std::string(shelf_collection), std::move(name)};
}

bool is_shelf_key(const Key& key) {
    return key.collection == shelf_collection && is_digest(key.name);
}

std::string shelve(Store& store, std::string bytes) {
    std::string name = digest_of(bytes);
    store.put(shelf_key(name), std::move(bytes));
    return name;
}

Collection shelf_rules() {
    return {.name = shelf_collection,
            .read = [](const Key& key, std::string_view value) -> Result<void> {
                if (!value.empty() && digest_of(value) != key.name) {
                    return fail("it does not match its checksum");
                }
                return {};
            },
            // One name means the same bytes.
            .settle = [](const Clash&) {}};
}

}  // namespace parlor::storage
