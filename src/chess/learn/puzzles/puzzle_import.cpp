#include "chess/learn/puzzles/puzzle_import.hpp"

#include <algorithm>
#include <sstream>

#include "chess/learn/puzzles/puzzle_table.hpp"
#include "chess/learn/puzzles/themes.hpp"
#include "chess/notation/text.hpp"
#include "chess/rules/status.hpp"
#include "store/shelf.hpp"

namespace parlor::chess::learn {
namespace {

/// So much is parsed at a time, and no line may be longer.
constexpr std::size_t batch_bytes = 1U << 20U;
constexpr int lowest_rating = 100;
constexpr int highest_rating = 10'000;

/// Only the names that Parlor uses are kept, so nothing else of the file's text is stored.
std::string known_themes(const Puzzle& puzzle) {
    std::string themes;
    for (const ThemeCard& theme : theme_cards()) {
        // Lichess also calls a quiet move in a winning line defensive.
        if (puzzle.has_theme(theme.id) && (theme.id != "defensiveMove" || puzzle.has_theme("equality"))) {
            themes.append(themes.empty() ? "" : " ").append(theme.id);
        }
    }
    return themes;
}

}  // namespace

void PuzzleSieve::feed(std::string_view bytes) {
    waiting_ += bytes;
    if (waiting_.size() >= batch_bytes) {
        sift(false);
    }
}

void PuzzleSieve::finish(bool is_whole) {
    if (!is_whole) {
        waiting_.erase(waiting_.find_last_of("\r\n") + 1);
    }
    sift(true);
}

void PuzzleSieve::sift(bool to_the_end) {
    if (is_done()) {
        waiting_.clear();
        return;
    }
    // A carriage return at the very end may have its line feed in the next bytes.
    const std::size_t last_break =
        waiting_.find_last_of("\r\n", waiting_.size() - (waiting_.ends_with('\r') ? 2 : 1));
    if (!to_the_end && last_break == std::string::npos) {
        tally_.fault = header_ ? ImportFault::LongLine : ImportFault::NoHeader;
        return;
    }
    const std::size_t end = to_the_end ? waiting_.size() : last_break + 1;
    std::istringstream batch(header_.value_or("") + waiting_.substr(0, end));
    if (!header_) {
        const std::size_t first_break = std::min(waiting_.find_first_of("\r\n"), waiting_.size());
        header_ = waiting_.substr(0, first_break + (waiting_.compare(first_break, 2, "\r\n") == 0 ? 2 : 1));
    }
    waiting_.erase(0, end);

    auto table = PuzzleTable::open(batch);
    if (!table || !table->has_ratings()) {
        tally_.fault = ImportFault::NoHeader;
        return;
    }
    for (auto row = table->next(); !is_done() && (!row || *row); row = table->next()) {
        ++tally_.read;
        if (row) {
            take(puzzle_in(**row), lines_before_ + table->line());
        } else {
            note_fault(lines_before_ + table->line(), row.error().message);
        }
    }
    lines_before_ += table->line() - 1;
}

void PuzzleSieve::take(Puzzle puzzle, unsigned line) {
    if (puzzle.rating < lowest_rating || puzzle.rating > highest_rating) {
        note_fault(line, fmt::format("its rating is not a whole number from {} to {}", lowest_rating,
                                     highest_rating));
        return;
    }
    // Whatever parts the names, such as commas or no-break spaces.
    std::ranges::replace_if(
        puzzle.themes, [](char byte) { return !is_upper(to_upper(byte)) && (byte < '0' || byte > '9'); },
        ' ');
    if (puzzle.rating < filter_.lowest || puzzle.rating > filter_.highest ||
        (!filter_.theme.empty() &&
         !(puzzle.has_theme(filter_.theme) && has_theme(known_themes(puzzle), filter_.theme)))) {
        return;
    }
    const auto played = line_of(puzzle);
    if (!played || played->moves().size() % 2 != 0) {
        note_fault(line, played ? "it does not end with the solver's move" : played.error().message);
        return;
    }
    Puzzle plain = puzzle_of(*played);
    plain.id = storage::digest_of(plain.fen + plain.moves);
    plain.rating = puzzle.rating;
    plain.themes = known_themes(puzzle);
    const bool is_new = known_.insert(plain.id).second;
    ++(is_new ? tally_.added : tally_.known);
    table_ += is_new ? csv_line(row_of(plain)) : "";
}

void PuzzleSieve::note_fault(unsigned line, const std::string& cause) {
    if (tally_.faulty++ == 0) {
        tally_.first_fault = fmt::format("line {}: {}", line, cause);
    }
}

}  // namespace parlor::chess::learn
