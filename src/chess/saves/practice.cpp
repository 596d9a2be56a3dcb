#include "chess/saves/practice.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "chess/notation/fen.hpp"
#include "chess/saves/analysis_fields.hpp"
#include "chess/saves/json_fields.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess::coach {
namespace {

using storage::Field;

constexpr storage::Form puzzle_form{"parlor-chess-puzzle", 1, "puzzle"};
constexpr storage::Form mined_form{"parlor-chess-mined", 1, "note of a mined match"};
constexpr const char* puzzles_collection = "chess.puzzles";

/// The position without its counters, so that it is kept once however it was reached.
storage::Key puzzle_key(const Position& position) {
    const std::string fen = to_fen(position, FenStyle::Shredder);
    return {puzzles_collection, fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1))};
}

storage::Key mined_key(std::uint64_t match_id) {
    return {"chess.mined", std::to_string(match_id)};
}

std::string encode_puzzle(const Puzzle& puzzle) {
    nlohmann::json json = blank_form(puzzle_form);
    json.update({
        {"fen", to_fen(puzzle.position)},
        {"chess960", puzzle.position.variant() == Variant::Chess960},
        {"played", moves_text({&puzzle.played, 1})},
        {"verdict", name(puzzle.verdict)},
        {"best", analysis_json(puzzle.best)},
        {"reply", analysis_json(puzzle.reply)},
        {"last_tried", puzzle.schedule.last_tried.time_since_epoch().count()},
        {"streak", puzzle.schedule.streak},
        {"attempts", puzzle.schedule.attempts},
    });
    if (puzzle.lead_in) {
        json["lead_in"] = {{"from", name(puzzle.lead_in->from())}, {"to", name(puzzle.lead_in->to())}};
    }
    return json.dump();
}

Square square_in(const Field& field) {
    const auto square = parse_square(field.text());
    field.expect(square.has_value(), "a square");
    return *square;
}

Puzzle puzzle_in(const Field& json) {
    const auto position =
        parse_fen(json["fen"].text(), json["chess960"].flag() ? Variant::Chess960 : Variant::Standard);
    if (!position) {
        json["fen"].reject(position.error().message);
    }
    const std::vector<Move> played = moves_in(json["played"], *position);
    json["played"].expect(played.size() == 1, "one move");
    Puzzle puzzle{
        .position = *position,
        .played = played.front(),
        .verdict = json["verdict"].named<MoveVerdict>(verdict_words),
        .best = analysis_in(json["best"], *position, LineNeed::Required),
        .reply = analysis_in(json["reply"], position->play(played.front()), LineNeed::Optional),
        .schedule = {fields::time_in(json["last_tried"]), json["streak"].number(0, mastery_streak),
                     json["attempts"].number()},
    };
    json["played"].expect(puzzle.played != puzzle.solution(), "other than the solution");
    if (json.has("lead_in")) {
        puzzle.lead_in = Move(square_in(json["lead_in"]["from"]), square_in(json["lead_in"]["to"]));
    }
    return puzzle;
}

Result<Puzzle, storage::FormError> decode_puzzle(std::string_view text) {
    Puzzle puzzle;
    return read_form(text, puzzle_form, [&](const Field& json) { puzzle = puzzle_in(json); }).map([&] {
        return std::move(puzzle);
    });
}

/// Sets aside a damaged puzzle that is in the way of a new one.
storage::Changes new_puzzle_changes(storage::Store& store, std::span<const Puzzle> puzzles, Timestamp now) {
    storage::Changes changes;
    for (Puzzle puzzle : puzzles) {
        const storage::Key key = puzzle_key(puzzle.position);
        if (const auto text = store.get(key)) {
            const auto kept = decode_puzzle(*text);
            if (kept || kept.error().kind == storage::FormError::Kind::NewerVersion) {
                continue;
            }
            store.set_aside(key);
        }
        puzzle.schedule = {.last_tried = now};
        changes.emplace(key, encode_puzzle(puzzle));
    }
    return changes;
}

}  // namespace

void Puzzles::sort() {
    std::ranges::stable_sort(readable, {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.schedule.mastered(), puzzle.schedule.due());
    });
}

std::vector<Puzzle> Puzzles::due(Timestamp now) const {
    std::vector<Puzzle> waiting = readable;
    std::erase_if(waiting, [&](const Puzzle& puzzle) { return !puzzle.schedule.is_due(now); });
    return waiting;
}

int Puzzles::mastered() const {
    return static_cast<int>(std::ranges::count_if(readable, &Schedule::mastered, &Puzzle::schedule));
}

std::optional<Timestamp> Puzzles::next_due() const {
    if (readable.empty() || readable.front().schedule.mastered()) {
        return std::nullopt;
    }
    return readable.front().schedule.due();
}

Puzzles load_puzzles(const storage::Store& store) {
    Puzzles puzzles;
    for (const auto& [position, text] : store.list(puzzles_collection)) {
        // One that is filed under another position would stay due, however often it was solved.
        if (auto puzzle = decode_puzzle(text); puzzle && puzzle_key(puzzle->position).name == position) {
            puzzles.readable.push_back(std::move(*puzzle));
        } else {
            ++puzzles.unreadable;
        }
    }
    puzzles.sort();
    return puzzles;
}

int add_puzzles(storage::Store& store, std::span<const Puzzle> puzzles, Timestamp now) {
    const storage::Changes changes = new_puzzle_changes(store, puzzles, now);
    store.commit(changes);
    return static_cast<int>(changes.size());
}

Schedule record_attempt(storage::Store& store, const Puzzle& puzzle, bool solved, Timestamp now) {
    const storage::Key key = puzzle_key(puzzle.position);
    // The caller's copy may be from before an earlier attempt.
    Puzzle latest = decode_puzzle(store.get(key).value_or("")).value_or(puzzle);
    latest.schedule = after_attempt(latest.schedule, solved, now);
    store.put(key, encode_puzzle(latest));
    return latest.schedule;
}

std::vector<std::uint64_t> unmined_matches(const storage::Store& store) {
    std::vector<std::uint64_t> ids;
    for (const MatchResult& result : load_results(store).readable) {
        if (!store.get(mined_key(result.id))) {
            ids.push_back(result.id);
        }
    }
    std::ranges::reverse(ids);
    return ids;
}

int mine_match(storage::Store& store, const Match& match, const Review& review, Timestamp now) {
    storage::Changes changes;
    for (const Color side : colors) {
        if (!match.is_computer(side)) {
            changes.merge(new_puzzle_changes(store, find_puzzles(match.game(), review, side), now));
        }
    }
    const auto added = static_cast<int>(changes.size());
    if (match.outcome()) {
        changes[mined_key(match.state().id)] = blank_form(mined_form).dump();
    }
    store.commit(std::move(changes));
    return added;
}

void mark_mined(storage::Store& store, std::uint64_t match_id) {
    store.put(mined_key(match_id), blank_form(mined_form).dump());
}

}  // namespace parlor::chess::coach
