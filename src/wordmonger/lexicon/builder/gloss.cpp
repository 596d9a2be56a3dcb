#include "wordmonger/lexicon/builder/gloss.hpp"

#include <algorithm>
#include <array>

namespace parlor::wordmonger {
namespace {

/// About a line on a phone.
constexpr std::size_t comfortable_gloss_letters = 60;

constexpr std::array crude_phrases{"offensive term",
                                   "offensive name",
                                   "offensive word",
                                   "obscene term",
                                   "obscene word",
                                   "vulgar slang",
                                   "vulgar term",
                                   "ethnic slur",
                                   "derogatory term",
                                   "derogatory name",
                                   "derogatory word",
                                   "derogatory reference",
                                   "disparaging term",
                                   "insulting term",
                                   "pejorative term",
                                   "term of abuse",
                                   "terms of address",
                                   "sexual intercourse",
                                   "anal intercourse",
                                   "have sex",
                                   "sexually attractive",
                                   "sexually excit",
                                   "sexually arous",
                                   "sexually promisc",
                                   "sexual arousal",
                                   "sexual desire",
                                   "sexual activit",
                                   "sexual pleasure",
                                   "sexual gratif",
                                   "sexual partner",
                                   "sexual relations",
                                   "sex organ",
                                   "prostitut",
                                   "whore",
                                   "brothel",
                                   "masturbat",
                                   "copulat",
                                   "genitals",
                                   "genitalia",
                                   " penis",
                                   "vagina",
                                   "vulva",
                                   "testicle",
                                   "orgasm",
                                   "pornograph",
                                   "homosexual",
                                   "effeminate",
                                   "promiscuous",
                                   "adulteress",
                                   "woman adulterer",
                                   "negro",
                                   "Negro",
                                   "Black person",
                                   "subnormal intelligence",
                                   "mentally retarded"};

/// Where the first clause ends: at a semicolon outside brackets, or at an example.
std::size_t clause_end(std::string_view gloss) {
    int depth = 0;
    for (std::size_t i = 0; i < gloss.size(); ++i) {
        depth += static_cast<int>(gloss[i] == '(') - static_cast<int>(gloss[i] == ')');
        const std::string_view rest = gloss.substr(i);
        // A clause that is only a label, as in "(of a horse); ...", explains nothing yet.
        const bool only_label = i > 0 && gloss.starts_with('(') && gloss.find(')') == i - 1;
        if (depth <= 0 && !only_label &&
            (rest.starts_with(';') || rest.starts_with(": \"") || rest.starts_with(", \"") ||
             rest.starts_with(" e.g."))) {
            return i;
        }
    }
    return gloss.size();
}

}  // namespace

std::string shorten_gloss(std::string_view gloss) {
    std::string text(gloss.substr(0, clause_end(gloss)));
    while (text.size() > comfortable_gloss_letters) {
        const std::size_t open = text.rfind(" (");
        const std::size_t close = text.find(')', open);
        if (close == std::string::npos) {
            break;
        }
        text.erase(open, close + 1 - open);
    }
    text.erase(text.find_last_not_of(" ,:;") + 1);
    text.erase(0, text.find_first_not_of(' '));
    std::ranges::replace(text, '`', '\'');
    return text;
}

bool reads_as_crude(std::string_view gloss) {
    return std::ranges::any_of(
        crude_phrases, [&](const char* phrase) { return gloss.find(phrase) != std::string_view::npos; });
}

}  // namespace parlor::wordmonger
