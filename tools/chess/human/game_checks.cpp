#include <ostream>

#include "base/random.hpp"
#include "chess/coach/analyst.hpp"
#include "chess/coach/measures.hpp"
#include "chess/engine/human/player.hpp"
#include "chess/play/castle.hpp"
#include "chess/play/roster.hpp"
#include "tools/chess/human/checks.hpp"

namespace parlor::chess::tools {
namespace {

/// To its end, or to `most_plies`. `manners` is by colour.
Game played_on(Game game, const std::array<human::Manner, 2>& manners, std::uint64_t seed,
               std::size_t most_plies) {
    const std::atomic<bool> never = false;
    human::Player player;
    while (game.status() == Status::Ongoing && game.moves().size() < most_plies) {
        const human::Manner manner = manners[index(game.position().side_to_move())];
        const SearchRequest request = request_for(game, {}, Random::stream(seed, game.moves().size()).next());
        game.play(player.choose(manner, request, never).result.best_move());
    }
    return game;
}

/// The first ply at which the side to move is a rook ahead with few pieces left, and was so a move before.
std::optional<std::size_t> won_ending_in(const Game& game) {
    constexpr int most_pieces = 12;
    constexpr int rook = 5;
    for (std::size_t ply = 2; ply < game.moves().size(); ++ply) {
        const Position& position = game.positions()[ply];
        const int sign = position.side_to_move() == Color::White ? 1 : -1;
        if (count(position.board().occupied()) <= most_pieces &&
            sign * white_lead_in_pawns(position.board()) >= rook &&
            sign * white_lead_in_pawns(game.positions()[ply - 2].board()) >= rook) {
            return ply;
        }
    }
    return std::nullopt;
}

struct Finishes {
    Share mates;
    std::vector<std::size_t> lengths;

    void add(const Game& game, std::size_t from) {
        const bool mated = game.winner() == game.positions()[from].side_to_move();
        mates.add(mated);
        if (mated) {
            lengths.push_back((game.moves().size() - from + 1) / 2);
        }
    }

    std::string text() {
        std::ranges::sort(lengths);
        return fmt::format("{}, in a median of {} moves", describe(mates),
                           lengths.empty() ? 0 : lengths[lengths.size() / 2]);
    }
};

/// How often `side` does what a style is named for: out of its first 25 moves, but out of its games for a
/// gambit.
void count_habit(human::Style style, const Game& game, Color side, Share& habit) {
    constexpr std::size_t habit_plies = 51;
    constexpr std::uint64_t trap_nodes = 5000;
    const std::atomic<bool> never = false;
    coach::Analyst analyst(never);
    const auto worth = [&](std::size_t ply) {
        return analyst.best_play(game.positions()[ply], {}, trap_nodes).evaluation;
    };
    bool any = false;
    for (std::size_t ply = index(side); ply + 1 < std::min(game.moves().size(), habit_plies); ply += 2) {
        const bool typical = is_typical(style, game.positions()[ply], game.moves()[ply]);
        any = any || typical;
        if (style == human::Style::SetsTraps) {
            habit.add(coach::win_drop(opposite(side), worth(ply + 1), worth(ply + 2)) >= coach::mistake_drop);
        } else if (style != human::Style::LovesGambits) {
            habit.add(typical);
        }
    }
    if (style == human::Style::LovesGambits) {
        habit.add(any);
    }
}

}  // namespace

void check_won_endings(const Cohort& cohort, std::ostream& out) {
    constexpr std::size_t most_plies = 1000;
    Finishes people;
    Finishes opponent;
    for (const RatedGame& rated : cohort.games) {
        const Game game = rated.replay();
        const auto ply = won_ending_in(game);
        // A game that was resigned or lost on time does not show whether its leader could have finished it.
        if (ply && cohort.includes(rated.ratings[*ply % 2]) && game.status() != Status::Ongoing &&
            std::cmp_less(people.mates.total, cohort.most)) {
            people.add(game, *ply);
            opponent.add(
                played_on(game.up_to(*ply), {{{rated.ratings[0]}, {rated.ratings[1]}}}, *ply, most_plies),
                *ply);
        }
    }
    out << fmt::format("{}: people mated in {}; Parlor in {}\n", cohort.rating, people.text(),
                       opponent.text());
}

void check_style(Resident resident, int games, std::ostream& out) {
    constexpr std::size_t most_plies = 200;
    const human::Manner manner = manner_of(resident);
    const std::array<human::Manner, 2> plain_pair{{{manner.rating}, {manner.rating}}};
    Share own;
    Share plain;
    Tally tally;
    for (int number = 0; number < games; ++number) {
        const Color side = colors[number % 2];
        std::array<human::Manner, 2> manners = plain_pair;
        manners[index(side)] = manner;
        const Game game = played_on({}, manners, number, most_plies);
        count_habit(manner.style, game, side, own);
        // A trap shows in the answer to it, so there the same kind of player must answer in both counts.
        count_habit(
            manner.style,
            manner.style == human::Style::SetsTraps ? played_on({}, plain_pair, number, most_plies) : game,
            opposite(side), plain);
        ++(!game.winner() ? tally.draws : (game.winner() == side ? tally.wins : tally.losses));
    }
    out << fmt::format("{}: {}; a plain player {}; {}", name(resident), describe(own), describe(plain),
                       describe(tally))
        << std::endl;
}

}  // namespace parlor::chess::tools
