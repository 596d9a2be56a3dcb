#include "host/file.hpp"

#include <sstream>

namespace parlor {

File pasted_text(std::string text) {
    const std::uint64_t bytes = text.size();
    return {.text = std::move(text), .bytes = bytes};
}

std::unique_ptr<std::istream> FileReader::open(const File& file) const {
    if (file.handle.empty()) {
        return std::make_unique<std::istringstream>(file.text);
    }
    return open_handle(file.handle);
}

}  // namespace parlor
