#include "chess/coach/reasons/quiet_reasons.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "chess/engine/strong/evaluation/endings.hpp"
#include "chess/rules/status.hpp"
#include "chess/tactics/material.hpp"
#include "chess/tactics/plans.hpp"
#include "chess/tactics/safety.hpp"

namespace parlor::chess::coach {
namespace {

using tactics::Combination;
using tactics::Device;
using Reason = std::optional<Explanation>;

// In centipawns.
constexpr int level_within = 20;
constexpr int clear_edge = 100;
constexpr int winning_edge = 300;
constexpr int most_for_a_slight_reason = 450;

constexpr int shown_plies = 6;

class Comparison {
public:
    Comparison(const Scene& scene, Move played, const Analysis& best, const Analysis& reply)
        : mover_(scene.position.side_to_move()),
          before_(best.evaluation.centipawns_for(mover_)),
          after_(reply.evaluation.centipawns_for(mover_)),
          threatened_(!reply.line.empty() && best.threat == reply.line.front()),
          played_(scene.position, preceded_by(played, mover_, reply).line),
          better_(scene.position, best.line),
          punishment_(played_.after(0), reply.line, tactics::capture_by(scene.position, played)),
          resistance_(better_.after(0), std::span(best.line).subspan(1),
                      tactics::capture_by(scene.position, best.line.front())) {}

    /// The reasons run from those that decide a game to those that only colour it.
    Reason reason() const {
        const bool had_a_chance = before_ >= clear_edge && after_ > -clear_edge;
        const auto plan = [&](Device slightest) {
            const Reason first = had_a_chance ? missed_plan(slightest) : allowed_plan(slightest);
            return first ? first : had_a_chance ? allowed_plan(slightest) : missed_plan(slightest);
        };
        // A slight reason would be beside the point of a great loss.
        const bool is_slight = before_ - after_ <= most_for_a_slight_reason;
        const std::array<std::function<Reason()>, 7> reasons{
            [&] { return plan(Device::Opposition); },
            [&] { return decisive_fault(); },
            [&] { return plan(Device::DoubleAttack); },
            [&] { return bait(); },
            [&] { return plan(Device::Capture); },
            [&] { return lesser_fault(); },
            [&] { return plan(is_slight ? Device::Castling : Device::Threat); }};
        for (const auto& reason : reasons) {
            if (Reason found = reason()) {
                return found;
            }
        }
        const bool harms = threatened_ && after_ <= -clear_edge && before_ < clear_edge;
        // A step by the king is no threat to a learner's eye.
        return harms && (punishment_.taken(0) || punishment_.mover(0) != PieceType::King)
                   ? Reason(punished(Claim::Threat))
                   : std::nullopt;
    }

private:
    const Position& start() const { return played_.before(0); }

    static std::vector<Move> start_of(const Combination& line, int plies) {
        const auto moves = line.moves(plies);
        return {moves.begin(), moves.end()};
    }

    Explanation punished(Claim claim, int plies = shown_plies) const {
        return {
            .claim = claim, .line = start_of(played_, plies), .key_ply = 1, .was_threatened = threatened_};
    }

    /// The first of the plans in `line`, no slighter than `slightest`, that `other` does not have too.
    static std::optional<tactics::Idea> own_plan(const Combination& line, const Combination& other,
                                                 int centipawns, Device slightest) {
        const std::vector<tactics::Idea> shared = plans_in(other);
        for (const tactics::Idea& idea : plans_in(line)) {
            if (idea.device <= slightest && suits(idea.device, centipawns) &&
                std::ranges::find(shared, idea.device, &tactics::Idea::device) == shared.end()) {
                return idea;
            }
        }
        return std::nullopt;
    }

    static int plies_to_show(const tactics::Idea& idea) {
        return idea.device <= Device::Stalemate ? static_cast<int>(longest_line) : shown_plies;
    }

    Reason allowed_plan(Device slightest) const {
        const auto idea = own_plan(punishment_, resistance_, -after_, slightest);
        if (!idea || idea->device >= Device::Development) {
            return std::nullopt;
        }
        Explanation why = punished(Claim::Plan, plies_to_show(*idea));
        why.idea = idea;
        why.was_threatened = false;
        return why;
    }

    Reason missed_plan(Device slightest) const {
        const auto idea = own_plan(better_, played_, before_, slightest);
        if (!idea) {
            return std::nullopt;
        }
        return Explanation{
            .claim = Claim::Plan, .line = start_of(better_, plies_to_show(*idea)), .idea = idea};
    }

    bool is_even_trade() const {
        return played_.size() > 1 && played_.taken(0) && played_.move(1).to() == played_.move(0).to() &&
               tactics::worth(*played_.taken(0)) == tactics::worth(played_.mover(0));
    }

    Reason decisive_fault() const {
        if (!is_even_trade() || played_.mover(0) == PieceType::Pawn) {
            return std::nullopt;
        }
        const Position& traded = played_.after(1);
        if (strong::game_phase(traded.board()) == 0 && after_ <= -winning_edge) {
            return punished(Claim::LostPawnEnding);
        }
        const auto known = strong::known_value(traded);
        const bool drawn =
            is_insufficient_material(traded.board()) || (known && std::abs(*known) <= strong::drawn_value);
        return drawn && before_ >= clear_edge ? Reason(punished(Claim::DrawnEnding)) : std::nullopt;
    }

    /// The move wins material for the moment, and the better one leaves it. What is taken with a winning game
    /// was no bait.
    Reason bait() const {
        const auto taken = tactics::capture_by(start(), played_.move(0));
        if (!taken || after_ >= winning_edge || played_.size() < 4 || played_.move(0).is_en_passant() ||
            better_.taken(0) ||
            tactics::balance(played_.after(1), mover_) <= tactics::balance(start(), mover_)) {
            return std::nullopt;
        }
        Explanation why = punished(Claim::Bait);
        why.piece = taken;
        return why;
    }

    Reason lesser_fault() const {
        if (weakens_cover()) {
            return punished(Claim::WeakCover);
        }
        if (gives_up_castling()) {
            return punished(Claim::LostCastling);
        }
        if (played_.taken(0) && played_.move(0).to() == better_.move(0).to() &&
            played_.move(0).from() != better_.move(0).from()) {
            return Explanation{.claim = Claim::WrongCapturer,
                               .line = start_of(better_, shown_plies),
                               .piece = tactics::placed(start().board(), played_.move(0).capture_square())};
        }
        if (is_even_trade() && played_.mover(0) != PieceType::Pawn && better_keeps(played_.mover(0))) {
            return Explanation{.claim = Claim::EvenTrade,
                               .line = start_of(better_, shown_plies),
                               .piece = PlacedPiece{played_.mover(0), played_.move(0).from()}};
        }
        return std::nullopt;
    }

    bool better_keeps(PieceType type) const {
        return better_.size() > 3 && count(better_.after(3).board().pieces(mover_, type)) ==
                                         count(start().board().pieces(mover_, type));
    }

    bool faces_queen() const {
        return played_.before(std::min(played_.size(), 4))
                   .board()
                   .pieces(opposite(mover_), PieceType::Queen) != 0;
    }

    bool weakens_cover() const {
        const Board& board = start().board();
        return contains(tactics::cover(board, mover_), played_.move(0).from()) && faces_queen() &&
               relative_rank(mover_, rank_of(board.king(mover_))) <= 1 &&
               checks_within(punishment_, 3) > checks_within(resistance_, 3) &&
               (file_of(played_.move(0).from()) < 3 || file_of(played_.move(0).from()) > 4);
    }

    bool gives_up_castling() const {
        return played_.mover(0) == PieceType::King && !played_.move(0).is_castling() && faces_queen() &&
               (start().castling_rooks() & start().board().pieces(mover_)) != 0 &&
               tactics::keeps_castling(better_.before(std::min(better_.size(), shown_plies)), mover_);
    }

    Color mover_;
    /// For the mover.
    int before_;
    int after_;
    bool threatened_;
    Combination played_;
    Combination better_;
    /// The opponent's part in each of those.
    Combination punishment_;
    Combination resistance_;
};

}  // namespace

std::optional<Explanation> immediate_draw(const Scene& scene, Move played, const Analysis& reply) {
    const Status ending = status(scene.position.play(played));
    if (!reply.line.empty() || (ending != Status::Stalemate && ending != Status::Ongoing)) {
        return std::nullopt;
    }
    // Only a repetition ends a game that the board alone does not.
    return Explanation{.claim = ending == Status::Stalemate ? Claim::Stalemate : Claim::Repetition,
                       .line = {played},
                       .key_ply = 1};
}

std::optional<Explanation> quiet_reason(const Scene& scene, Move played, const Analysis& best,
                                        const Analysis& reply) {
    return Comparison(scene, played, best, reply).reason();
}

bool suits(Device plan, int centipawns) {
    switch (plan) {
        case Device::PerpetualCheck:
        case Device::Stalemate:
            return std::abs(centipawns) <= level_within;
        case Device::Promotion:
            return centipawns >= winning_edge;
        case Device::Sacrifice:
        case Device::KingAttack:
        case Device::BrokenCover:
            return centipawns >= clear_edge;
        case Device::Opposition:
        case Device::Runner:
        case Device::PassedPawn:
            return centipawns >= -level_within;
        default:
            return true;
    }
}

}  // namespace parlor::chess::coach
