#include <array>
#include <cstdio>
#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/pgn/pgn_writer.hpp"
#include "chess/pgn/reading.hpp"
#include "chess/positions.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::chess::test {
namespace {

std::string odd_text(Random& random) {
    constexpr std::array<std::string_view, 16> pieces{"a",
                                                      "é",
                                                      "棋",
                                                      "😀",
                                                      "\"",
                                                      "\\",
                                                      "]",
                                                      "[Event \"x\"]",
                                                      "%",
                                                      ";",
                                                      "(",
                                                      ")",
                                                      "1-0",
                                                      "”",
                                                      "[%clk 0:01:00]",
                                                      "e4"};
    std::string text(random.pick(pieces));
    for (int more = random.below(12); more > 0; --more) {
        text += random.chance(1, 2) ? " " : "";
        text += random.pick(pieces);
    }
    return text;
}

PgnNotes random_notes(Random& random, const Game& line, int depth);

PgnVariation random_variation(Random& random, const Position& start, int depth) {
    Game line(start);
    for (int left = random.between(1, 4); left > 0 && line.position().has_legal_move(); --left) {
        const MoveList moves = line.position().legal_moves();
        line.play(random.pick(moves));
    }
    PgnVariation variation{.moves = line.moves(), .notes = random_notes(random, line, depth)};
    if (random.chance(1, 4)) {
        variation.comments_after.push_back(odd_text(random));
    }
    return variation;
}

PgnNotes random_notes(Random& random, const Game& line, int depth) {
    PgnNotes notes;
    for (std::size_t ply = 0; ply <= line.moves().size(); ++ply) {
        while (random.chance(1, 6)) {
            notes[ply].comments.push_back(odd_text(random));
        }
        while (ply > 0 && random.chance(1, 8)) {
            notes[ply].nags.push_back(random.below(256));
        }
        while (ply > 0 && depth < 3 && random.chance(1, 8)) {
            notes[ply].variations.push_back(random_variation(random, line.positions()[ply - 1], depth + 1));
        }
    }
    return notes;
}

PgnGame random_pgn_game(std::uint64_t seed) {
    constexpr std::array<std::string_view, 4> results{"*", "1-0", "0-1", "1/2-1/2"};
    Random random(seed);
    PgnGame made{.game = random_game(seed, random.below(120))};
    made.result = forced_result(made.game).value_or(random.pick(results));
    made.notes = random_notes(random, made.game, 0);
    for (const char* tag : {"Event", "White", "Annotator", "My_Tag2"}) {
        made.tags.push_back({tag, odd_text(random)});
    }
    return made;
}

TEST(PgnWriter, WritesTheExportFormat) {
    EXPECT_EQ(write_pgn(first_game("[ECO \"A00\"][White \"a \"b\"\"][FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 9\"]"
                                   "{start} Ke7 0-0-0!? {so} (Ra6 --) {or} Ke6 ½-½ {agreed}")),
              R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "a \"b\""]
[Black "?"]
[Result "1/2-1/2"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 9"]
[ECO "A00"]

{start} 9... Ke7 10. O-O-O $5 {so} (10. Ra6 --) {or} 10... Ke6 {agreed} 1/2-1/2

)");
}

TEST(PgnWriter, KeepsTextFromBreakingOutOfTagsAndComments) {
    PgnGame game{.tags = {{"White", "a\"]\n1. d4"}}, .game = played("e4")};
    game.notes[1].comments = {"} e5 {\n"};
    const PgnGame read = first_game(write_pgn(game));
    EXPECT_TRUE(read.game == game.game);
    EXPECT_EQ(read.tag("White"), "a\"] 1. d4");
    EXPECT_EQ(read.notes.at(1).comments.at(0), ") e5 (");
}

TEST(PgnWriter, ExportedGamesReadBackIdentically) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const PgnGame game = random_pgn_game(seed);
        const std::string text = write_pgn(game);
        const ReadGames read = read_all(text);
        RC_ASSERT(read.size() == 1U && read[0].has_value());
        RC_ASSERT(read[0]->game == game.game && read[0]->notes == game.notes &&
                  read[0]->result == game.result);
        for (const PgnTag& tag : game.tags) {
            RC_ASSERT(std::string(read[0]->tag(tag.name)) == tag.value);
        }
        RC_ASSERT(write_pgn(*read[0]) == text);
        std::istringstream lines(text.substr(text.find("\n\n")));
        for (std::string line; std::getline(lines, line);) {
            RC_ASSERT(line.size() < 80U && !line.starts_with('%'));
        }
    }));
}

TEST(PgnWriter, PgnExtractAcceptsExportsWithoutComplaint) {
    constexpr std::size_t random_games = 300;
    const parlor::testing::TemporaryFolder folder;
    std::ofstream exported(folder.path() / "in.pgn");
    for (std::uint64_t seed = 0; seed < random_games; ++seed) {
        exported << write_pgn(random_pgn_game(seed));
    }
    exported << write_pgn({.game = played("f3 e5 g4 Qh4")}) << std::flush;

    const std::string command =
        fmt::format("cd '{}' && PATH=$PATH:/usr/games pgn-extract -s in.pgn >out.pgn 2>complaints",
                    folder.path().string());
    const int status = pclose(popen(command.c_str(), "r"));
    EXPECT_EQ(parlor::testing::read_file(folder.path() / "complaints"), "");
    EXPECT_EQ(status, 0);
    std::ifstream accepted(folder.path() / "out.pgn");
    PgnReader reader(accepted);
    EXPECT_EQ(read_rest(reader).size(), random_games + 1);
}

}  // namespace
}  // namespace parlor::chess::test
