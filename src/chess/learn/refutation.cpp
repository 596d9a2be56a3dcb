#include "chess/learn/refutation.hpp"

#include <algorithm>

#include "chess/coach/analyst.hpp"
#include "chess/coach/measures.hpp"
#include "chess/coach/reasons/phrases.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/learn/near_mates.hpp"
#include "chess/notation/san.hpp"
#include "chess/tactics/material.hpp"

namespace parlor::chess::learn {
namespace {

constexpr std::size_t most_shown_plies = 5;

/// Whether the coach has found something that the board can show: a mate, or a loss of material.
bool is_concrete(const coach::Explanation& why) {
    using enum coach::Claim;
    constexpr std::array concrete{Mate, Material, Hanging, Outnumbered, LosingTrade, Stalemate};
    return why.is_punishment() && std::ranges::find(concrete, why.claim) != concrete.end();
}

std::string reply_words(const text::Translator& text, const Position& position, Move reply) {
    const auto taken = tactics::capture_by(position, reply);
    return taken && !reply.is_en_passant() ? text.tr("The reply {0} takes {1}.", to_san(position, reply),
                                                     coach::piece_phrase(text, *taken))
                                           : text.tr("The reply is {0}.", to_san(position, reply));
}

std::string outlook_words(const text::Translator& text, const Refutation& refutation, Color learner) {
    // In centipawns. The engine's word on a smaller lead is not firm enough to pass on.
    constexpr int ahead = 250;
    const coach::Evaluation& after = refutation.reply.evaluation;
    const int worth = after.centipawns_for(learner);
    if (after.is_mate_by(learner)) {
        return text.tr("You still win, but there is a quicker way.");
    }
    if (coach::win_drop(learner, refutation.best.evaluation, after) < coach::inaccuracy_drop) {
        return text.tr("Another move is the answer here.");
    }
    if (worth >= ahead) {
        return text.tr("You are still ahead, but another move does more.");
    }
    if (worth > -ahead) {
        return text.tr("You had a stronger move.");
    }
    return refutation.best.evaluation.centipawns_for(learner) >= ahead
               ? text.tr("The chance is gone, and you stand much worse.")
               : text.tr("You then stand much worse.");
}

}  // namespace

std::optional<Refutation> refute(const Game& game, Move right, std::optional<Move> wrong, std::uint64_t nodes,
                                 const std::atomic<bool>& stop, const Workers& workers) {
    coach::Analyst analyst(stop, workers);
    const Position& position = game.position();
    if (!wrong) {
        const auto second = analyst.best_without({&right, 1}, position, {}, nodes);
        if (!second) {
            return std::nullopt;
        }
        wrong = second->line.front();
    }
    return Refutation{*wrong,
                      coach::preceded_by(right, position.side_to_move(),
                                         analyst.best_play(position.play(right), {}, nodes)),
                      analyst.best_play(position.play(*wrong), {}, nodes)};
}

Rebuttal rebuttal_of(const text::Translator& text, const Game& game, const Refutation& refutation) {
    const Position& position = game.position();
    const Position after = position.play(refutation.wrong);
    const Color learner = position.side_to_move();
    // The coach would speak first of a mate that was missed, and give the answer away.
    constexpr int winning = 600;
    coach::Analysis best = refutation.best;
    if (best.evaluation.is_mate_by(learner)) {
        best = {coach::evaluation_of({winning}, learner), {best.line.front()}};
    }
    const coach::Explanation why =
        explain(coach::scene_at(game, game.moves().size()), refutation.wrong, best, refutation.reply);
    if (is_concrete(why)) {
        const auto line = std::span(why.line).subspan(1);
        // It ends with a move of the side that punishes.
        const std::size_t plies = line.empty() ? 0 : (std::min(line.size(), most_shown_plies) - 1) | 1U;
        return {coach::Voice(text).blame(position, why),
                {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(std::min(plies, line.size()))}};
    }
    if (refutation.reply.line.empty()) {
        return {after.has_legal_move() ? text.tr("That leaves a draw.")
                                       : why_no_mate(text, position, refutation.wrong),
                {}};
    }
    if (const auto escape = way_out(after); escape && refutation.best.evaluation.mate_in == 1) {
        return {why_no_mate(text, position, refutation.wrong), {*escape}};
    }
    const Move reply = refutation.reply.line.front();
    return {reply_words(text, after, reply) + " " + outlook_words(text, refutation, learner), {reply}};
}

}  // namespace parlor::chess::learn
