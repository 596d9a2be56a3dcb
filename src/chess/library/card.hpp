#pragma once
// A game's card is what a list shows of it and a search looks at: one line, with tabs between its fields.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess::library {

/// It points into its line. What a game does not say is empty.
struct Card {
    std::string_view id;
    std::string_view white;
    std::string_view black;
    std::string_view white_rating;
    std::string_view black_rating;
    std::string_view event;
    /// "2027.03.09", "2027.03" or "2027".
    std::string_view date;
    std::string_view result;
    /// In English.
    std::string_view opening;
    int plies = 0;
    /// On the board at the end.
    int pieces = 0;
    /// The length of its PGN.
    int bytes = 0;

    std::string_view player(Color side) const { return side == Color::White ? white : black; }
};

/// With no line break.
std::string card_line(std::string_view id, const PgnGame& game, std::size_t bytes = 0);

/// Any text may be given.
Card read_card(std::string_view line);

/// The same for two copies of a game, however they are annotated. Where nothing names the players, the notes
/// count too.
std::string fingerprint(const PgnGame& game);

/// Reads what `write_pgn` wrote.
std::optional<PgnGame> read_own_pgn(std::string pgn);

/// Without their line breaks.
std::vector<std::string_view> lines_of(std::string_view text);

/// In lower case and without accents, for Latin, Greek and Cyrillic letters.
std::string folded(std::string_view text);

/// A card's form of a typed year, month or day, such as "2027-3". Nothing if it is none.
std::optional<std::string> read_date(std::string_view text);

}  // namespace parlor::chess::library
