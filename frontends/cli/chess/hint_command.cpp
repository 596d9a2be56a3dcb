#include "cli/chess/hint_command.hpp"

#include <array>
#include <istream>
#include <ostream>

#include <nlohmann/json.hpp>

#include "base/exit_status.hpp"
#include "chess/coach/hint.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/fen_finder.hpp"
#include "chess/notation/uci_move.hpp"

namespace parlor::chess {

int run_hint_command(std::string fen, std::istream& in, std::ostream& out, std::ostream& err) {
    bool is_cut = false;
    if (fen == "-") {
        constexpr std::streamsize longest_fen_line = 4096;
        std::array<char, longest_fen_line + 1> line{};
        in.get(line.data(), line.size());
        fen = line.data();
        is_cut = in.gcount() == longest_fen_line;
    }
    const auto found = find_fen(fen);
    const auto position = parse_fen_of_any_variant(found ? found->fen : fen);
    if (!position) {
        err << fmt::format("parlor-chess: {}\n",
                           is_cut ? "there is no FEN within the limit of 4 KiB" : position.error().message);
        return exit_bad_input;
    }
    const std::atomic<bool> never = false;
    const auto hint = coach::find_hint(Game(*position), coach::hint_nodes, never);
    if (!hint) {
        err << fmt::format("parlor-chess: there is no move to hint at: it is {}\n", name(status(*position)));
        return exit_bad_input;
    }
    const coach::Voice voice;
    const std::string achievement = voice.achievement(*position, *hint);
    const std::string why =
        voice.hint_idea(*position, *hint) + (achievement.empty() ? "" : " ") + achievement;
    out << nlohmann::ordered_json{{"move", to_uci(hint->line.front(), position->variant())}, {"why", why}}
               .dump()
        << '\n';
    return exit_success;
}

}  // namespace parlor::chess
