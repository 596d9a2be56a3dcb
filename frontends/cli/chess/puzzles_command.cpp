#include "cli/chess/puzzles_command.hpp"

#include <ostream>

#include <fmt/ranges.h>

#include "base/exit_status.hpp"
#include "chess/learn/material.hpp"
#include "chess/learn/puzzles/difficulty.hpp"
#include "chess/learn/puzzles/puzzle_table.hpp"
#include "chess/notation/text.hpp"
#include "cli/chess/input_file.hpp"

namespace parlor::chess {
namespace {

Result<learn::PuzzleRow> retagged(learn::PuzzleRow row, human::Model& model) {
    return line_of(learn::puzzle_in(row)).map([&](const Game& line) {
        row[learn::ThemesColumn] =
            fmt::format("{}", fmt::join(learn::theme_names(learn::solution_in(line)), " "));
        row[learn::RatingColumn] = std::to_string(learn::predicted_rating(line, model));
        return row;
    });
}

int tag_stream(const std::string& path, std::istream& in, std::ostream& out, std::ostream& err) {
    int status = exit_success;
    const auto complain = [&](std::string_view cause) {
        err << fmt::format("parlor-chess: {}: {}\n", path, cause);
        status = exit_bad_input;
    };
    if (auto table = learn::PuzzleTable::open(in)) {
        out << learn::csv_header();
        human::Model model;
        for (auto row = table->next(); out && (!row || *row); row = table->next()) {
            const auto tagged = row ? retagged(**row, model) : fail("{}", row.error().message);
            if (tagged) {
                out << learn::csv_line(*tagged);
            } else {
                complain(fmt::format("line {}: {}", table->line(), tagged.error().message));
            }
        }
    } else {
        complain(table.error().message);
    }
    if (const std::string fault = unpacking_fault(in); !fault.empty()) {
        complain("the rest of the file cannot be unpacked: " + fault);
    }
    return status;
}

}  // namespace

int run_puzzles_command(std::ostream& out, std::ostream& err) {
    if (!(out << learn::built_in_puzzle_table() << std::flush)) {
        err << "parlor-chess: the output cannot be written\n";
        return exit_bad_input;
    }
    return exit_success;
}

int run_tag_command(const std::string& path, std::istream& in, std::ostream& out, std::ostream& err) {
    const auto is_table = [](std::string_view name) {
        return name.empty() || lowered(name).ends_with(".csv");
    };
    return read_input(
        path, {.wants = is_table}, [&](std::istream& table) { return tag_stream(path, table, out, err); }, in,
        out, err);
}

}  // namespace parlor::chess
