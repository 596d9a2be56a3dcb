#include "web/bridge/downloaded_files.hpp"

#include <map>

#include "base/fetched_files.hpp"

namespace parlor::web {
namespace {

struct DownloadedFiles {
    /// A file that has been asked for is empty until it comes.
    std::map<std::string, std::string, std::less<>> files;
    emscripten::val ask;
};

DownloadedFiles& downloaded_files() {
    static DownloadedFiles files;
    return files;
}

std::span<const std::uint8_t> downloaded_file(std::string_view name) {
    const auto [file, is_new] = downloaded_files().files.try_emplace(std::string(name));
    if (is_new) {
        downloaded_files().ask(file->first);
    }
    return {reinterpret_cast<const std::uint8_t*>(file->second.data()), file->second.size()};
}

}  // namespace

void on_data_file_needed(emscripten::val ask) {
    downloaded_files().ask = std::move(ask);
    fetch_files_with(downloaded_file);
}

void add_data_file(const std::string& name, std::string bytes) {
    // What is there may be in use.
    if (std::string& file = downloaded_files().files[name]; file.empty()) {
        file = std::move(bytes);
    }
}

}  // namespace parlor::web
