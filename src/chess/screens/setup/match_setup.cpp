#include "chess/screens/setup/match_setup.hpp"

#include "chess/play/starts.hpp"
#include "chess/saves/rating.hpp"
#include "chess/saves/usual_game.hpp"
#include "chess/screens/setup/engine_registry.hpp"

namespace parlor::chess {
namespace {

MatchSetup recalled(const ui::Context& context, const Terms& terms, Variant variant) {
    const std::vector<MatchResult> results = load_results(context.store).readable;
    MatchSetup setup{.mode = terms.mode,
                     .opponent = terms.opponent,
                     .matched = matched_to(results),
                     .player = terms.player,
                     .variant = variant};
    for (const Opponent& opponent : named_opponents()) {
        setup.standings.push_back(standing_of(results, opponent));
    }
    if (const auto* engine = std::get_if<OutsideEngine>(&terms.opponent)) {
        setup.engine = *engine;
    } else if (std::holds_alternative<Matched>(terms.opponent)) {
        setup.opponent = setup.matched;
    }
    const TimeControl clocks = terms.clocks.value_or(TimeControl{});
    setup.clock = clocks[index(terms.player)];
    if (clocks[0] != clocks[1]) {
        setup.other_clock = clocks[index(opposite(terms.player))];
    }
    return setup;
}

std::optional<TimeControl> clocks_of(const MatchSetup& setup) {
    if (setup.clock.initial.count() == 0) {
        return std::nullopt;
    }
    const Allowance other = setup.other_clock.value_or(setup.clock);
    return setup.player == Color::White ? TimeControl{setup.clock, other} : TimeControl{other, setup.clock};
}

Match match_from(ChessModule& chess, const Terms& terms, const Position& start) {
    // The id does not come from the seeds, which `--seed` makes the same in every run.
    return Match({.id = chess.context().host.entropy(),
                  .seed = chess.next_seed(),
                  .terms = terms,
                  .game = Game(start)});
}

}  // namespace

MatchSetup usual_setup(const ui::Context& context) {
    UsualGame usual = load_usual_game(context.store);
    const auto* engine = std::get_if<OutsideEngine>(&usual.terms.opponent);
    if (engine != nullptr &&
        !EngineRegistry(context.store, context.host.programs()).command_of(engine->name)) {
        usual.terms.opponent = UsualGame{}.terms.opponent;
    }
    MatchSetup setup = recalled(context, usual.terms, usual.variant);
    setup.either_side = usual.either_side;
    setup.odds = usual.odds;
    setup.player_gives_odds = usual.player_gives_odds;
    return setup;
}

MatchSetup setup_of(const ui::Context& context, const Match& match) {
    return recalled(context, match.terms(), match.position().variant());
}

Opponent confirm_opponent(ui::Context& context, const MatchSetup& setup) {
    if (const auto* engine = std::get_if<OutsideEngine>(&setup.opponent)) {
        EngineRegistry(context.store, context.host.programs()).pick(engine->name);
    }
    return setup.opponent;
}

Match new_match(ChessModule& chess, MatchSetup setup) {
    if (setup.either_side) {
        setup.player = chess.seeds().pick(colors);
    }
    const Terms terms{setup.mode, confirm_opponent(chess.context(), setup), setup.player, clocks_of(setup)};
    save_usual_game(chess.context().store,
                    {terms, setup.variant, setup.either_side, setup.odds, setup.player_gives_odds});
    const Color giver = setup.player_gives_odds ? setup.player : opposite(setup.player);
    return match_from(chess, terms, at_odds(draw_start(setup.variant, chess.seeds()), setup.odds, giver));
}

Match new_two_player_match(ChessModule& chess) {
    return match_from(chess, {.mode = Mode::TwoPlayer}, Position::initial());
}

Match new_match_from(ChessModule& chess, const MatchSetup& setup, const Position& position) {
    Terms terms{.mode = setup.mode, .player = position.side_to_move()};
    if (setup.mode == Mode::SinglePlayer) {
        terms.opponent = confirm_opponent(chess.context(), setup);
    }
    return match_from(chess, terms, position);
}

Match restarted(ChessModule& chess, const Match& match) {
    return restarted(chess, match, setup_of(chess.context(), match));
}

Match restarted(ChessModule& chess, const Match& match, const MatchSetup& setup) {
    Terms terms = match.terms();
    terms.clocks = clocks_of(setup);
    if (std::holds_alternative<Matched>(terms.opponent)) {
        terms.opponent = setup.matched;
    }
    const Position& start = match.game().start();
    const bool keeps_start = setup.variant == start.variant() && !is_start(start);
    return match_from(chess, terms, keeps_start ? start : draw_start(setup.variant, chess.seeds()));
}

}  // namespace parlor::chess
