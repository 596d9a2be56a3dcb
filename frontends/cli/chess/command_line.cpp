#include "cli/chess/command_line.hpp"

#include <algorithm>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "chess/notation/piece_letters.hpp"
#include "cli/chess/hint_command.hpp"
#include "cli/chess/pgn_command.hpp"
#include "cli/chess/puzzles_command.hpp"
#include "cli/chess/review_command.hpp"
#include "cli/chess/uci_session.hpp"
#include "native/files/system_encodings.hpp"

namespace parlor::chess {
namespace {

void add_file_options(CLI::App& app, GameFile& file) {
    std::string codes;
    for (const PieceLetters& letters : piece_languages()) {
        codes.append(codes.empty() ? "" : " ")
            .append(letters.code)
            .append(letters.shared_by.empty() ? "" : " ")
            .append(letters.shared_by);
    }
    app.add_option("--encoding", file.encoding,
                   "Of the file's text, such as windows-1251; detected by default")
        ->check([](const std::string& name) {
            return is_encoding(name) ? ""
                                     : fmt::format("no encoding is named '{}'; iconv -l lists them", name);
        });
    app.add_option("--language", file.language,
                   "Of the piece letters, such as de; worked out for each game by default")
        ->check([codes](const std::string& code) {
            return find_piece_letters(code) != nullptr ? ""
                                                       : fmt::format("'{}' is not one of {}", code, codes);
        });
    app.add_option("FILE", file.path,
                   "PGN, FEN or EPD, plain or in .gz, .bz2, .zst or .zip; - for standard input")
        ->required();
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
                     std::ostream& err, bool err_is_terminal) {
    CLI::App app("Parlor's chess engine. With no arguments it speaks UCI on standard input and output.",
                 "parlor-chess");
    app.set_version_flag("--version", fmt::format("parlor-chess {}", version()));
    app.footer("Example:\n  printf 'position startpos moves e2e4\\ngo depth 5\\n' | parlor-chess");

    PgnCommand pgn;
    CLI::App* const pgn_app =
        app.add_subcommand("pgn", "Read a PGN file and print a JSON line for each game");
    pgn_app->add_flag("--export", pgn.as_pgn, "Print the games as standard PGN instead");
    add_file_options(*pgn_app, pgn.file);
    pgn_app->footer("Example:\n  parlor-chess pgn --export games.pgn > clean.pgn");

    ReviewCommand review{.show_progress = err_is_terminal};
    CLI::App* const review_app =
        app.add_subcommand("review", "Find the mistakes in a PGN file's games and print annotated PGN");
    review_app->add_flag("--json", review.as_json, "Print a JSON line for each game instead");
    review_app
        ->add_option("--nodes", review.effort.nodes, "Nodes for each position: more is slower and surer")
        ->check(CLI::Range(1'000, 1'000'000'000))
        ->capture_default_str();
    review_app
        ->add_option("--threads", review.effort.threads,
                     "One for each core by default; the result is the same")
        ->check(CLI::Range(1, 256));
    add_file_options(*review_app, review.file);
    review_app->footer("Example:\n  parlor-chess review games.pgn > annotated.pgn");

    std::vector<std::string> fen_words;
    CLI::App* const hint_app = app.add_subcommand("hint", "Print the app's hint for a position, as JSON");
    hint_app->add_option("FEN", fen_words, "The position; - to read it from standard input")->required();
    hint_app->footer("Example:\n  parlor-chess hint '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1'");

    std::optional<std::string> puzzle_file;
    CLI::App* const puzzles_app =
        app.add_subcommand("puzzles", "Print the built-in puzzles, in the form of Lichess's CSV");
    puzzles_app->add_option(
        "--tag", puzzle_file,
        "Print this file instead, with Themes and Rating worked out afresh; - for standard input");
    puzzles_app->footer(
        "Examples:\n  parlor-chess puzzles > puzzles.csv\n  parlor-chess puzzles --tag puzzles.csv > "
        "tagged.csv");

    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? exit_success : exit_bad_usage;
    }

    if (pgn_app->parsed()) {
        return run_pgn_command(pgn, in, out, err);
    }
    if (review_app->parsed()) {
        return run_review_command(review, in, out, err);
    }
    if (hint_app->parsed()) {
        return run_hint_command(fmt::format("{}", fmt::join(fen_words, " ")), in, out, err);
    }
    if (puzzles_app->parsed()) {
        return puzzle_file ? run_tag_command(*puzzle_file, in, out, err) : run_puzzles_command(out, err);
    }
    UciSession(out, std::random_device{}()).run(in);
    return exit_success;
}

}  // namespace parlor::chess
