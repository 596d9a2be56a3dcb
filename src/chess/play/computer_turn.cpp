#include "chess/play/computer_turn.hpp"

#include "chess/engine/choose_move.hpp"
#include "chess/engine/human/player.hpp"
#include "chess/engine/mate_search.hpp"
#include "chess/play/roster.hpp"
#include "chess/rules/dead_position.hpp"

namespace parlor::chess {
namespace {

/// All is lost once it has given up this many pawns' worth for three moves running, and the search sees no
/// hope.
constexpr int hopeless_deficit = 7;
constexpr std::size_t hopeless_plies = 5;
constexpr int hopeless_centipawns = -800;
/// It lets the player give a mate that is this near.
constexpr int granted_mate_moves = 2;
/// People play their first moves from memory.
constexpr int opening_moves = 6;

bool is_about_to_be_mated(const Position& after_move, const std::atomic<bool>& stop) {
    SearchBudget budget({}, stop);
    return after_move.has_legal_move() && find_mate({after_move}, granted_mate_moves, budget);
}

bool is_lost(const Match& match, Score score) {
    const Color player = match.terms().player;
    const auto& positions = match.game().positions();
    if (positions.size() < hopeless_plies || score.centipawns > hopeless_centipawns ||
        match.is_low_on_time(player) || !could_mate(match.position().board(), player)) {
        return false;
    }
    const auto deficit = [&](const Position& position) {
        return (player == Color::White ? 1 : -1) * white_lead_in_pawns(position.board());
    };
    // What it lacked from the start, as at odds or in an ending that was set up, is no reason to give up.
    const int least = hopeless_deficit + std::max(deficit(positions.front()), 0);
    return std::ranges::all_of(std::span(positions).last(hopeless_plies),
                               [&](const Position& position) { return deficit(position) >= least; });
}

}  // namespace

std::optional<ComputerTurn> take_turn(const Match& match, const std::atomic<bool>& stop) {
    SearchRequest request = match.search_request();
    if (!request.position.has_legal_move()) {
        return std::nullopt;
    }
    request.limits.time = match.move_budget();
    const auto manner = manner_of(match.terms().opponent);
    if (!manner) {
        return ComputerTurn{choose_move(std::get<Level>(match.terms().opponent), request, stop)->best_move()};
    }
    const auto [result, doubt] = human::Player().choose(*manner, request, stop);
    const int haste = request.position.fullmove_number() <= opening_moves ? 4 : 1;
    return ComputerTurn{
        result.best_move(),
        manner->rating >= lowest_resigning_rating && is_lost(match, result.score) &&
            !is_about_to_be_mated(request.position.play(result.best_move()), stop),
        least_reply_time + (longest_reply_time - least_reply_time) * doubt * doubt / (100 * 100 * haste)};
}

}  // namespace parlor::chess
