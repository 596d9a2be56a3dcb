#include "host/shelved_file.hpp"

#include <array>
#include <istream>

#include "store/shelf.hpp"

namespace parlor {

File shelved_file(const storage::Store& store, const std::string& name) {
    File file{.name = name, .text = store.get(storage::shelf_key(name)).value_or("")};
    if (file.text.empty()) {
        file.handle = std::string(shelf_handle_prefix) + name;
    }
    return file;
}

std::optional<std::string> read_shelved(const FileReader& files, const File& file) {
    const auto stream = files.open(file);
    std::string bytes;
    std::array<char, 1U << 16U> piece{};
    while (stream->read(piece.data(), piece.size()).gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(stream->gcount()));
    }
    return storage::digest_of(bytes) == file.name ? std::optional(std::move(bytes)) : std::nullopt;
}

storage::Entries entries_with_shelf(const storage::Store& store, const FileReader& files, int& unreadable) {
    storage::Entries entries = store.entries();
    store.for_each(storage::shelf_collection, [&](const std::string& name, const std::string& /*value*/) {
        if (auto bytes = read_shelved(files, shelved_file(store, name))) {
            entries[storage::shelf_key(name)] = std::move(*bytes);
        } else {
            entries.erase(storage::shelf_key(name));
            ++unreadable;
        }
    });
    return entries;
}

void drop_damaged_copies(storage::Store& store, const FileReader& files, const storage::Entries& backup) {
    for (const auto& [key, value] : backup) {
        if (storage::is_shelf_key(key) && store.contains(key) &&
            !read_shelved(files, shelved_file(store, key.name))) {
            store.erase(key);
        }
    }
}

}  // namespace parlor
