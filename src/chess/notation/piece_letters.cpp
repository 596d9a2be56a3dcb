#include "chess/notation/piece_letters.hpp"

#include <algorithm>
#include <utility>

#include "chess/notation/text.hpp"
#include "text/translator.hpp"

namespace parlor::chess {
namespace {

constexpr std::array<PieceLetters, 14> all_letters{{
    {"en", text::mark("English"), "K Q R B N", ""},
    {"de", text::mark("German"), "K D T L S", "da sv no nb nn hr sl"},
    {"es", text::mark("Spanish"), "R D T A C", "it ca"},
    {"fr", text::mark("French"), "R D T F C", ""},
    {"nl", text::mark("Dutch"), "K D T L P", ""},
    {"pt", text::mark("Portuguese"), "R D T B C", ""},
    {"ru", text::mark("Russian"), "Кр Ф Л С К", ""},
    {"uk", text::mark("Ukrainian"), "Кр Ф Т С К", ""},
    {"pl", text::mark("Polish"), "K H W G S", ""},
    {"cs", text::mark("Czech"), "K D V S J", "sk"},
    {"hu", text::mark("Hungarian"), "K V B F H", ""},
    {"ro", text::mark("Romanian"), "R D T N C", ""},
    {"fi", text::mark("Finnish"), "K D T L R", ""},
    {"tr", text::mark("Turkish"), "Ş V K F A", ""},
}};

/// Cyrillic letters, and the Latin ones that typists mix them with.
constexpr std::array<std::pair<std::string_view, char>, 8> lookalikes{
    {{"К", 'K'}, {"р", 'p'}, {"С", 'C'}, {"Т", 'T'}, {"а", 'a'}, {"с", 'c'}, {"е", 'e'}, {"х", 'x'}}};

std::string latinized(std::string_view word) {
    std::string latin;
    while (!word.empty()) {
        const auto found =
            std::ranges::find_if(lookalikes, [&](const auto& each) { return word.starts_with(each.first); });
        latin += found == lookalikes.end() ? word.front() : found->second;
        word.remove_prefix(found == lookalikes.end() ? 1 : found->first.size());
    }
    return latin;
}

/// A move cut into its piece, its squares and its promotion.
struct MoveParts {
    std::string_view piece;
    std::string_view squares;
    std::string_view promotion;
};

std::optional<MoveParts> parts_of(std::string_view word) {
    const std::size_t rank = word.find_last_of("12345678");
    if (rank == std::string_view::npos || rank == 0 || word[rank - 1] < 'a' || word[rank - 1] > 'h') {
        return std::nullopt;
    }
    const std::size_t start = word.find_first_of("abcdefgh12345678x:-");
    const std::size_t end = std::min(word.find_first_not_of("=/", rank + 1), word.size());
    return MoveParts{word.substr(0, start), word.substr(start, end - start), word.substr(end)};
}

/// Whether `part` is a capital, or a letter outside ASCII. Figurines and "e7e8q" belong to no language.
bool is_piece_letter(std::string_view part) {
    return !part.empty() && (is_upper(part.front()) || (part.front() >= '\xC4' && part.front() <= '\xD4'));
}

std::optional<std::string_view> translated(std::string_view part, const PieceLetters& language) {
    if (!is_piece_letter(part)) {
        return part;
    }
    const std::string letters = latinized(language.letters);
    const std::vector<std::string_view> each = split_words(letters);
    const auto found = std::ranges::find(each, part);
    if (found == each.end()) {
        return std::nullopt;
    }
    return std::string_view("KQRBN").substr(found - each.begin(), 1);
}

}  // namespace

std::span<const PieceLetters> piece_languages() {
    return all_letters;
}

const PieceLetters* find_piece_letters(std::string_view code) {
    const auto found = std::ranges::find_if(all_letters, [&](const PieceLetters& each) {
        const std::vector<std::string_view> others = split_words(each.shared_by);
        return each.code == code || std::ranges::find(others, code) != others.end();
    });
    return found == all_letters.end() ? nullptr : &*found;
}

bool has_foreign_letter(std::string_view word) {
    // Fast path, for nearly every move in an English file.
    const auto is_english = [](char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || letter == 'K' ||
               letter == 'Q' || letter == 'R' || letter == 'B' || letter == 'N';
    };
    if (std::ranges::all_of(word, is_english)) {
        return false;
    }
    const std::string latin = latinized(word);
    const auto parts = parts_of(latin);
    return parts && (latin != word || !translated(parts->piece, english_letters()) ||
                     !translated(parts->promotion, english_letters()));
}

std::optional<std::string> in_english(std::string_view word, const PieceLetters& language) {
    const std::string latin = latinized(word);
    const auto parts = parts_of(latin);
    if (!parts) {
        return latin;
    }
    const auto piece = translated(parts->piece, language);
    const auto promotion = translated(parts->promotion, language);
    if (!piece || !promotion) {
        return std::nullopt;
    }
    return std::string(*piece).append(parts->squares).append(*promotion);
}

}  // namespace parlor::chess
