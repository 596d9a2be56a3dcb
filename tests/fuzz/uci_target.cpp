#include <optional>
#include <sstream>
#include <vector>

#include "base/line_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "cli/chess/position_command.hpp"
#include "cli/chess/uci_session.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"

namespace parlor::fuzz {
namespace {

constexpr chess::UciOptions frugal_options{.hash_megabytes = 1};

/// Passes on a GUI's lines, but for those that ask for much time or memory, and notes what they are owed.
class UciScript {
public:
    void add(std::string_view line) {
        const std::vector<std::string_view> commands{"uci",      "isready", "setoption", "ucinewgame",
                                                     "position", "go",      "stop",      "ponderhit",
                                                     "quit",     "debug",   "register"};
        std::vector<std::string_view> words = chess::split_words(line);
        // The session skips whatever comes before a command.
        words.erase(words.begin(), std::ranges::find_first_of(words, commands));
        if (quit_ || words.empty() || !admit(words.front(), chess::Words(words).subspan(1))) {
            return;
        }
        text += line;
        text += words.front() == "go" ? " nodes 100\n" : "\n";
    }

    std::string text;
    int pings = 0;
    /// Of each search; nothing where the position was refused.
    std::vector<std::optional<chess::Position>> searched;

private:
    bool admit(std::string_view command, chess::Words arguments) {
        if (command == "go") {
            return admit_go(arguments);
        }
        if (command == "setoption") {
            chess::UciOptions wanted = options_;
            if (set_option(wanted, arguments) && (wanted.hash_megabytes > 2 || wanted.threads > 2)) {
                return false;
            }
            options_ = wanted;
        } else if (command == "position") {
            const auto game = parse_position_command(
                arguments, options_.chess960 ? chess::Variant::Chess960 : chess::Variant::Standard);
            position_ = game ? std::optional(game->position()) : std::nullopt;
        } else if (command == "ucinewgame") {
            position_ = chess::Position::initial();
            return take_costly_turn();
        }
        pings += command == "isready" ? 1 : 0;
        quit_ = command == "quit";
        return true;
    }

    bool admit_go(chess::Words arguments) {
        const chess::GoCommand go =
            parse_go_command(arguments, position_.value_or(chess::Position::initial()));
        if (go.perft_depth > 2 || !take_costly_turn()) {
            return false;
        }
        if (!position_ || (!go.perft_depth && !go.refused)) {
            searched.push_back(position_);
        }
        return true;
    }

    bool take_costly_turn() { return costly_turns_left_-- > 0; }

    chess::UciOptions options_ = frugal_options;
    std::optional<chess::Position> position_ = chess::Position::initial();
    int costly_turns_left_ = 4;
    bool quit_ = false;
};

void check_best_move(const std::optional<chess::Position>& position, std::string_view line) {
    const std::vector<std::string_view> words = chess::split_words(line);
    if (!position || !position->has_legal_move()) {
        require(words.at(1) == "0000", "no move is made up", line);
        return;
    }
    const auto move = parse_uci(*position, words.at(1));
    require(move.has_value(), "the best move is legal", line);
    require(words.size() == 2 || parse_uci(position->play(*move), words.at(3)).has_value(),
            "the move to ponder on is legal", line);
}

}  // namespace

bool fuzz_uci(std::string_view input) {
    UciScript script;
    std::istringstream given{std::string(input)};
    for (LineReader lines(given); const auto line = lines.next();) {
        script.add(line->value_or(""));
    }
    std::istringstream in(script.text);
    std::stringstream out;
    chess::UciSession(out, 1, frugal_options).run(in);

    bool accepted = true;
    int pongs = 0;
    std::size_t answers = 0;
    for (std::string line; std::getline(out, line);) {
        pongs += line == "readyok" ? 1 : 0;
        accepted = accepted && (!line.starts_with("info string") || line == "info string book");
        if (line.starts_with("bestmove")) {
            require(answers < script.searched.size(), "only a search is answered", out.str());
            check_best_move(script.searched[answers++], line);
        }
    }
    require(answers == script.searched.size() && pongs == script.pings, "every question is answered",
            out.str());
    return accepted;
}

}  // namespace parlor::fuzz
