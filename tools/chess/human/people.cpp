#include "tools/chess/human/people.hpp"

#include <charconv>
#include <iostream>
#include <sstream>

#include "base/exit_status.hpp"
#include "base/random.hpp"
#include "chess/engine/human/calculation.hpp"
#include "chess/pgn/game_files.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "cli/chess/input_file.hpp"

namespace parlor::chess::tools {
namespace {

Part part_of(const Game& game) {
    Key mixed = 0;
    for (const Key key : game.history()) {
        mixed = Random(mixed ^ key).next();
    }
    constexpr Key twentieths = 20;
    return mixed % twentieths == 0 ? Part::Test : (mixed % twentieths == 1 ? Part::Tuning : Part::Training);
}

/// 0 if the tag is not a number.
int rating_in(std::string_view tag) {
    int rating = 0;
    std::from_chars(tag.data(), tag.data() + tag.size(), rating);
    return rating;
}

}  // namespace

Game RatedGame::replay() const {
    Game game;
    for (const Move move : moves) {
        game.play(move);
    }
    return game;
}

Result<std::vector<RatedGame>> read_people(const std::vector<std::string>& files, Part part) {
    std::vector<RatedGame> games;
    for (const std::string& path : files) {
        std::ostringstream errors;
        const auto read_all = [&](std::istream& in) {
            PgnReader reader(in);
            while (const auto read = reader.next()) {
                if (!*read) {
                    errors << path << ": " << read->error().message;
                    return exit_bad_input;
                }
                const Game& game = (*read)->game;
                const std::array ratings{rating_in((*read)->tag("WhiteElo")),
                                         rating_in((*read)->tag("BlackElo"))};
                if (std::ranges::min(ratings) > 0 && game.start() == Position::initial() &&
                    part_of(game) == part &&
                    std::ranges::find(game.moves(), null_move) == game.moves().end()) {
                    games.push_back({game.moves(), ratings});
                }
            }
            return exit_success;
        };
        if (read_input(path, {.wants = is_game_file}, read_all, std::cin, std::cout, errors) !=
            exit_success) {
            return fail("{}", errors.str());
        }
    }
    if (games.empty()) {
        return fail("there are too few standard games with both ratings");
    }
    Random(1).shuffle(games);
    return games;
}

Decision::Decision(const RatedGame& rated, const Game& game, std::size_t ply)
    : game_(game), ply_(ply), rating_(rated.ratings[ply % 2]), recent_(human::recent_moves(game, ply)) {}

std::size_t Decision::place() const {
    return human::place_of(move(), position().legal_moves());
}

}  // namespace parlor::chess::tools
