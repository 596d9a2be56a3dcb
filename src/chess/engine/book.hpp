#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/random.hpp"
#include "chess/engine/book_line.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess {

/// Opening moves and names, looked up by position, so that transpositions work.
class Book {
public:
    /// Where two lines name the same position, the first one's name stands.
    explicit Book(std::vector<BookLine> lines);

    const std::vector<BookLine>& lines() const { return lines_; }

    /// A move drawn by the total weight of the lines that play it here; nothing when out of book.
    /// Unless `allowed` is empty, it is one of those.
    std::optional<Move> pick(const Position& position, Random& random,
                             std::span<const Move> allowed = {}) const;

    /// Whether a line that the computer may play goes on with `move` here.
    bool has(const Position& position, Move move) const;

    /// The moves that any line goes on with here, even one that only names a position; the most played first.
    std::vector<Move> known_moves(const Position& position) const;

    /// Empty if the position has no name.
    std::string_view name_of(const Position& position) const;

private:
    struct Continuation {
        Move move;
        int weight;
    };

    std::vector<BookLine> lines_;
    std::unordered_map<Key, std::vector<Continuation>> continuations_;  ///< one for each line that goes on
    std::unordered_map<Key, std::string> names_;
};

/// The book in book.txt, parsed at first use. It never changes, so any thread may read it.
const Book& own_book();

/// The name of the latest named position that the game reached, as "Family" or "Family: Variation".
/// Empty if there is none.
std::string_view opening_name(const Game& game);

/// The part of an opening's name before any colon.
std::string_view opening_family(std::string_view name);

/// Every family that `opening_name` can give, sorted.
std::vector<std::string_view> opening_families();

}  // namespace parlor::chess
