#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chess/coach/evaluation.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::coach {

/// What the searches have found about one move of a game.
struct Evidence {
    /// The best play with any other move; nothing if the move was forced. At the game's end, simply the best.
    std::optional<Analysis> rival;
    /// The best play after the move, searched with the same effort as `rival`. A move that has one has been
    /// *tried*.
    std::optional<Analysis> reply;
    std::uint64_t nodes = 0;
    /// The least that the move lost in any trial or second opinion, in points of Win%.
    double least_drop = 100;
    /// Its trial missed trouble that the game went on to show, and `reply` is now what the game showed.
    bool trial_was_blind = false;
    /// The move allows a short mate, and so does the one that would be advised.
    bool was_mated_anyway = false;
    /// What a short search makes of the position after a move that has been tried.
    std::optional<Evaluation> at_first_sight;
};

/// The evidence on every move of a game, and what follows from it. It searches nothing.
class Dossier {
public:
    /// `game` must outlive it.
    explicit Dossier(const Game& game) : game_(game), evidence_(game.positions().size()) {}

    Evidence& operator[](std::size_t ply) { return evidence_[ply]; }

    /// Call it after each trial of a move.
    void note_trial(std::size_t ply);

    /// Call it before an appeal, which counts as a trial with `nodes`. Hindsight takes the place of the
    /// reply.
    void note_appeals(const std::vector<std::size_t>& plies, std::uint64_t nodes);

    /// The move starts `mate`, which is proven and so outranks any trial.
    void note_mate(std::size_t ply, const Analysis& mate);

    /// An analysis of each position. A move that its trial does not bear out as bad is its position's best.
    std::vector<Analysis> conclusions() const;

    /// The moves whose verdict a deeper trial is likeliest to change, most doubtful first. Those that are
    /// more than `reach` points of Win% from being, or not being, a mistake are left out.
    std::vector<std::size_t> doubtful(double reach) const;

    /// A position is decided if the same side is clearly winning in it, and a move before and after it.
    std::vector<std::size_t> decided() const;

    /// All the positions but those that are decided and have had `brief_nodes`.
    std::vector<std::size_t> in_need_of_a_look(std::uint64_t brief_nodes) const;

    /// The moves that look bad and have not been tried.
    std::vector<std::size_t> accused() const;

    /// The marked moves whose loss could be an error of the evaluation: it is modest, and no mate is in
    /// question.
    std::vector<std::size_t> open_to_question() const;

    /// The moves that hindsight blames for trouble that is not plain at first sight, and that have had fewer
    /// than `nodes`. The same trouble may lie behind their rivals. The best hidden is first.
    std::vector<std::size_t> blamed_from_afar(std::uint64_t nodes) const;

    /// Each position's worth, with all that the rest of the game shows.
    std::vector<Analysis> hindsight() const;

private:
    Color mover(std::size_t ply) const { return game_.positions()[ply].side_to_move(); }
    /// The better of the rival and the played move, which leads to `after`.
    Analysis choice(std::size_t ply, const Analysis& after) const;
    /// Each trial's reply, with its value drawn towards what hindsight makes of the same position.
    std::vector<std::optional<Analysis>> tempered_replies() const;
    bool is_blind(std::size_t ply, const Evaluation& known_later) const;
    bool is_borne_out(std::size_t ply, const Evaluation& before, const Evaluation& after) const;
    bool is_unsure(std::size_t ply, const Evaluation& before, const Evaluation& after) const;
    bool turns_on_a_fortress(std::size_t ply, const Evaluation& before, const Evaluation& after) const;

    const Game& game_;
    std::vector<Evidence> evidence_;
};

}  // namespace parlor::chess::coach
