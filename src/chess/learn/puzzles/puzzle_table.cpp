#include "chess/learn/puzzles/puzzle_table.hpp"

#include <algorithm>
#include <cmath>
#include <istream>
#include <memory>
#include <utility>

#define CSV_IO_NO_THREAD
#include <csv.h>
#include <fast_float/fast_float.h>
#include <fmt/ranges.h>

#include "chess/notation/text.hpp"

namespace parlor::chess::learn {
namespace {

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

template <class Reader, std::size_t... Column>
void read_header(Reader& reader, std::index_sequence<Column...> /*columns*/) {
    reader.read_header(io::ignore_extra_column | io::ignore_missing_column,
                       plain_names(puzzle_columns[Column])...);
}

template <class Reader, std::size_t... Column>
bool read_cells(Reader& reader, PuzzleRow& row, std::index_sequence<Column...> /*columns*/) {
    return reader.read_row(row[Column]...);
}

/// Every version of the parser reads a line of 1 MiB, and some read 16.
tl::unexpected<Error> parser_error(const io::error::base& error) {
    return dynamic_cast<const io::error::line_length_limit_exceeded*>(&error) != nullptr
               ? fail("the line is longer than the limit of 1 MiB")
               : fail("{}", error.what());
}

/// Other programs write a whole number as 1500.0 or 1.5e3 too.
int rating_in(const std::string& cell) {
    constexpr double beyond_any = 1e6;
    double value = 0;
    const char* const end = std::to_address(cell.end());
    const bool is_number = fast_float::from_chars(cell.data(), end, value).ptr == end;
    return is_number && std::abs(value) < beyond_any && value == std::floor(value) ? static_cast<int>(value)
                                                                                   : 0;
}

}  // namespace

Puzzle puzzle_in(const PuzzleRow& row) {
    return {row[IdColumn], row[FenColumn], row[MovesColumn], rating_in(row[RatingColumn]), row[ThemesColumn]};
}

PuzzleRow row_of(const Puzzle& puzzle) {
    PuzzleRow row{puzzle.id, puzzle.fen, puzzle.moves, std::to_string(puzzle.rating)};
    row[ThemesColumn] = puzzle.themes;
    return row;
}

std::string csv_header() {
    return fmt::format("{}\n", fmt::join(puzzle_columns, ","));
}

std::string csv_line(PuzzleRow row) {
    std::ranges::transform(row, row.begin(), csv_cell);
    return fmt::format("{}\n", fmt::join(row, ","));
}

template <char Separator, class Source>
Result<PuzzleTable> PuzzleTable::open_with(Source source) {
    constexpr auto columns = std::make_index_sequence<puzzle_columns.size()>();
    const auto reader = std::make_shared<PuzzleReader<Separator>>("", std::move(source));
    read_header(*reader, columns);
    if (!reader->has_column("fen") || !reader->has_column("moves")) {
        return fail("the first line must name the columns, FEN and Moves among them, in UTF-8");
    }
    PuzzleTable table;
    table.read_ = [=](PuzzleRow& row) { return read_cells(*reader, row, columns); };
    table.line_ = [=] { return reader->get_file_line(); };
    table.has_ratings_ = reader->has_column("rating");
    return table;
}

Result<PuzzleTable> PuzzleTable::open(std::istream& in) try {
    auto source = std::make_unique<TableSource>(in);
    if (source->header_has('\t')) {
        return open_with<'\t'>(std::move(source));
    }
    return source->header_has(';') ? open_with<';'>(std::move(source)) : open_with<','>(std::move(source));
} catch (const io::error::base& error) {
    return parser_error(error);
}

Result<std::optional<PuzzleRow>> PuzzleTable::next() try {
    for (PuzzleRow row; read_(row);) {
        if (row != PuzzleRow{}) {
            return row;
        }
    }
    return std::nullopt;
} catch (const io::error::too_few_columns&) {
    return fail("it has fewer columns than the header");
} catch (const io::error::too_many_columns&) {
    return fail("it has more columns than the header");
} catch (const io::error::escaped_string_not_closed&) {
    return fail("a quotation mark is not closed");
} catch (const io::error::base& error) {
    read_ = [](PuzzleRow& /*row*/) { return false; };
    return parser_error(error);
}

}  // namespace parlor::chess::learn
