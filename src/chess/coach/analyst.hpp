#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "chess/coach/evaluation.hpp"
#include "chess/coach/settling.hpp"
#include "chess/engine/strong/engine.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::coach {

/// The reversible end of `history`, with the positions that stood only once blanked. An engine may score any
/// repetition as a draw, but a player who repeats once has thrown nothing away.
std::vector<Key> drawing_history(const Position& position, std::span<const Key> history);

/// The strong engine, forgetting everything between searches, so that an answer depends on the question
/// alone. Once `stop` is set, its answers are worthless.
class Analyst {
public:
    /// `stop` must outlive the analyst.
    explicit Analyst(const std::atomic<bool>& stop, const Workers& workers = {});

    /// Where the game is over, the result and no line. `history` is as `Game::history`.
    Analysis best_play(const Position& position, std::span<const Key> history, std::uint64_t nodes);

    /// The best play that starts with none of `excluded`, even if the game could be claimed drawn. Nothing if
    /// that leaves no move. `to_beat` is as for `Settling`.
    std::optional<Analysis> best_without(std::span<const Move> excluded, const Position& position,
                                         std::span<const Key> history, std::uint64_t nodes,
                                         std::optional<Evaluation> to_beat = {});

    /// The play that starts with `opening` at the end of `game`, with a search before each of the next
    /// `plies` moves. It sees further than one search does, and proves less, so it never claims a mate.
    Analysis play_out(Game game, std::span<const Move> opening, int plies, std::uint64_t nodes);

    /// What the other side would play after a pass, if that would be a mistake beside `best`.
    std::optional<Move> threat(const Position& position, const Evaluation& best, std::uint64_t nodes);

    /// The points of Win% that `played` loses beside `better` when each has a search to itself. It is asked
    /// of the network and of the terms alone, which misjudge different positions, and the less is given.
    double second_opinion(Move better, Move played, const Position& position, std::span<const Key> history,
                          std::uint64_t nodes);

    /// A short mate for the side to move, if an exact search of `nodes` finds one. It starts with one of
    /// `first_moves`, if there are any.
    std::optional<Analysis> short_mate(const Position& position, std::span<const Key> history,
                                       std::uint64_t nodes, std::vector<Move> first_moves = {}) const;

    /// No later search takes longer than this.
    void limit_time(std::chrono::milliseconds time) { time_ = time; }

    /// From now on `Settling` ends each search for the best play, so that its nodes are only a rough measure.
    void let_values_settle() { settles_ = true; }

    std::uint64_t nodes_searched() const { return nodes_searched_; }

private:
    SearchResult search(strong::Engine& engine, const SearchRequest& request);
    SearchResult search_until_settled(SearchRequest request, Settling settling);

    bool settles_ = false;
    std::uint64_t nodes_searched_ = 0;
    std::optional<std::chrono::milliseconds> time_;
    strong::Engine engine_;
    const std::atomic<bool>* stop_;
};

}  // namespace parlor::chess::coach
