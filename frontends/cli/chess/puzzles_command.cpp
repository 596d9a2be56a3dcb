#include "cli/chess/puzzles_command.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <ostream>
#include <utility>

#define CSV_IO_NO_THREAD
#include <csv.h>
#include <fmt/ranges.h>

#include "base/exit_status.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/tactics/difficulty.hpp"
#include "chess/tactics/tagger.hpp"
#include "cli/chess/input_file.hpp"

namespace parlor::chess {
namespace {

constexpr std::array puzzle_columns{"PuzzleId",   "FEN",     "Moves",  "Rating",  "RatingDeviation",
                                    "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"};
enum PuzzleColumn { FenColumn = 1, MovesColumn = 2, RatingColumn = 3, ThemesColumn = 7 };

using PuzzleRow = std::array<std::string, puzzle_columns.size()>;
template <char Separator>
using PuzzleReader =
    io::CSVReader<puzzle_columns.size(), io::trim_chars<' '>, io::double_quote_escape<Separator, '"'>,
                  io::throw_on_overflow, io::empty_line_comment>;

/// "Puzzle Id" and "puzzle_id" both name the column "puzzleid".
std::string plain_names(std::string_view header) {
    std::string plain = lowered(header);
    std::erase_if(plain, [](char character) { return character == ' ' || character == '_'; });
    return plain;
}

/// A table for the parser, with plain names in its header, and with line feeds if it had only carriage
/// returns.
class TableSource : public io::ByteSourceBase {
public:
    explicit TableSource(std::istream& in) : in_(in) {
        constexpr std::size_t longest_header = 4096;
        char next = 0;
        while (header_.size() < longest_header && in.get(next) && next != '\n' && next != '\r') {
            header_ += next;
        }
        has_bare_returns_ = next == '\r' && in.peek() != '\n';
        header_ = plain_names(header_) + next;
    }

    bool header_has(char character) const { return header_.find(character) != std::string::npos; }

    /// The parser asks for far more than a header at a time.
    int read(char* buffer, int size) override {
        char* end = std::ranges::copy(std::exchange(header_, {}), buffer).out;
        end += in_.read(end, buffer + size - end).gcount();
        if (has_bare_returns_) {
            std::replace(buffer, end, '\r', '\n');
        }
        return static_cast<int>(end - buffer);
    }

private:
    std::istream& in_;
    std::string header_;
    bool has_bare_returns_ = false;
};

constexpr std::size_t most_puzzle_plies = 200;

/// The solver's part of a puzzle, whose first move is the opponent's.
Result<tactics::Combination> solution_in(const PuzzleRow& row) {
    const auto start = parse_fen_of_any_variant(row[FenColumn]);
    if (!start) {
        return refuse(start.error());
    }
    const auto words = split_words(row[MovesColumn]);
    if (words.size() < 2 || words.size() > most_puzzle_plies) {
        return fail("a puzzle has 2 to {} moves, and this has {}", most_puzzle_plies, words.size());
    }
    Game game(*start);
    for (const std::string_view word : words) {
        const auto move = parse_uci(game.position(), word);
        if (!move) {
            return fail("{}", move.error().message);
        }
        game.play(*move);
    }
    return tactics::Combination(game.positions()[1], std::span(game.moves()).subspan(1),
                                tactics::capture_by(*start, game.moves().front()));
}

void retag(PuzzleRow& row, const tactics::Combination& solution) {
    constexpr std::array lengths{"oneMove", "short", "long", "veryLong"};
    const std::vector<tactics::Theme> themes = themes_of(solution);
    std::vector<std::string_view> names{
        lengths[std::min<std::size_t>((solution.size() - 1) / 2, lengths.size() - 1)]};
    for (const tactics::Theme theme : themes) {
        names.push_back(name(theme));
    }
    std::ranges::sort(names);
    row[ThemesColumn] = fmt::format("{}", fmt::join(names, " "));
    row[RatingColumn] = std::to_string(estimated_rating(solution, themes));
}

/// Quoted if need be. A spreadsheet would run a cell that starts as a formula does, so that gets an
/// apostrophe.
std::string csv_cell(std::string text) {
    if (text.find_first_of("=+-@") == 0 && !parse_integer<int>(text)) {
        text.insert(0, "'");
    }
    if (text.find_first_of(",\"\r") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

/// Prints the next row. False at the end of the file.
Result<bool> tag_row(const std::function<bool(PuzzleRow&)>& read, std::ostream& out) try {
    PuzzleRow row;
    if (!read(row)) {
        return false;
    }
    if (row == PuzzleRow{}) {
        return true;
    }
    const auto solution = solution_in(row);
    if (!solution) {
        return refuse(solution.error());
    }
    retag(row, *solution);
    std::ranges::transform(row, row.begin(), csv_cell);
    out << fmt::format("{}\n", fmt::join(row, ","));
    return true;
} catch (const io::error::too_few_columns&) {
    return fail("it has fewer columns than the header");
} catch (const io::error::too_many_columns&) {
    return fail("it has more columns than the header");
} catch (const io::error::escaped_string_not_closed&) {
    return fail("a quotation mark is not closed");
}

template <class Reader, std::size_t... Column>
void read_header(Reader& reader, std::index_sequence<Column...> /*columns*/) {
    reader.read_header(io::ignore_extra_column | io::ignore_missing_column,
                       plain_names(puzzle_columns[Column])...);
}

template <class Reader, std::size_t... Column>
bool read_cells(Reader& reader, PuzzleRow& row, std::index_sequence<Column...> /*columns*/) {
    return reader.read_row(row[Column]...);
}

using Complaint = std::function<void(std::string_view cause)>;

template <char Separator>
void tag_table(const std::string& path, std::unique_ptr<TableSource> source, std::ostream& out,
               const Complaint& complain) try {
    PuzzleReader<Separator> reader(path, std::move(source));
    read_header(reader, std::make_index_sequence<puzzle_columns.size()>());
    if (!reader.has_column("fen") || !reader.has_column("moves")) {
        complain("the first line must name the columns, FEN and Moves among them, in UTF-8");
        return;
    }
    out << fmt::format("{}\n", fmt::join(puzzle_columns, ","));
    for (Result<bool> more = true; out && more.value_or(true);) {
        more = tag_row(
            [&](PuzzleRow& row) {
                return read_cells(reader, row, std::make_index_sequence<puzzle_columns.size()>());
            },
            out);
        if (!more) {
            complain(fmt::format("line {}: {}", reader.get_file_line(), more.error().message));
        }
    }
} catch (const io::error::base& error) {
    complain(error.what());
}

int tag_stream(const std::string& path, std::istream& in, std::ostream& out, std::ostream& err) {
    int status = exit_success;
    const Complaint complain = [&](std::string_view cause) {
        err << fmt::format("parlor-chess: {}: {}\n", path, cause);
        status = exit_bad_input;
    };
    auto source = std::make_unique<TableSource>(in);
    const auto tag = source->header_has('\t')  ? tag_table<'\t'>
                     : source->header_has(';') ? tag_table<';'>
                                               : tag_table<','>;
    tag(path, std::move(source), out, complain);
    if (const std::string fault = unpacking_fault(in); !fault.empty()) {
        complain("the rest of the file cannot be unpacked: " + fault);
    }
    return status;
}

}  // namespace

int run_tag_command(const std::string& path, std::istream& in, std::ostream& out, std::ostream& err) {
    const auto is_table = [](std::string_view name) {
        return name.empty() || lowered(name).ends_with(".csv");
    };
    return read_input(
        path, {.wants = is_table}, [&](std::istream& table) { return tag_stream(path, table, out, err); }, in,
        out, err);
}

}  // namespace parlor::chess
