#include "base/fetched_files.hpp"

namespace parlor {
namespace {

FileFetcher& file_fetcher() {
    static FileFetcher fetcher = nullptr;
    return fetcher;
}

}  // namespace

void fetch_files_with(FileFetcher fetcher) {
    file_fetcher() = fetcher;
}

std::span<const std::uint8_t> fetched_file(std::string_view name) {
    return file_fetcher() != nullptr ? file_fetcher()(name) : std::span<const std::uint8_t>();
}

}  // namespace parlor
