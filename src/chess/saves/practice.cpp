#include "chess/saves/practice.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <nlohmann/json.hpp>

#include "chess/coach/people.hpp"
#include "chess/notation/fen.hpp"
#include "chess/saves/analysis_fields.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/json_fields.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess::coach {
namespace {

using storage::Field;

/// The position without its counters, so that it is kept once however it was reached.
storage::Key puzzle_key(const Position& position) {
    const std::string fen = to_fen(position, FenStyle::Shredder);
    return {puzzles_collection, fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1))};
}

storage::Key mined_key(std::uint64_t match_id) {
    return {mined_collection, std::to_string(match_id)};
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
    });
    json.update(schedule_json(puzzle.schedule));
    if (!puzzle.from_game) {
        json["from_game"] = false;
    }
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
        .schedule = schedule_in(json),
        .from_game = !json.has("from_game") || json["from_game"].flag(),
    };
    json["played"].expect(puzzle.played != puzzle.solution(), "other than the solution");
    if (json.has("lead_in")) {
        puzzle.lead_in = Move(square_in(json["lead_in"]["from"]), square_in(json["lead_in"]["to"]));
    }
    return puzzle;
}

/// Whether a puzzle may be written at `key`. A damaged one that is there is set aside.
bool make_room(storage::Store& store, const storage::Key& key) {
    const auto text = store.get(key);
    if (text && (decode_puzzle(key.name, *text) || is_newer(*text, puzzle_form))) {
        return false;
    }
    store.set_aside(key);
    return true;
}

storage::Changes new_puzzle_changes(storage::Store& store, std::span<const Puzzle> puzzles, Timestamp now) {
    storage::Changes changes;
    for (Puzzle puzzle : puzzles) {
        if (const storage::Key key = puzzle_key(puzzle.position); make_room(store, key)) {
            puzzle.schedule = {.last_tried = now};
            changes.emplace(key, encode_puzzle(puzzle));
        }
    }
    return changes;
}

}  // namespace

Result<Puzzle> decode_puzzle(std::string_view name, std::string_view text) {
    return storage::read_value(text, puzzle_form, [name](const Field& json) {
        Puzzle puzzle = puzzle_in(json);
        // One that is filed under another position would stay due, however often it was solved.
        json["fen"].expect(puzzle_key(puzzle.position).name == name, "the position that it is filed under");
        return puzzle;
    });
}

void Puzzles::sort() {
    std::ranges::stable_sort(readable, {}, [](const Puzzle& puzzle) {
        return std::tuple(puzzle.schedule.mastered(), puzzle.schedule.due(), -findability(puzzle.best));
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
        if (auto puzzle = decode_puzzle(position, text)) {
            puzzles.readable.push_back(std::move(*puzzle));
        } else {
            ++puzzles.unreadable;
        }
    }
    puzzles.sort();
    return puzzles;
}

int count_due_puzzles(const storage::Store& store, Timestamp now) {
    int due = 0;
    for (const auto& [position, text] : store.list(puzzles_collection)) {
        const auto schedule = storage::read_value(text, puzzle_form, schedule_in);
        due += schedule && schedule->is_due(now) && decode_puzzle(position, text) ? 1 : 0;
    }
    return due;
}

int add_puzzles(storage::Store& store, std::span<const Puzzle> puzzles, Timestamp now) {
    const storage::Changes changes = new_puzzle_changes(store, puzzles, now);
    store.commit(changes);
    return static_cast<int>(changes.size());
}

Schedule record_attempt(storage::Store& store, const Puzzle& puzzle, bool solved, Timestamp now) {
    const storage::Key key = puzzle_key(puzzle.position);
    // The caller's copy may be from before an earlier attempt.
    const auto kept = decode_puzzle(key.name, store.get(key).value_or(""));
    Puzzle latest = kept.value_or(puzzle);
    latest.schedule = after_attempt(latest.schedule, solved, now);
    if (kept || make_room(store, key)) {
        store.put(key, encode_puzzle(latest));
    }
    return latest.schedule;
}

std::vector<std::uint64_t> unmined_matches(const storage::Store& store) {
    std::vector<std::uint64_t> ids;
    for (const MatchResult& result : load_results(store).readable) {
        if (!store.contains(mined_key(result.id))) {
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
