#include "tools/lexicon/gloss.hpp"

#include <algorithm>
#include <array>

namespace parlor::wordmonger {
namespace {

/// About a line on a phone.
constexpr std::size_t comfortable_gloss_letters = 60;

// clang-format off
constexpr std::array crude_phrases{
    "offensive term", "offensive name", "offensive word", "obscene term", "obscene word", "vulgar slang",
    "vulgar term", "ethnic slur", "disparaging term", "insulting term", "pejorative term", "term of abuse",
    "terms of address", "anal intercourse", "have sex", "sexually attractive", "sexually excit",
    "sexually arous", "sexually promisc", "sexual arousal", "sexual desire", "sexual activit",
    "sexual pleasure", "sexual gratif", "sexual partner", "sexual relations", "sex organ", "prostitut",
    "whore", "brothel", "masturbat", "copulat", "genitals", "genitalia", " penis", "vagina", "vulva",
    "testicle", "orgasm", "pornograph", "homosexual", "effeminate", "promiscuous", "adulteress",
    "woman adulterer", "negro", "Negro", "Black person", "subnormal intelligence", "mental retard",
    "mentally retarded", "mentally irregular", "derogatory", "(disparaging)", "contemptuous term",
    "sexual int", "sexual urge", "sexually explicit", "sexually unrespons", "has sex", "sex appeal",
    "erotic", " anus", "of semen", "mixed racial", "Gypsy",
};
// clang-format on

/// Whether `clause` only says where a sense applies, and leaves the meaning to the next.
bool is_label(std::string_view clause) {
    constexpr std::size_t longest_label = 32;
    constexpr std::array openings{"of ", "used ", "primarily ", "quantifier"};
    return (clause.starts_with('(') && clause.find(')') == clause.size() - 1) ||
           (clause.size() <= longest_label &&
            std::ranges::any_of(openings, [&](const char* opening) { return clause.starts_with(opening); }));
}

std::string_view without_examples(std::string_view gloss) {
    for (const char* opening : {"; \"", ": \"", ":\"", ", \"", "; e.g.", ", e.g."}) {
        gloss = gloss.substr(0, gloss.find(opening));
    }
    gloss.remove_prefix(std::min(gloss.find_first_not_of(' '), gloss.size()));
    return gloss.substr(0, gloss.find_last_not_of(' ') + 1);
}

/// Clauses end at semicolons outside brackets.
std::string_view first_clause(std::string_view gloss) {
    int depth = 0;
    for (std::size_t i = 0; i < gloss.size(); ++i) {
        depth += static_cast<int>(gloss[i] == '(') - static_cast<int>(gloss[i] == ')');
        if (depth <= 0 && gloss[i] == ';' && !is_label(gloss.substr(0, i))) {
            return gloss.substr(0, i);
        }
    }
    return gloss;
}

}  // namespace

std::string shorten_gloss(std::string_view gloss) {
    gloss = without_examples(gloss);
    std::string text(gloss.size() <= comfortable_gloss_letters ? gloss : first_clause(gloss));
    while (text.size() > comfortable_gloss_letters) {
        const std::size_t open = text.rfind(" (");
        const std::size_t close = text.find(')', open);
        if (close == std::string::npos) {
            break;
        }
        text.erase(open, close + 1 - open);
    }
    text.erase(text.find_last_not_of(" ,:;") + 1);
    std::ranges::replace(text, '`', '\'');
    return text;
}

bool reads_as_crude(std::string_view gloss) {
    return std::ranges::any_of(
        crude_phrases, [&](const char* phrase) { return gloss.find(phrase) != std::string_view::npos; });
}

}  // namespace parlor::wordmonger
