#include "chess/learn/endgames/drill.hpp"

#include <array>

namespace parlor::chess::learn {

using namespace std::string_view_literals;

Result<std::vector<Drill>> read_drills(std::string_view script) {
    std::vector<Drill> drills;
    Words chapter;
    const auto take = [&](const Entry& entry) {
        if (entry.key == "chapter") {
            chapter = entry.words();
            return;
        }
        if (entry.key == "drill") {
            drills.push_back({.id = entry.value.en, .chapter = chapter});
            return;
        }
        entry.expect(!drills.empty(), "it belongs to a drill");
        Drill& drill = drills.back();
        if (entry.key == "title" || entry.key == "say") {
            (entry.key == "title" ? drill.title : drill.advice) = entry.words();
        } else if (entry.key == "aim") {
            drill.aim =
                static_cast<Aim>(entry.named(entry.value.en, std::array{"mate"sv, "win"sv, "hold"sv}));
        } else {
            entry.expect(entry.key == "start", "a drill has no such thing");
            drill.starts.push_back(entry.position());
        }
    };
    return read_script(script, take).map([&] { return std::move(drills); });
}

Position varied_start(const Drill& drill, Random& random) {
    const Position& start = random.pick(drill.starts);
    const bool mirrors = random.chance(1, 2);
    const bool changes_colours = random.chance(1, 2);
    const auto colour = [&](Color side) { return changes_colours ? opposite(side) : side; };
    Setup setup{.side_to_move = colour(start.side_to_move())};
    for (const Square square : SquaresOf(start.board().occupied())) {
        const Color owner =
            contains(start.board().pieces(Color::White), square) ? Color::White : Color::Black;
        setup.board.put(square_at(mirrors ? 7 - file_of(square) : file_of(square),
                                  changes_colours ? 7 - rank_of(square) : rank_of(square)),
                        {colour(owner), start.board().type_at(square)});
    }
    return Position::from_setup(setup).value();
}

}  // namespace parlor::chess::learn
