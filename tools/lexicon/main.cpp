// The build runs this to turn SCOWL, WordNet and the project's lists into a C++ source file.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/exit_status.hpp"
#include "tools/lexicon/compile.hpp"
#include "tools/lexicon/embed.hpp"

namespace parlor::wordmonger {
namespace {

using Path = std::filesystem::path;

Result<std::string> build(const Path& scowl_dir, const Path& wordnet_dir, const Path& lists_dir) {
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
        return embed_as_source(lexicon, "english_lexicon_bytes") +
               embed_as_source(pack_dictionary(compiled->definitions), "english_dictionary_bytes");
    });
}

Result<void> write_source(const std::string& source, const Path& path) {
    std::ofstream file(path, std::ios::binary);
    file << source << std::flush;
    if (!file) {
        return fail("cannot write {}", path.string());
    }
    return {};
}

}  // namespace
}  // namespace parlor::wordmonger

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): out of memory should stop the build
    using namespace parlor::wordmonger;
    if (argc != 5) {
        std::cerr << "usage: parlor-lexicon-builder SCOWL_DIR WORDNET_DIR LISTS_DIR OUTPUT.cpp\n";
        return parlor::exit_bad_usage;
    }
    const auto written = build(argv[1], argv[2], argv[3]).and_then([&](const std::string& source) {
        return write_source(source, argv[4]);
    });
    if (!written) {
        std::cerr << "parlor-lexicon-builder: " << written.error().message << '\n';
        return parlor::exit_bad_input;
    }
    return parlor::exit_success;
}
