// The build runs this to turn SCOWL, WordNet and the project's lists into C++ source files, and a file of
// definitions for the browser to fetch.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>

#include "base/exit_status.hpp"
#include "tools/lexicon/compile.hpp"
#include "tools/lexicon/embed.hpp"

namespace parlor::wordmonger {
namespace {

using Path = std::filesystem::path;

/// The contents of files, by name.
using BuiltFiles = std::map<std::string, std::string>;

Result<BuiltFiles> build(const Path& scowl_dir, const Path& wordnet_dir, const Path& lists_dir) {
    const auto lists = read_word_lists(lists_dir);
    if (!lists) {
        return refuse(lists.error());
    }
    const auto scowl = read_scowl(scowl_dir);
    if (!scowl) {
        return refuse(scowl.error());
    }
    const auto compiled = WordNet::read(wordnet_dir).and_then([&](const WordNet& wordnet) {
        return compile_words(*scowl, wordnet, *lists);
    });
    if (!compiled) {
        return refuse(compiled.error());
    }
    return pack_lexicon(compiled->words, lists->bonus).map([&](const std::vector<std::uint8_t>& lexicon) {
        const std::vector<std::uint8_t> dictionary = pack_dictionary(compiled->definitions);
        return BuiltFiles{{"english_lexicon.cpp", embed_as_source(lexicon, "english_lexicon_bytes")},
                          {"english_dictionary.cpp", embed_as_source(dictionary, "english_dictionary_bytes")},
                          {"english_dictionary.bin", {dictionary.begin(), dictionary.end()}}};
    });
}

Result<void> write_files(const BuiltFiles& files, const Path& folder) {
    for (const auto& [name, contents] : files) {
        if (!(std::ofstream(folder / name, std::ios::binary) << contents << std::flush)) {
            return fail("cannot write {}", (folder / name).string());
        }
    }
    return {};
}

}  // namespace
}  // namespace parlor::wordmonger

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): out of memory should stop the build
    using namespace parlor::wordmonger;
    if (argc != 5) {
        std::cerr << "usage: parlor-lexicon-builder SCOWL_DIR WORDNET_DIR LISTS_DIR OUTPUT_DIR\n";
        return parlor::exit_bad_usage;
    }
    const auto written = build(argv[1], argv[2], argv[3]).and_then([&](const BuiltFiles& files) {
        return write_files(files, argv[4]);
    });
    if (!written) {
        std::cerr << "parlor-lexicon-builder: " << written.error().message << '\n';
        return parlor::exit_bad_input;
    }
    return parlor::exit_success;
}
