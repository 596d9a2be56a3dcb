#include "native/storage/shelf_folder.hpp"

#include <fstream>
#include <sstream>

#include "native/posix/system.hpp"
#include "store/shelf.hpp"

namespace parlor::storage {

void ShelfFolder::list_into(Entries& entries) const {
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder_, error), end; !error && file != end;
         file.increment(error)) {
        if (Key key = shelf_key(file->path().filename().string()); is_shelf_key(key)) {
            entries.try_emplace(std::move(key));
        }
    }
}

void ShelfFolder::read_into(Entries& entries) const {
    for (auto& [key, value] : entries) {
        if (is_shelf_key(key) && value.empty()) {
            std::ostringstream bytes;
            bytes << std::ifstream(folder_ / key.name, std::ios::binary).rdbuf();
            // An empty value would pass for one that has not been read.
            value = bytes.view().empty() ? "\n" : bytes.str();
        }
    }
}

Attempt<> ShelfFolder::add(const Changes& changes) const {
    for (const auto& [key, value] : changes) {
        if (is_shelf_key(key) && value && !value->empty()) {
            std::error_code error;
            std::filesystem::create_directories(folder_, error);
            if (error || (error = posix::write_durably(folder_ / key.name, *value))) {
                return refuse(fault_of(error));
            }
        }
    }
    return {};
}

void ShelfFolder::remove(const Changes& changes) const {
    for (const auto& [key, value] : changes) {
        if (std::error_code ignored; is_shelf_key(key) && !value) {
            std::filesystem::remove(folder_ / key.name, ignored);
        }
    }
}

}  // namespace parlor::storage
