#include "cli/chess/go_command.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>

#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"

namespace parlor::chess {
namespace {

constexpr std::array<std::string_view, 10> numeric_keywords{
    "depth", "nodes", "movetime", "mate", "wtime", "btime", "winc", "binc", "movestogo", "perft"};

/// Numbers are clamped to this, which leaves room for arithmetic.
constexpr std::int64_t max_go_number = 1'000'000'000'000;
constexpr std::int64_t max_go_plies = 1000;
constexpr std::int64_t max_perft_plies = 20;
constexpr std::int64_t assumed_moves_to_go = 30;
constexpr int overtime_per_planned = 2;
/// Kept back for the move's way to the GUI.
constexpr std::int64_t move_overhead_ms = 30;

class GoNumbers {
public:
    /// A flagged clock is sent as a negative time, which counts as none left.
    void set(std::string_view keyword, std::int64_t value) {
        values_[keyword] = std::clamp<std::int64_t>(value, 0, max_go_number);
    }

    std::optional<std::int64_t> get(std::string_view keyword) const {
        const auto found = values_.find(keyword);
        return found == values_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::map<std::string_view, std::int64_t> values_;
};

void plan_from_clock(const GoNumbers& numbers, Color mover, SearchLimits& limits) {
    const auto clock = numbers.get(mover == Color::White ? "wtime" : "btime");
    if (!clock) {
        return;
    }
    const std::int64_t increment = numbers.get(mover == Color::White ? "winc" : "binc").value_or(0);
    const std::int64_t stated_moves = numbers.get("movestogo").value_or(0);
    const std::int64_t usable = std::max<std::int64_t>(*clock - move_overhead_ms, 0);
    limits.time = std::chrono::milliseconds(usable / (stated_moves > 0 ? stated_moves : assumed_moves_to_go) +
                                            increment);
    limits.overtime = overtime_per_planned * *limits.time;
    limits.cap_time(std::chrono::milliseconds(usable / 2));
}

void apply_numbers(const GoNumbers& numbers, Color mover, GoCommand& command) {
    SearchLimits& limits = command.limits;
    if (const auto depth = numbers.get("depth")) {
        limits.depth = static_cast<int>(std::min(*depth, max_go_plies));
    }
    if (const auto moves = numbers.get("mate")) {
        command.mate_moves = static_cast<int>(std::min(*moves, max_go_plies / 2));
    }
    if (const auto nodes = numbers.get("nodes")) {
        limits.nodes = *nodes;
    }
    plan_from_clock(numbers, mover, limits);
    if (const auto time = numbers.get("movetime")) {
        limits.cap_time(std::chrono::milliseconds(*time));
    }
    if (const auto depth = numbers.get("perft")) {
        command.perft_depth = static_cast<int>(*depth);
    }
}

bool is_go_keyword(std::string_view word) {
    return word == "infinite" || word == "ponder" || word == "predict" || word == "searchmoves" ||
           std::ranges::find(numeric_keywords, word) != numeric_keywords.end();
}

void read_search_moves(Words words, const Position& position, GoCommand& command) {
    for (const std::string_view text : words) {
        if (const auto move = parse_uci(position, text)) {
            command.limits.root_moves.push_back(*move);
        } else {
            command.problems.push_back({"searchmoves: " + move.error().message});
        }
    }
}

}  // namespace

GoCommand parse_go_command(Words words, const Position& position) {
    GoCommand command;
    GoNumbers numbers;
    auto next = std::ranges::find_if(words, is_go_keyword);
    while (next != words.end()) {
        const std::string_view keyword = *next;
        const Words values(next + 1, std::find_if(next + 1, words.end(), is_go_keyword));
        next += std::ssize(values) + 1;
        const std::string_view first = values.empty() ? "" : values.front();
        if (keyword == "infinite") {
            command.infinite = true;
            command.limits.use_book = false;
        } else if (keyword == "ponder") {
            command.ponder = true;
        } else if (keyword == "predict") {
            command.predict = true;
        } else if (keyword == "searchmoves") {
            read_search_moves(values, position, command);
        } else if (const auto number = parse_integer<std::int64_t>(first);
                   keyword == "perft" && (!number || *number < 0 || *number > max_perft_plies)) {
            command.problems.push_back(
                {fmt::format("perft needs a depth from 0 to {}, not {}", max_perft_plies, quote(first))});
            command.refused = true;
        } else if (number) {
            numbers.set(keyword, *number);
        } else {
            command.problems.push_back(
                {fmt::format("{} needs a whole number, not {}", keyword, quote(first))});
        }
    }
    apply_numbers(numbers, position.side_to_move(), command);
    return command;
}

}  // namespace parlor::chess
