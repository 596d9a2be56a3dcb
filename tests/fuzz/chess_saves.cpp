#include <map>
#include <sstream>

#include "chess/coach/annotation.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/library/card.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/play/match_pgn.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/career.hpp"
#include "chess/saves/learning_record.hpp"
#include "chess/saves/library_forms.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/rating.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/saves/save_slots.hpp"
#include "chess/saves/usual_game.hpp"
#include "chess/study/move_tree.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/saves.hpp"
#include "support/recent_games.hpp"

namespace parlor::fuzz {
namespace {

namespace coach = chess::coach;
using chess::Match;
using storage::Store;

constexpr chess::Timestamp chess_now{std::chrono::years(56)};

void check_match_reads_back(const Match& match) {
    const std::string text = encode_match(match);
    const auto again = chess::decode_match(text);
    require(again == match, "a match reads back the same", again ? text : again.error().message);
}

void check_exports(const chess::PgnGame& game) {
    std::istringstream in(write_pgn(game));
    const auto read = chess::PgnReader(in).next();
    require(read && *read && (*read)->game == game.game, "a saved game exports as PGN", in.str());
}

/// Plays on, ends the match, and has its result recorded.
bool check_match(Store& store, const Result<Match>& loaded) {
    if (!loaded) {
        return refused(loaded.error().message);
    }
    check_match_reads_back(*loaded);
    check_exports(pgn_of(*loaded, std::chrono::floor<std::chrono::days>(chess_now)));
    Match match = with_all_help(store, *loaded);
    for (int ply = 0; ply < 3 && !match.outcome(); ++ply) {
        require(match.play(match.search_request().position.legal_moves()[0]), "a match can be played on");
        match.add_time(std::chrono::milliseconds(700));
        check_match_reads_back(match);
    }
    match.undo(2);
    match.resign();
    check_match_reads_back(match);
    const int unreadable = chess::load_results(store).unreadable;
    store.commit(progress_changes(store, match, chess_now));
    require(chess::load_results(store).unreadable == unreadable, "a result reads back");
    return true;
}

std::uint64_t id_named(const std::string& name) {
    return chess::parse_integer<std::uint64_t>(name).value_or(0);
}

bool check_autosave(Store& store, const std::string& name) {
    const auto loaded =
        load_autosave(store, name == "two" ? chess::Mode::TwoPlayer : chess::Mode::SinglePlayer);
    return loaded ? *loaded && check_match(store, **loaded) : refused(loaded.error().message);
}

bool check_slot(Store& store, const std::string& name) {
    const std::vector<chess::Slot> slots = chess::load_slots(store);
    const auto slot = std::ranges::find(slots, name, &chess::Slot::name);
    require(slot != slots.end(), "a slot is listed even if it cannot be read");
    return check_match(store, slot->save.map([](const chess::Save& save) { return save.match; }));
}

bool check_help(Store& store, const std::string& name) {
    const Match helped = with_all_help(store, Match({.id = id_named(name)}));
    check_match_reads_back(helped);
    store.commit(help_changes(store, helped));
    require(with_all_help(store, Match({.id = id_named(name)})) == helped, "help reads back the same");
    return helped.help().weakest.has_value();
}

bool check_result(Store& store, const std::string& name) {
    const chess::Results results = chess::load_results(store);
    require(standing_of(results.readable).total.games() == std::ssize(results.readable),
            "each result counts once");
    require(!trophies_of(results.readable).empty(), "the trophies are listed");
    const int matched = matched_to(results.readable).rating;
    require(matched >= chess::min_elo && matched <= chess::max_elo, "the matched strength can be played");
    require(coach::unmined_matches(store).size() <= results.readable.size(), "only results are mined");
    return check_match(store, chess::load_finished_match(store, id_named(name))) && results.unreadable == 0;
}

bool check_usual_game(Store& store, const std::string& /*name*/) {
    const chess::UsualGame usual = chess::load_usual_game(store);
    save_usual_game(store, usual);
    require(chess::load_usual_game(store) == usual, "the usual game reads back the same");
    return usual != chess::UsualGame{};
}

bool check_recent(Store& store, const std::string& /*name*/) {
    const std::vector<chess::Save> games = chess::recent_games(store);
    return !games.empty() && check_match(store, games.front().match);
}

bool check_held(Store& store, const std::string& name) {
    const bool readable = check_match(store, chess::load_held_match(store, id_named(name)));
    const std::size_t held = chess::held_matches(store).size();
    chess::release_match(store, id_named(name));
    require(!readable || chess::held_matches(store).size() == held - 1, "a held match can be released");
    return readable;
}

bool check_puzzles(Store& store, const std::string& /*name*/) {
    const coach::Puzzles puzzles = coach::load_puzzles(store);
    for (coach::Puzzle puzzle : puzzles.readable) {
        require(!coach::Voice().blame(puzzle.position, puzzle.why()).empty(), "a puzzle is explained");
        // A count that stands at its form's ceiling, far beyond any real use, may pass it.
        puzzle.schedule.attempts = std::min(puzzle.schedule.attempts, 1'000'000);
        Store fresh;
        puzzle.schedule = record_attempt(fresh, puzzle, true, chess_now);
        require(coach::load_puzzles(fresh).readable == std::vector{puzzle}, "a puzzle reads back the same");
    }
    return puzzles.unreadable == 0;
}

/// A review is found by its game, which must be among the recent ones.
bool check_review(Store& store, const std::string& /*name*/) {
    const std::vector<chess::Save> games = chess::recent_games(store);
    const auto review = games.empty() ? std::nullopt : coach::load_review(store, games.front().match.game());
    if (!review) {
        return false;
    }
    const Match& match = games.front().match;
    check_exports(annotated({.game = match.game()}, *review));
    Store fresh;
    save_review(fresh, match.game(), *review);
    require(coach::load_review(fresh, match.game()) == review, "a review reads back the same");
    const int added = mine_match(fresh, match, *review, chess_now);
    require(std::ssize(coach::load_puzzles(fresh).readable) == added, "a review's puzzles read back");
    return true;
}

bool check_single_game(Store& store, const std::string& name) {
    const auto single =
        chess::library::decode_single_game(store.get({chess::single_games_collection, name}).value_or(""));
    const auto game = single ? chess::library::read_own_pgn(single->pgn) : std::nullopt;
    if (game) {
        const chess::study::MoveTree tree(*game);
        const auto again = chess::library::read_own_pgn(write_pgn(tree.to_pgn()));
        require(again && again->game == game->game, "an edited game reads back");
    }
    return game.has_value();
}

bool check_feat(Store& store, const std::string& name) {
    const auto feat = chess::learn::LearningRecord(store).feat(name);
    require(!feat || chess::learn::decode_feat(encode_feat(*feat)) == *feat, "a feat reads back the same");
    return feat.has_value();
}

bool check_attempt(Store& store, const std::string& name) {
    const chess::learn::LearningRecord record(store);
    require(puzzle_ratings(record.attempts(), 800).back().rating > 0, "the puzzle rating is positive");
    return record.attempts().contains(name);
}

bool check_line(Store& store, const std::string& name) {
    const auto line =
        chess::learn::decode_line(name, store.get({chess::repertoire_collection, name}).value_or(""));
    if (line) {
        const chess::learn::LearningRecord record(store);
        const auto departure = departure_from(record.lines(line->side), line->game);
        require(departure.has_value(), "a line is in its own repertoire");
    }
    return line.has_value();
}

}  // namespace

bool check_chess_entry(Store& store, const storage::Key& key) {
    static const std::map<std::string, bool (*)(Store&, const std::string&)> checks{
        {"chess.autosaves", check_autosave},  {"chess.slots", check_slot},
        {"chess.help", check_help},           {"chess.results", check_result},
        {"chess.settings", check_usual_game}, {"chess.recent", check_recent},
        {"chess.held", check_held},           {"chess.puzzles", check_puzzles},
        {"chess.reviews", check_review},      {"chess.games", check_single_game},
        {"chess.feats", check_feat},          {"chess.attempts", check_attempt},
        {"chess.repertoire", check_line},
    };
    const auto check = checks.find(key.collection);
    return check != checks.end() && check->second(store, key.name);
}

}  // namespace parlor::fuzz
