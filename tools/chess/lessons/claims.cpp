#include "tools/chess/lessons/claims.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "chess/learn/lessons/step_rules.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/tactics/material.hpp"
#include "chess/tactics/safety.hpp"
#include "chess/tactics/tagger.hpp"

namespace parlor::chess::tools {
namespace {

/// In centipawns.
constexpr int won = 250;
constexpr int level = 80;

/// A claim, and the position that it is about.
struct Case {
    const learn::Entry& claim;
    const learn::Step& step;
    coach::Analyst& analyst;
    /// The moves after "claim", from the step's position.
    Game game;
    /// The words after the claim's name.
    std::vector<std::string_view> words;

    const Position& position() const { return game.position(); }
    const Board& board() const { return position().board(); }
    std::string_view word(std::size_t place) const {
        claim.expect(place < words.size(), "a word is missing");
        return words[place];
    }
    Square piece(std::size_t place) const {
        const Square square = claim.square(word(place));
        claim.expect(contains(board().occupied(), square), "no piece is on " + name(square));
        return square;
    }
    std::optional<int> number() const { return parse_integer<int>(word(0)); }
    coach::Analysis analysis() const { return analyst.best_play(position(), {}, proofreading_nodes); }
    int centipawns() const { return analysis().evaluation.centipawns_for(step.learner); }
};

bool attacks(const Case& it) {
    const Bitboard reached = tactics::reach(it.board(), it.piece(0));
    return it.words.size() > 1 &&
           std::all_of(it.words.begin() + 1, it.words.end(),
                       [&](std::string_view target) { return contains(reached, it.claim.square(target)); });
}

/// The moves of the claim win exactly so many pawns, and the engine's line keeps them.
bool gains(const Case& it) {
    const int gain =
        tactics::balance(it.position(), it.step.learner) - tactics::balance(it.game.start(), it.step.learner);
    const int later = tactics::Ledger(it.position(), it.analysis().line).gain_through(0) *
                      (it.position().side_to_move() == it.step.learner ? 1 : -1);
    return gain + std::min(later, 0) == it.number() || (gain == it.number() && later >= -1);
}

bool has_theme(const Case& it) {
    return std::ranges::any_of(themes_of(tactics::Combination(it.game.start(), it.game.moves())),
                               [&](tactics::Theme theme) { return name(theme) == it.word(0); });
}

}  // namespace

bool is_true(const learn::Entry& claim, const learn::Step& step, coach::Analyst& analyst) {
    static const std::map<std::string_view, std::function<bool(const Case&)>> tests{
        {"check", [](const Case& it) { return it.position().in_check(); }},
        {"checkmate", [](const Case& it) { return it.game.status() == Status::Checkmate; }},
        {"stalemate", [](const Case& it) { return it.game.status() == Status::Stalemate; }},
        {"drawn", [](const Case& it) { return it.game.status() > Status::Checkmate; }},
        {"legal", [](const Case& it) { return read_move(it.position(), it.word(0)).has_value(); }},
        {"attacks", attacks},
        {"defended", [](const Case& it) { return tactics::is_defended(it.board(), it.piece(0)); }},
        {"pinned",
         [](const Case& it) { return tactics::pinner(it.board(), it.piece(0), it.piece(1)).has_value(); }},
        {"passed", [](const Case& it) { return tactics::is_passed(it.board(), it.piece(0)); }},
        {"moves",
         [](const Case& it) { return moves_needed(it.step, Game(it.step.position)) == it.number(); }},
        {"gains", gains},
        {"theme", has_theme},
        {"mate-in", [](const Case& it) { return it.analysis().evaluation.mate_in == it.number(); }},
        {"winning", [](const Case& it) { return it.centipawns() >= won; }},
        {"losing", [](const Case& it) { return it.centipawns() <= -won; }},
        {"level", [](const Case& it) { return std::abs(it.centipawns()) <= level; }},
    };
    Case it{claim, step, analyst, Game(step.position), claim.items()};
    for (const std::string_view written : split_words(claim.argument)) {
        it.game.play(claim.move(it.position(), written));
    }
    const bool denied = it.word(0) == "not";
    const auto test = tests.find(it.word(denied ? 1 : 0));
    claim.expect(test != tests.end(), "there is no such claim");
    it.words.erase(it.words.begin(), it.words.begin() + (denied ? 2 : 1));
    return test->second(it) != denied;
}

}  // namespace parlor::chess::tools
