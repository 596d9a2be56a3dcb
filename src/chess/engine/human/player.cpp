#include "chess/engine/human/player.hpp"

#include <numeric>

#include "base/random.hpp"
#include "chess/engine/classic/endgame.hpp"
#include "chess/engine/human/first_moves.hpp"
#include "chess/engine/strong/exchange.hpp"
#include "chess/rules/status.hpp"

namespace parlor::chess::human {
namespace {

/// A move that is so many times less likely than the likeliest is never played. People's oddest moves are
/// slips of the hand, which would look like giveaways here.
constexpr int least_likelihood = 60;
/// A style is not followed into a move that loses this much at a glance. A gambit costs a pawn.
constexpr int most_loss_for_style = 90;
constexpr int most_loss_for_gambit = 160;
/// Real people leave a queen that has just stepped into reach surprisingly often, but an opponent that does
/// so seems broken. Taking the piece that has just moved gains this for most of a queen, and nothing for a
/// knight or less.
constexpr int prize_appeal = 7 * score_unit / 2;
/// From this lead in centipawns, a game only needs finishing.
constexpr int winning_lead = 500;
constexpr int manoeuvring_plies = 20;
/// Enough to see the waiting move that a mate with king and rook needs.
constexpr std::uint64_t finishing_nodes = 20'000;
/// Traps are looked for among so many moves, each of which takes a forecast of its own.
constexpr std::size_t most_traps = 5;
/// A trap's score gains this for each point in a thousand that the other side is expected to throw away.
constexpr int trap_appeal = 14;
constexpr int most_trap_appeal = 6 * score_unit;

int deepest(const Candidate& candidate) {
    return candidate.values.back();
}

int best_value(const Forecast& forecast) {
    return deepest(std::ranges::max(forecast.candidates, {}, deepest));
}

int best_at_a_glance(const Forecast& forecast) {
    return std::ranges::max(std::span(forecast.glances).first(forecast.moves.size()), {}, &Glance::settled)
        .settled;
}

/// For each move, in thousandths of a game. One that was not searched loses what it does at a glance, and at
/// least as much as the searched ones do on average.
std::vector<int> losses_in(const Forecast& forecast) {
    const int best = expectation(best_value(forecast));
    int usual = 0;
    for (const Candidate& candidate : forecast.candidates) {
        usual += best - expectation(deepest(candidate));
    }
    usual /= static_cast<int>(forecast.candidates.size());
    const int best_seen = expectation(best_at_a_glance(forecast));
    std::vector<int> losses;
    losses.reserve(forecast.moves.size());
    for (std::size_t place = 0; place < forecast.moves.size(); ++place) {
        losses.push_back(std::max(best_seen - expectation(forecast.glances[place].settled), usual));
    }
    for (const Candidate& candidate : forecast.candidates) {
        losses[candidate.place] = best - expectation(deepest(candidate));
    }
    return losses;
}

void notice_prizes(const SearchRequest& request, Forecast& forecast) {
    const int best = best_value(forecast);
    const int queen = strong::trade_value(PieceType::Queen);
    for (const Candidate& candidate : forecast.candidates) {
        if (!request.recent.empty() &&
            forecast.moves[candidate.place].to() == request.recent.front().move.to() &&
            deepest(candidate) >= best - most_loss_for_gambit) {
            const int gain = forecast.glances[candidate.place].settled - forecast.glances.back().at_once;
            forecast.scores[candidate.place] +=
                prize_appeal * std::clamp(gain - queen / 3, 0, queen / 3) / (queen / 3);
        }
    }
}

/// Whether a piece steps where a pawn takes it for nothing, with no search to vouch for it.
bool is_giveaway(const Position& position, const Forecast& forecast, std::size_t place) {
    const Move move = forecast.moves[place];
    const Color other = opposite(position.side_to_move());
    const auto searched = std::ranges::find(forecast.candidates, place, &Candidate::place);
    return position.board().type_at(move.from()) != PieceType::Pawn && !position.captured_by(move) &&
           contains(pawn_attacks(other, position.board().pieces(other, PieceType::Pawn)),
                    move.destination()) &&
           forecast.glances[place].settled < best_at_a_glance(forecast) - most_loss_for_gambit &&
           (searched == forecast.candidates.end() ||
            deepest(*searched) < best_value(forecast) - most_loss_for_gambit);
}

/// Whether a move against a bare king neither draws nor gives anything away.
bool keeps_the_win(const SearchRequest& request, const Forecast& forecast, std::size_t place) {
    const Position next = request.position.play(forecast.moves[place]);
    return forecast.glances[place].settled >= best_at_a_glance(forecast) - winning_lead / 2 &&
           next.tactical_moves().empty() && count_repetitions(next, request.history) == 0;
}

/// Those of the allowed moves that even the weakest player chooses among. A mate in one is never missed.
std::vector<Move> sensible_moves(const SearchRequest& request, const Forecast& forecast) {
    const bool can_mate = best_at_a_glance(forecast) == glance_mate;
    const bool faces_bare_king = classic::faces_bare_king(request.position);
    std::vector<Move> moves = allowed_moves(request);
    std::erase_if(moves, [&](Move move) {
        const std::size_t place = place_of(move, forecast.moves);
        if (can_mate) {
            return forecast.glances[place].settled != glance_mate;
        }
        return faces_bare_king ? !keeps_the_win(request, forecast, place)
                               : is_giveaway(request.position, forecast, place);
    });
    return moves.empty() ? allowed_moves(request) : moves;
}

std::vector<int> chances_among(std::span<const Move> allowed, const MoveList& moves, std::vector<int> scores,
                               int sharpness_percent) {
    constexpr int never = -1000 * score_unit;
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const bool is_allowed = std::ranges::find(allowed, moves[place]) != allowed.end();
        scores[place] = is_allowed ? scores[place] * sharpness_percent / 100 : never;
    }
    std::vector<int> chances = chances_of(scores);
    const int least = std::ranges::max(chances) / least_likelihood;
    std::ranges::replace_if(chances, [&](int chance) { return chance < least; }, 0);
    return chances;
}

}  // namespace

Choice Player::choose(Manner manner, const SearchRequest& request, const std::atomic<bool>& stop,
                      const DepthCallback& on_depth) {
    const std::vector<int> odds =
        chances(grade_at(manner.rating - edge(manner.style)), manner.style, request, stop);
    const int total = std::reduce(odds.begin(), odds.end());
    int drawn = Random::stream(request.seed, request.position.key()).below(total);
    std::size_t place = 0;
    for (; drawn >= odds[place]; ++place) {
        drawn -= odds[place];
    }
    return {report(request.position.legal_moves()[place], request, stop, on_depth),
            100 - 100 * std::ranges::max(odds) / total};
}

std::vector<int> Player::chances(const Grade& grade, Style style, const SearchRequest& request,
                                 const std::atomic<bool>& stop) {
    const Position& position = request.position;
    if (auto scores = first_move_scores(position, grade.rating)) {
        return chances_among(allowed_moves(request), position.legal_moves(), std::move(*scores), 100);
    }
    Forecast forecast = forecast_with(style, grade.rating, {position, request.history, request.recent});
    if (grade.nodes > 0) {
        deepen(grade.nodes, request, stop, forecast);
    }
    notice_prizes(request, forecast);
    const std::vector<int> losses = losses_in(forecast);
    for (std::size_t place = 0; place < losses.size(); ++place) {
        forecast.scores[place] -= losses[place] * grade.care / 100;
    }
    // With more on the board than a bare king, some manoeuvring is part of any win.
    const bool faces_bare_king = classic::faces_bare_king(position);
    const bool has_dithered =
        (faces_bare_king || best_value(forecast) >= winning_lead) &&
        position.halfmove_clock() >= grade.dithering_plies + (faces_bare_king ? 0 : manoeuvring_plies);
    return chances_among(
        has_dithered ? std::vector{way_to_win(request, stop)} : sensible_moves(request, forecast),
        forecast.moves, forecast.scores, grade.sharpness_percent);
}

Forecast Player::forecast_with(Style style, int rating, const Situation& situation) {
    Forecast forecast = model().by_intuition(situation, rating);
    const int least = best_at_a_glance(forecast) -
                      (style == Style::LovesGambits ? most_loss_for_gambit : most_loss_for_style);
    for (std::size_t place = 0; place < forecast.moves.size(); ++place) {
        // A recapture is no matter of taste.
        const Move move = forecast.moves[place];
        const bool takes_back = !situation.recent.empty() && situation.recent.front().captured &&
                                situation.recent.front().move.to() == move.to();
        if (forecast.glances[place].settled >= least && !takes_back &&
            is_typical(style, situation.position, move)) {
            forecast.scores[place] += leaning(style);
        }
    }
    model().add_calculation(situation, rating, forecast);
    if (style == Style::SetsTraps) {
        favour_traps(rating, situation, forecast);
    }
    return forecast;
}

/// Asks the model how a person of the same rating would answer each sound candidate.
void Player::favour_traps(int rating, const Situation& situation, Forecast& forecast) {
    const Position& position = situation.position;
    std::vector<Candidate> sound = forecast.candidates;
    const int least = best_value(forecast) - most_loss_for_style;
    std::erase_if(sound, [&](const Candidate& candidate) { return deepest(candidate) < least; });
    sound.resize(std::min(sound.size(), most_traps));
    for (const Candidate& candidate : sound) {
        const Move move = forecast.moves[candidate.place];
        const Position next = position.play(move);
        if (sound.size() == 1 || !next.has_legal_move()) {
            continue;
        }
        std::vector<PastMove> recent{
            {move, position.board().type_at(move.from()), position.captured_by(move)}};
        recent.insert(recent.end(), situation.recent.begin(), situation.recent.end());
        const Forecast answers = model().foresee({next, {}, recent}, rating);
        const std::vector<int> odds = answers.chances();
        const std::vector<int> losses = losses_in(answers);
        const int expected = std::inner_product(odds.begin(), odds.end(), losses.begin(), 0) / certainty;
        forecast.scores[candidate.place] += std::min(expected * trap_appeal, most_trap_appeal);
    }
}

void Player::deepen(int nodes, const SearchRequest& request, const std::atomic<bool>& stop,
                    Forecast& forecast) {
    SearchRequest deeper{request.position, request.history, {.nodes = nodes, .time = request.limits.time}};
    for (const Candidate& candidate : forecast.candidates) {
        deeper.limits.root_moves.push_back(forecast.moves[candidate.place]);
    }
    deeper.limits.lines = static_cast<int>(forecast.candidates.size());
    engine_.clear();
    for (const SearchResult& line : engine_.search(deeper, stop)) {
        for (Candidate& candidate : forecast.candidates) {
            if (line.depth > calculated_plies && forecast.moves[candidate.place] == line.best_move()) {
                candidate.values.back() = candidate_value(line.score);
            }
        }
    }
}

Move Player::way_to_win(const SearchRequest& request, const std::atomic<bool>& stop) {
    SearchRequest finishing = request;
    finishing.limits = {
        .time = request.limits.time, .root_moves = request.limits.root_moves, .soft_nodes = finishing_nodes};
    engine_.clear();
    return engine_.search(finishing, stop).front().best_move();
}

SearchResult Player::report(Move move, SearchRequest request, const std::atomic<bool>& stop,
                            const DepthCallback& on_depth) {
    std::vector<Move> others = allowed_moves(request);
    std::erase(others, move);
    SearchLimits& limits = request.limits;
    limits.depth = std::min(limits.depth.value_or(calculated_plies), calculated_plies);
    limits.overtime.reset();
    limits.root_moves = {move};
    engine_.clear();
    SearchResult chosen = engine_.search(request, stop).front();
    if (on_depth) {
        on_depth(chosen);
        limits.root_moves = others;
        if (--limits.lines > 0 && !others.empty()) {
            for (SearchResult line : engine_.search(request, stop)) {
                ++line.rank;
                on_depth(line);
            }
        }
    }
    return chosen;
}

}  // namespace parlor::chess::human
