#include "tools/lexicon/scowl.hpp"

#include <algorithm>
#include <array>

#include "tools/lexicon/text_file.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::array list_sizes{10, 20, 35, 40, 50, 55, 60, 70, 80};
constexpr std::array list_spellings{"english",   "american",          "british",
                                    "british_z", "british_variant_1", "british_variant_2",
                                    "variant_1", "variant_2",         "variant_3"};

/// The entry as it would be played, or something without a word's shape if it is not wanted.
using EntryFilter = std::string (*)(std::string_view entry);

std::string name_spelling(std::string_view entry) {
    const std::string folded = fold_accents(entry);
    // An acronym is not a name.
    return folded.size() > 1 && is_lower_case_letter(folded.back()) ? to_lower_case(folded) : "";
}

Result<void> read_category(const std::filesystem::path& folder, std::string_view category, EntryFilter filter,
                           ScowlSizes& sizes) {
    for (const int size : list_sizes) {
        for (const char* spelling : list_spellings) {
            const auto path = folder / fmt::format("{}-{}.{}", spelling, category, size);
            // SCOWL leaves out the lists that would be empty.
            if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
                continue;
            }
            const auto text = read_text_file(path);
            if (!text) {
                return refuse(text.error());
            }
            for (std::string_view rest = *text; !rest.empty();) {
                if (std::string word = filter(take_line(rest)); has_word_shape(word)) {
                    sizes.try_emplace(std::move(word), size);
                }
            }
        }
    }
    return {};
}

}  // namespace

Result<Scowl> read_scowl(const std::filesystem::path& folder) {
    for (const int size : list_sizes) {
        const auto path = folder / fmt::format("english-words.{}", size);
        if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
            return fail("{} is missing: install SCOWL (Debian's scowl) or set PARLOR_SCOWL_DIR",
                        path.string());
        }
    }
    Scowl scowl;
    return read_category(folder, "words", fold_accents, scowl.words)
        .and_then([&] { return read_category(folder, "upper", name_spelling, scowl.names); })
        .map([&] { return std::move(scowl); });
}

std::string fold_accents(std::string_view text) {
    // Latin-1 from 0xE0 on; '?' stands for a character that is no accented letter.
    constexpr std::string_view plain_letters = "aaaaaa?ceeeeiiii?nooooo?ouuuuy?y";
    constexpr unsigned first_accented = 0xE0;
    constexpr unsigned utf8_lead = 0xC3;
    constexpr unsigned utf8_to_latin1 = 0x40;
    std::string folded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned code = static_cast<unsigned char>(text[i]);
        if (code == utf8_lead && i + 1 < text.size()) {
            code = static_cast<unsigned char>(text[++i]) | utf8_to_latin1;
        }
        folded += code >= first_accented ? plain_letters[code - first_accented] : static_cast<char>(code);
    }
    return folded;
}

}  // namespace parlor::wordmonger
