#include "chess/learn/lessons/step_rules.hpp"

#include <algorithm>
#include <set>

#include "chess/coach/reasons/phrases.hpp"
#include "chess/learn/near_mates.hpp"

namespace parlor::chess::learn {
namespace {

/// A journey so far. The traveller's side is to move, unless it has given check.
struct Journey {
    Position position;
    Square traveller;
    Bitboard targets;

    bool is_stuck(Color side) const { return position.side_to_move() != side; }

    Journey after(Move move) const {
        const Position next = position.play(move);
        return {next.in_check() ? next : next.pass(), move.destination(), targets & ~bit(move.destination())};
    }
};

Journey journey_in(const Step& step, const Game& game) {
    Journey journey{step.position, step.traveller, step.targets};
    for (const Move move : game.moves()) {
        journey = move == null_move ? journey : journey.after(move);
    }
    return journey;
}

std::optional<int> shortest_way(const Journey& start, Color side) {
    constexpr int most_moves = 12;
    std::set<std::pair<Square, Bitboard>> seen;
    std::vector<Journey> frontier{start};
    for (int moves = 0; moves <= most_moves; ++moves) {
        std::vector<Journey> next;
        for (const Journey& journey : frontier) {
            if (journey.targets == 0) {
                return moves;
            }
            if (journey.is_stuck(side) || !seen.emplace(journey.traveller, journey.targets).second) {
                continue;
            }
            for (const Move move : journey.position.legal_moves()) {
                if (move.from() == journey.traveller) {
                    next.push_back(journey.after(move));
                }
            }
        }
        frontier = std::move(next);
    }
    return std::nullopt;
}

bool is_right(const Step& step, const Game& game, Move move) {
    const Position next = game.position().play(move);
    const std::size_t ply = game.moves().size();
    switch (step.goal) {
        case Goal::Read:
            return false;
        case Goal::Reach: {
            const Journey journey = journey_in(step, game);
            return move.from() == journey.traveller &&
                   shortest_way(journey.after(move), step.learner) ==
                       shortest_way(journey, step.learner).value_or(0) - 1;
        }
        case Goal::Check:
            return next.in_check();
        case Goal::Mate:
            return status(next) == Status::Checkmate;
        case Goal::Show:
        case Goal::Best:
            break;
    }
    return ply < step.line.size() ? move == step.line[ply]
                                  : std::ranges::find(step.answers, move) != step.answers.end() ||
                                        (step.goal == Goal::Best && status(next) == Status::Checkmate);
}

std::optional<std::string> remark_on(const text::Translator& text, const Step& step, Move move) {
    auto found = std::ranges::find_if(step.remarks, [&](const Remark& remark) {
        return std::ranges::find(remark.moves, move) != remark.moves.end();
    });
    if (found == step.remarks.end()) {
        found = std::ranges::find(step.remarks, step.position.board().type_at(move.from()), &Remark::piece);
    }
    return found == step.remarks.end() ? std::nullopt : std::optional(found->words.in(text));
}

std::string detour_words(const text::Translator& text, const Journey& journey, Move move, Color side) {
    if (move.from() != journey.traveller) {
        return text.tr(
            "That is another piece. Here you move only {0}.",
            coach::piece_phrase(text, tactics::placed(journey.position.board(), journey.traveller)));
    }
    const Journey next = journey.after(move);
    if (next.is_stuck(side)) {
        return text.tr(
            "From {0} it attacks the king, which would have to answer. Find a way that leaves it alone.",
            name(move.destination()));
    }
    const auto longer = shortest_way(next, side);
    return longer ? text.tr("By way of {0} it takes {1} moves, and it can be done in {2}.",
                            name(move.destination()), *longer + 1, shortest_way(journey, side).value_or(0))
                  : text.tr("From {0} it can no longer reach every framed square.", name(move.destination()));
}

}  // namespace

std::vector<Move> right_moves(const Step& step, const Game& game) {
    std::vector<Move> moves;
    std::ranges::copy_if(game.position().legal_moves(), std::back_inserter(moves),
                         [&](Move move) { return is_right(step, game, move); });
    // A pawn that may become any piece should become a queen.
    std::ranges::stable_partition(
        moves, [](Move move) { return move.promotion().value_or(PieceType::Queen) == PieceType::Queen; });
    return moves;
}

std::optional<Move> reply_in(const Step& step, const Game& game) {
    if (step.goal == Goal::Reach) {
        return targets_left(step, game) == 0 ? std::nullopt : std::optional(null_move);
    }
    const std::size_t ply = game.moves().size();
    return ply < step.line.size() ? std::optional(step.line[ply]) : std::nullopt;
}

std::optional<std::string> objection(const text::Translator& text, const Step& step, const Game& game,
                                     Move move) {
    if (auto remark = game.moves().empty() ? remark_on(text, step, move) : std::nullopt) {
        return remark;
    }
    if (step.goal == Goal::Reach) {
        return detour_words(text, journey_in(step, game), move, step.learner);
    }
    if (step.goal == Goal::Check || step.goal == Goal::Mate) {
        return why_no_mate(text, game.position(), move);
    }
    return std::nullopt;
}

Bitboard targets_left(const Step& step, const Game& game) {
    return step.goal == Goal::Reach ? journey_in(step, game).targets : 0;
}

std::optional<int> moves_needed(const Step& step, const Game& game) {
    return shortest_way(journey_in(step, game), step.learner);
}

}  // namespace parlor::chess::learn
