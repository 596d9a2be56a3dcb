#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "chess/library/card.hpp"

namespace parlor::chess::library {

/// What the player's own games among those found are counted by. `Move` is the one played in the position.
enum class Grouping { None, Move, Opening };

/// A member that is empty asks for nothing.
struct Query {
    /// Each of its words must be part of a player's name.
    std::string player;
    /// Likewise of the opening's, unless that is of one of `families`.
    std::string opening;
    std::vector<std::string> families;
    std::string result;
    /// As on a card. Both ends count.
    std::string from_date;
    std::string to_date;
    /// As `study::game_code` writes a game with no moves. Only main lines are searched.
    std::string position;
    bool only_own = false;
    /// The player's, folded.
    std::vector<std::string> own_names;
    Grouping grouping = Grouping::None;

    bool takes_all() const;

    PARLOR_FIELDS(Query, player, opening, families, result, from_date, to_date, position, only_own, own_names,
                  grouping)
};

/// How the player fared in the finished games of one group.
struct Tally {
    /// A move in SAN, or an opening's family.
    std::string group;
    bool as_white = true;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    Tally& operator+=(const Tally& more) {
        wins += more.wins;
        draws += more.draws;
        losses += more.losses;
        return *this;
    }

    PARLOR_FIELDS(Tally, group, as_white, wins, draws, losses)
};

/// Adds it to the one of its group and colour.
void add_tally(std::vector<Tally>& tallies, const Tally& more);

/// The side that has one of these folded names, if only one has.
std::optional<Color> side_named(const Card& card, const std::vector<std::string>& names);

/// Looks at one game after another.
class Search {
public:
    explicit Search(Query query);

    /// Whether `take` looks at the moves.
    bool needs_moves() const { return position_.has_value(); }

    /// Whether the game is one of those wanted. `own_side` is given where it is known without the names.
    bool take(const Card& card, std::string_view moves, std::optional<Color> own_side = std::nullopt);

    const std::vector<Tally>& tallies() const { return tallies_; }

private:
    bool suits(const Card& card) const;
    /// The move played in the position, or "" at the game's end. Nothing if the game never reaches it.
    std::optional<std::string> sequel(const Card& card, std::string_view moves) const;

    Query query_;
    std::vector<std::string> player_words_;
    std::vector<std::string> opening_words_;
    std::optional<Position> position_;
    std::vector<Tally> tallies_;
};

}  // namespace parlor::chess::library
