#include "tools/chess/puzzles/quota.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "chess/learn/puzzles/themes.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess::tools {
namespace {

constexpr int lowest_rating = 450;
constexpr int band_width = 100;
constexpr int bands = 20;
constexpr int band_size = 560;
constexpr int theme_size = 200;

std::optional<int> band_of(const learn::Puzzle& puzzle) {
    const int band = (puzzle.rating - lowest_rating) / band_width;
    return puzzle.rating >= lowest_rating && band < bands ? std::optional(band) : std::nullopt;
}

/// Puzzles are alike if they have one position or one solution, or if they come from one game and share
/// their themes or the square on which they end.
std::vector<std::string> likenesses_of(const learn::Puzzle& puzzle) {
    const Game line = line_of(puzzle).value();
    std::string pieces;
    for (std::size_t ply = 1; ply < line.moves().size(); ++ply) {
        pieces += piece_letter(line.positions()[ply].board().type_at(line.moves()[ply].from()));
    }
    const std::string game = puzzle.id.substr(0, puzzle.id.find('n'));
    return {puzzle.fen.substr(0, puzzle.fen.find(' ')), pieces + puzzle.moves.substr(puzzle.moves.find(' ')),
            game + ' ' + name(line.moves().back().to()), game + ' ' + puzzle.themes};
}

}  // namespace

int Quota::count_of(std::string_view theme) const {
    const auto found = by_theme_.find(theme);
    return found == by_theme_.end() ? 0 : found->second;
}

bool Quota::lacks(std::string_view theme) const {
    const std::scoped_lock lock(mutex_);
    return count_of(theme) < theme_size;
}

bool Quota::wants(const learn::Puzzle& puzzle) const {
    const std::scoped_lock lock(mutex_);
    const auto band = band_of(puzzle);
    if (!band || std::ranges::any_of(likenesses_of(puzzle), [&](const std::string& likeness) {
            return likenesses_.contains(likeness);
        })) {
        return false;
    }
    if (std::ranges::any_of(learn::theme_cards(), [&](const learn::ThemeCard& theme) {
            return puzzle.has_theme(theme.id) && lacks(theme.id);
        })) {
        return true;
    }
    // These are so common that they would crowd out the rest, except among the easiest.
    constexpr int easy_bands = 3;
    constexpr int most_with_one_move = 1100;
    if (puzzle.has_theme("oneMove") && *band >= easy_bands && count_of("oneMove") >= most_with_one_move) {
        return false;
    }
    const auto in_band = by_band_.find(*band);
    const auto of_kind = by_band_and_mate_.find({*band, puzzle.has_theme("mate")});
    return (in_band == by_band_.end() || in_band->second < band_size) &&
           (of_kind == by_band_and_mate_.end() || of_kind->second < band_size * 3 / 4);
}

void Quota::add(const learn::Puzzle& puzzle) {
    const std::scoped_lock lock(mutex_);
    const int band = band_of(puzzle).value_or(bands);
    ++by_band_[band];
    ++by_band_and_mate_[{band, puzzle.has_theme("mate")}];
    for (const std::string_view theme : split_words(puzzle.themes)) {
        ++by_theme_[std::string(theme)];
    }
    for (std::string& likeness : likenesses_of(puzzle)) {
        likenesses_.insert(std::move(likeness));
    }
}

bool Quota::is_met() const {
    const std::scoped_lock lock(mutex_);
    return by_band_.size() >= bands &&
           std::ranges::all_of(by_band_, [](const auto& band) { return band.second >= band_size * 3 / 4; }) &&
           std::ranges::none_of(learn::theme_cards(),
                                [&](const learn::ThemeCard& theme) { return lacks(theme.id); });
}

std::string Quota::text() const {
    std::string text = "ratings:";
    for (const auto& [band, count] : by_band_) {
        text += fmt::format(" {} {},", lowest_rating + band * band_width + band_width / 2, count);
    }
    text += "\nthemes:";
    for (const auto& [theme, count] : by_theme_) {
        text += fmt::format(" {} {},", theme, count);
    }
    return text + '\n';
}

}  // namespace parlor::chess::tools
