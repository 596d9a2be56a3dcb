// The build runs this to turn SCOWL, WordNet and the project's lists into each edition's lexicon and
// dictionary: as C++ source, and as files for the browser to fetch.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/exit_status.hpp"
#include "tools/lexicon/embed.hpp"
#include "tools/lexicon/english_edition.hpp"
#include "tools/lexicon/romance_edition.hpp"
#include "wordmonger/lexicon/shrunk_lexicon.hpp"

namespace parlor::wordmonger {
namespace {

using Path = std::filesystem::path;

/// The one file that the browser needs for a first run.
constexpr const char* first_file = "en-2.lexicon";

Result<void> add_edition(const std::string& name, const Result<CompiledWords>& compiled, WordFiles& files) {
    if (!compiled) {
        return fail("{}: {}", name, compiled.error().message);
    }
    return pack_lexicon(compiled->words, compiled->bonus).map([&](const std::vector<std::uint8_t>& lexicon) {
        files[name + ".lexicon"] = shrink_lexicon(lexicon);
        files[name + ".dictionary"] = pack_dictionary(compiled->definitions);
    });
}

Result<void> add_english(const Path& scowl_dir, const Path& wordnet_dir, const Path& lists_dir,
                         WordFiles& files) {
    const auto first_lists = read_word_lists(lists_dir / "english-1");
    if (!first_lists) {
        return refuse(first_lists.error());
    }
    const auto scowl = read_scowl(scowl_dir);
    if (!scowl) {
        return refuse(scowl.error());
    }
    return WordNet::read(wordnet_dir).and_then([&](const WordNet& wordnet) {
        const auto first = compile_words(*scowl, wordnet, *first_lists);
        return add_edition("en-1", first, files)
            .and_then([&] { return read_english_lists(lists_dir / "english"); })
            .and_then([&](const EnglishLists& lists) {
                return add_edition("en-2", compile_english({*scowl, wordnet, *first_lists, *first, lists}),
                                   files);
            });
    });
}

Result<WordFiles> build(const Path& scowl_dir, const Path& wordnet_dir, const Path& lists_dir) {
    WordFiles files;
    return add_english(scowl_dir, wordnet_dir, lists_dir, files)
        .and_then([&] {
            return add_edition("es-2", compile_romance(lists_dir / "spanish", WordLanguage::Spanish), files);
        })
        .and_then([&] {
            return add_edition("fr-2", compile_romance(lists_dir / "french", WordLanguage::French), files);
        })
        .map([&] { return std::move(files); });
}

Result<void> write_files(const WordFiles& files, const Path& folder) {
    std::map<std::string, std::string> outputs{
        {"all_word_files.cpp", embed_as_source(files)},
        {"first_word_file.cpp", embed_as_source({{first_file, files.at(first_file)}})}};
    for (const auto& [name, bytes] : files) {
        outputs[name].assign(bytes.begin(), bytes.end());
    }
    for (const auto& [name, contents] : outputs) {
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
    const auto written = build(argv[1], argv[2], argv[3]).and_then([&](const WordFiles& files) {
        return write_files(files, argv[4]);
    });
    if (!written) {
        std::cerr << "parlor-lexicon-builder: " << written.error().message << '\n';
        return parlor::exit_bad_input;
    }
    return parlor::exit_success;
}
