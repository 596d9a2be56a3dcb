#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "chess/engine/human/model.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/positions.hpp"
#include "support/temporary_folder.hpp"
#include "tools/chess/human/training.hpp"

namespace parlor::chess::tools {
namespace {

/// Players rated 900 move a knight whenever they can, and those rated 2200 a pawn.
RatedGame game_of_habits(Random& random) {
    RatedGame rated{.ratings = {random.chance(1, 2) ? 900 : 2200, random.chance(1, 2) ? 900 : 2200}};
    for (Game game; game.moves().size() < 8 && game.position().has_legal_move();
         game.play(rated.moves.back())) {
        const PieceType liked =
            rated.ratings[game.moves().size() % 2] == 900 ? PieceType::Knight : PieceType::Pawn;
        const MoveList legal = game.position().legal_moves();
        std::vector<Move> moves(legal.begin(), legal.end());
        random.shuffle(moves);
        std::ranges::stable_partition(
            moves, [&](Move move) { return game.position().board().type_at(move.from()) == liked; });
        rated.moves.push_back(moves.front());
    }
    return rated;
}

std::vector<RatedGame> games_of_habits(std::size_t count) {
    Random random(1);
    std::vector<RatedGame> games(count);
    std::ranges::generate(games, [&] { return game_of_habits(random); });
    return games;
}

TEST(HumanTraining, LearnsWhatEachRatingPlaysInWeightsThatTheGameReads) {
    const std::vector<RatedGame> games = games_of_habits(32);
    const auto few = std::span(games).first(2);
    std::ostringstream log;
    const auto intuition = train_intuition({games, few, 80}, log);
    const auto calculation = train_calculation({few, few, 1}, intuition, log);
    human::Model model({intuition, calculation});
    const Game game = test::played("e3 e6");
    for (const auto& [rating, liked] : {std::pair{900, PieceType::Knight}, {2200, PieceType::Pawn}}) {
        const human::Forecast forecast = model.foresee({game.position(), {}, {}}, rating);
        const Move likeliest =
            forecast.moves[std::ranges::max_element(forecast.scores) - forecast.scores.begin()];
        EXPECT_EQ(game.position().board().type_at(likeliest.from()), liked) << log.str();
    }
}

TEST(HumanTraining, PutsEachRatedGameInOnePartAndNamesAFileThatItCannotRead) {
    const testing::TemporaryFolder folder;
    const std::string path = (folder.path() / "games.pgn").string();
    std::ofstream file(path);
    file << "1. e4 e5 *\n\n";
    for (const RatedGame& rated : games_of_habits(200)) {
        file << write_pgn({.tags = {{"WhiteElo", "900"}, {"BlackElo", "1000"}}, .game = rated.replay()});
    }
    file.flush();
    const auto games_in = [&](Part part) { return read_people({path}, part).value().size(); };
    EXPECT_EQ(games_in(Part::Training) + games_in(Part::Tuning) + games_in(Part::Test), 200U);
    EXPECT_GT(games_in(Part::Training), 160U);

    file << "1. e5 *\n" << std::flush;
    EXPECT_NE(read_people({path}, Part::Test).error().message.find("games.pgn: line"), std::string::npos);
}

}  // namespace
}  // namespace parlor::chess::tools
