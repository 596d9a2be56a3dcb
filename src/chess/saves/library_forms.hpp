#pragma once
// What the library keeps in the store. The games of its packs are on the shelf.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "chess/coach/review.hpp"
#include "chess/coach/summary.hpp"
#include "chess/pgn/pgn_game.hpp"
#include "chess/play/timestamp.hpp"

namespace parlor::chess::library {

// A game is in one folder: one of these two, or else the prefix and the name of a collection.
inline constexpr std::string_view played_folder = "played";
inline constexpr std::string_view analysed_folder = "analysed";
inline constexpr std::string_view collection_prefix = "collection/";

/// It is kept under the name of its cards on the shelf.
struct PackEntry {
    std::string folder;
    /// Of its import, and its place in that.
    Timestamp time{};
    int part = 0;
    int games = 0;
    /// Names on the shelf.
    std::string moves;
    std::string pgn;
    /// The places, in order, of the games that have been deleted, or edited and so kept singly.
    std::vector<int> removed{};
};

std::string encode_pack_entry(const PackEntry& entry);
Result<PackEntry> decode_pack_entry(std::string_view text);

/// A game that has been edited. With no PGN, it hides the match whose id it has.
struct SingleGame {
    std::string folder;
    Timestamp time{};
    std::optional<Color> own_side{};
    std::string pgn{};
};

std::string encode_single_game(const SingleGame& game);
Result<SingleGame> decode_single_game(std::string_view text);

/// What a review found of the player's moves in one game.
struct Insight {
    /// As on a card.
    std::string date;
    Timestamp reviewed{};
    /// In percent. Nothing where the player made no move.
    std::optional<int> accuracy{};
    std::array<std::optional<int>, coach::phases.size()> phase_accuracy{};
    /// A theme's name for each time that the player missed it, and each time that they allowed it.
    std::vector<std::string> missed{};
    std::vector<std::string> allowed{};
};

Insight insight_from(const PgnGame& game, const coach::Review& review, Color side, Timestamp now);
std::string encode_insight(const Insight& insight);
Result<Insight> decode_insight(std::string_view text);

}  // namespace parlor::chess::library
