// Hindsight is good at finding trouble and bad at placing the blame: the played move has the rest of the game
// searched behind it, and its rivals have not. So hindsight only accuses, and a trial with equal effort
// decides.

#include "chess/coach/dossier.hpp"

#include <algorithm>
#include <limits>

#include "chess/coach/measures.hpp"

namespace parlor::chess::coach {
namespace {

/// A move that loses less than this, in points of Win%, is in no doubt.
constexpr double doubtful_drop = 3;
/// An inaccuracy is hardly more than a search's own error, so every trial must have found this much.
constexpr double least_inaccuracy_drop = 7;
/// A verdict is sure if its loss, and the least that any search found, come to this much on average.
constexpr double sure_mean_drop = 9;
/// A greater loss is no error of the evaluation.
constexpr double unquestioned_drop = 25;
/// In centipawns: anything less is level.
constexpr int least_lead = 50;
/// In centipawns: with such a lead, only what a short search sees can cost ten points of Win%.
constexpr int deciding_lead = 550;
/// Trouble is deep if first sight falls this far short of it.
constexpr double deep_drop = 6;
/// Hindsight's say in the worth of a position after a trial, and the most centipawns that it is heard on.
constexpr int hindsight_percent = 30;
constexpr int most_hindsight = 100;
/// A mate that is longer than this may well lie just beyond the other search too.
constexpr int certain_mate_moves = 4;

bool turns_on_long_mate(const Evaluation& before, const Evaluation& after) {
    return before.mate_in.has_value() != after.mate_in.has_value() &&
           before.mate_in.value_or(0) + after.mate_in.value_or(0) > certain_mate_moves;
}

bool is_modest(Color mover, const Evaluation& before, const Evaluation& after) {
    return verdict_on(mover, before, after) != MoveVerdict::Ok && !before.mate_in && !after.mate_in &&
           win_drop(mover, before, after) < unquestioned_drop;
}

bool is_slight(Color mover, const Evaluation& before, const Evaluation& after) {
    return verdict_on(mover, before, after) == MoveVerdict::Inaccuracy && !before.mate_in && !after.mate_in;
}

/// With a pawn or none, a modest lead is a win or a dead draw, and a search can seldom tell which.
bool may_be_a_fortress(const Position& position, const Evaluation& evaluation) {
    return std::ranges::any_of(colors, [&](Color side) {
        return evaluation.centipawns_for(side) > least_lead &&
               !has_several(position.board().pieces(side, PieceType::Pawn));
    });
}

/// Plies, each with a key that is lowest for the most urgent.
using Ranking = std::vector<std::pair<double, std::size_t>>;

std::vector<std::size_t> in_order(Ranking ranking) {
    std::ranges::sort(ranking);
    std::vector<std::size_t> plies(ranking.size());
    std::ranges::transform(ranking, plies.begin(), &Ranking::value_type::second);
    return plies;
}

}  // namespace

void Dossier::note_trial(std::size_t ply) {
    Evidence& own = evidence_[ply];
    own.least_drop =
        std::min(own.least_drop, win_drop(mover(ply), own.rival->evaluation, own.reply->evaluation));
}

void Dossier::note_appeals(const std::vector<std::size_t>& plies, std::uint64_t nodes) {
    const std::vector<Analysis> known_later = hindsight();
    for (const std::size_t ply : plies) {
        Evidence& own = evidence_[ply];
        own.trial_was_blind = is_blind(ply, known_later[ply + 1].evaluation);
        own.reply = known_later[ply + 1];
        own.nodes = nodes;
    }
}

void Dossier::note_mate(std::size_t ply, const Analysis& mate) {
    Evidence& own = evidence_[ply];
    own.reply = Analysis{{mate.evaluation.centipawns, *mate.evaluation.mate_in - 1},
                         {mate.line.begin() + 1, mate.line.end()}};
    own.nodes = std::numeric_limits<std::uint64_t>::max();
}

std::vector<Analysis> Dossier::conclusions() const {
    const std::vector<std::optional<Analysis>> replies = tempered_replies();
    std::vector<Analysis> analyses(evidence_.size());
    for (std::size_t ply = evidence_.size(); ply-- > 0;) {
        const Evidence& own = evidence_[ply];
        const bool is_last = ply + 1 == evidence_.size();
        Analysis& analysis = analyses[ply];
        if (ply > 0 && replies[ply - 1] && (!own.reply || evidence_[ply - 1].nodes > own.nodes)) {
            analysis = *replies[ply - 1];
        } else {
            analysis = is_last ? *own.rival : choice(ply, replies[ply].value_or(analyses[ply + 1]));
        }
        if (is_last || game_.moves()[ply] == null_move || analysis.line.front() == game_.moves()[ply]) {
            continue;
        }
        const Analysis played = preceded_by(game_.moves()[ply], mover(ply), analyses[ply + 1]);
        // Where only a long mate tells them apart, neither move is known to be worse, and no mate is known to
        // be forced.
        const bool is_no_worse =
            (turns_on_long_mate(analysis.evaluation, played.evaluation) &&
             win_drop(mover(ply), analysis.evaluation, played.evaluation) < mistake_drop) ||
            !prefers(mover(ply), analysis.evaluation, played.evaluation) ||
            !is_borne_out(ply, analysis.evaluation, analyses[ply + 1].evaluation);
        if (is_no_worse) {
            // A mate is never kept without its line.
            analysis = {analysis.evaluation.mate_in ? played.evaluation : analysis.evaluation, played.line};
        } else {
            analysis.is_unsure = is_unsure(ply, analysis.evaluation, analyses[ply + 1].evaluation);
        }
    }
    return analyses;
}

std::vector<std::size_t> Dossier::doubtful(double reach) const {
    const std::vector<Analysis> concluded = conclusions();
    const std::vector<Analysis> known_later = hindsight();
    Ranking doubts;
    for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
        const Evidence& own = evidence_[ply];
        if (!own.rival || game_.moves()[ply] == null_move) {
            continue;
        }
        const Evaluation& before = concluded[ply].evaluation;
        const Evaluation& after = concluded[ply + 1].evaluation;
        const auto [least, most] = std::minmax(
            {win_drop(mover(ply), before, after),
             win_drop(mover(ply), own.rival->evaluation, known_later[ply + 1].evaluation),
             win_drop(mover(ply), own.rival->evaluation, own.reply ? own.reply->evaluation : after)});
        const bool by_mate = turns_on_long_mate(before, after) && least < mistake_drop &&
                             verdict_on(mover(ply), before, after) >= MoveVerdict::Mistake;
        const double margin = by_mate ? 0 : std::max({least - mistake_drop, mistake_drop - most, 0.0});
        if (margin <= reach && (by_mate || most >= doubtful_drop)) {
            doubts.emplace_back(margin, ply);
        }
    }
    return in_order(std::move(doubts));
}

std::vector<std::size_t> Dossier::decided() const {
    const std::vector<Analysis> known_later = hindsight();
    std::vector<std::size_t> found;
    for (std::size_t ply = 0; ply < evidence_.size(); ++ply) {
        // The rival found here bears on the move before, as well as on this one.
        const auto [least, most] = std::minmax(
            {known_later[ply > 0 ? ply - 1 : 0].evaluation.centipawns, known_later[ply].evaluation.centipawns,
             known_later[std::min(ply + 1, evidence_.size() - 1)].evaluation.centipawns});
        if (least >= deciding_lead || most <= -deciding_lead) {
            found.push_back(ply);
        }
    }
    return found;
}

std::vector<std::size_t> Dossier::in_need_of_a_look(std::uint64_t brief_nodes) const {
    const std::vector<std::size_t> settled = decided();
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < evidence_.size(); ++ply) {
        if (evidence_[ply].nodes < brief_nodes || !std::ranges::binary_search(settled, ply)) {
            plies.push_back(ply);
        }
    }
    return plies;
}

std::vector<std::size_t> Dossier::accused() const {
    const std::vector<Analysis> concluded = conclusions();
    const std::vector<Analysis> known_later = hindsight();
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
        const Evidence& own = evidence_[ply];
        const Move played = game_.moves()[ply];
        if (own.reply || !own.rival || played == null_move) {
            continue;
        }
        const bool is_marked = concluded[ply].line.front() != played &&
                               verdict_on(mover(ply), concluded[ply].evaluation,
                                          concluded[ply + 1].evaluation) != MoveVerdict::Ok;
        if (is_marked ||
            win_drop(mover(ply), own.rival->evaluation, known_later[ply + 1].evaluation) >= mistake_drop) {
            plies.push_back(ply);
        }
    }
    return plies;
}

std::vector<std::size_t> Dossier::open_to_question() const {
    const std::vector<Analysis> concluded = conclusions();
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
        const Move played = game_.moves()[ply];
        if (played != null_move && concluded[ply].line.front() != played &&
            is_modest(mover(ply), concluded[ply].evaluation, concluded[ply + 1].evaluation)) {
            plies.push_back(ply);
        }
    }
    return plies;
}

std::vector<std::size_t> Dossier::blamed_from_afar(std::uint64_t nodes) const {
    const std::vector<Analysis> known_later = hindsight();
    Ranking ranking;
    for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
        const Evidence& own = evidence_[ply];
        const Evaluation& after = known_later[ply + 1].evaluation;
        if (!own.rival || !own.at_first_sight || own.nodes >= nodes || own.rival->evaluation.mate_in) {
            continue;
        }
        const double hidden = win_drop(mover(ply), *own.at_first_sight, after);
        const double lost = win_drop(mover(ply), own.rival->evaluation, after);
        // Where the game itself shows that the trial missed the trouble, less is enough.
        if (lost >= (is_blind(ply, after) ? inaccuracy_drop : mistake_drop) &&
            hidden >= std::max(deep_drop, lost - mistake_drop)) {
            ranking.emplace_back(-hidden, ply);
        }
    }
    return in_order(std::move(ranking));
}

Analysis Dossier::choice(std::size_t ply, const Analysis& after) const {
    const Analysis played = preceded_by(game_.moves()[ply], mover(ply), after);
    const std::optional<Analysis>& rival = evidence_[ply].rival;
    const bool passes = game_.moves()[ply] == null_move;
    return rival && (passes || prefers(mover(ply), rival->evaluation, played.evaluation)) ? *rival : played;
}

std::vector<Analysis> Dossier::hindsight() const {
    std::vector<Analysis> analyses(evidence_.size());
    analyses.back() = *evidence_.back().rival;
    for (std::size_t ply = game_.moves().size(); ply-- > 0;) {
        analyses[ply] = choice(ply, analyses[ply + 1]);
    }
    return analyses;
}

std::vector<std::optional<Analysis>> Dossier::tempered_replies() const {
    const std::vector<Analysis> known_later = hindsight();
    std::vector<std::optional<Analysis>> replies(evidence_.size());
    for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
        std::optional<Analysis>& reply = replies[ply] = evidence_[ply].reply;
        const Evaluation& later = known_later[ply + 1].evaluation;
        if (reply && !reply->evaluation.mate_in && !later.mate_in) {
            int& centipawns = reply->evaluation.centipawns;
            centipawns += std::clamp(later.centipawns - centipawns, -most_hindsight, most_hindsight) *
                          hindsight_percent / 100;
        }
    }
    return replies;
}

bool Dossier::is_blind(std::size_t ply, const Evaluation& known_later) const {
    return win_drop(mover(ply), evidence_[ply].reply->evaluation, known_later) >= mistake_drop;
}

bool Dossier::is_borne_out(std::size_t ply, const Evaluation& before, const Evaluation& after) const {
    const Evidence& own = evidence_[ply];
    if (verdict_on(mover(ply), before, after) == MoveVerdict::Ok || !own.reply) {
        return true;
    }
    const bool is_measurable =
        own.least_drop >= least_inaccuracy_drop && !turns_on_a_fortress(ply, before, after);
    return own.rival && !own.was_mated_anyway &&
           verdict_on(mover(ply), own.rival->evaluation, own.reply->evaluation) != MoveVerdict::Ok &&
           (!is_slight(mover(ply), before, after) || own.trial_was_blind || is_measurable);
}

bool Dossier::is_unsure(std::size_t ply, const Evaluation& before, const Evaluation& after) const {
    const double drop = win_drop(mover(ply), before, after);
    const bool ends_the_game = ply + 2 == evidence_.size() && game_.status() != Status::Ongoing;
    const bool is_disputed = drop + std::min(drop, evidence_[ply].least_drop) < 2 * sure_mean_drop;
    return is_modest(mover(ply), before, after) && !ends_the_game &&
           (is_disputed || turns_on_a_fortress(ply, before, after));
}

bool Dossier::turns_on_a_fortress(std::size_t ply, const Evaluation& before, const Evaluation& after) const {
    return may_be_a_fortress(game_.positions()[ply], before) ||
           may_be_a_fortress(game_.positions()[ply + 1], after);
}

}  // namespace parlor::chess::coach
