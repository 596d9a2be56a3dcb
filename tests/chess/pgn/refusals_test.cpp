#include <array>
#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/pgn/reading.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::chess::test {
namespace {

using enum PgnError::Kind;

/// `faulty` starts on line 3, in a game between two good ones.
void expect_refusal(const std::string& faulty, PgnError::Kind kind, int line, const std::string& subject) {
    SCOPED_TRACE(faulty.substr(0, 60));
    const ReadGames games =
        read_all("1. c4 *\n[Event \"bad\"]\n" + faulty + "\n\n[Event \"good\"]\n1. d4 {ok} *");
    ASSERT_EQ(games.size(), 3U);
    EXPECT_TRUE(games[0] && games[2]);
    ASSERT_FALSE(games[1]);
    const PgnError& error = games[1].error();
    EXPECT_EQ(error.kind, kind);
    EXPECT_EQ(error.subject, subject);
    EXPECT_THAT(error.message, ::testing::StartsWith(fmt::format("line {}: ", line)));
    EXPECT_EQ(error.tags.at(0).value, "bad");
}

TEST(PgnRefusals, NameABadMoveAndItsLine) {
    expect_refusal("1. e4\re5\r\n2. Ke3 d5 *", IllegalMove, 5, "Ke3");
    expect_refusal("1. Nf3 a6 2. d4 a5 3. Nd2 *", AmbiguousMove, 3, "Nd2");
    expect_refusal("1. e4 f5 2. Qh5+ -- 3. d4 *", NullMove, 3, "--");
    expect_refusal("1. e4 oops e5 *", NotAMove, 3, "oops");
    expect_refusal("1. e4 ) e5 *", NotAMove, 3, ")");
    expect_refusal("1. e4 e5 1-0\n2. Nf3 Nc6 *", NotAMove, 4, "1-0");
    expect_refusal("1. e4 e5 * Nf3 Nc6 *", NotAMove, 3, "*");
}

TEST(PgnRefusals, NameABadStart) {
    expect_refusal("[FEN \"8/8/8/8/8/8/8/K7 w\"]\n1. Ka2 *", BadPosition, 3, "8/8/8/8/8/8/8/K7 w");
    expect_refusal("[Variant \"Atomic\"]\n1. e4 *", Variant, 3, "Atomic");
}

TEST(PgnRefusals, NameWhatIsLeftOpen) {
    expect_refusal("1. e4 {a\nb e5 *", Unterminated, 3, "{");
    expect_refusal("1. e4 (1. d4\nd5 *", Unterminated, 3, "(");
    expect_refusal("[White \"a\n[Black \"b\"]\n1. e4 *", Unterminated, 3, "[");
}

TEST(PgnRefusals, ReportAGameWithoutTagsThatStartsBadly) {
    EXPECT_EQ(outline("1. Zf3 d5 *\n1. d4 *"), "line 1: 'Zf3' is not a move | d4 *");
}

TEST(PgnRefusals, ReportAFileWithNoGame) {
    for (const std::string& text :
         {std::string(), std::string("\uFEFF\n"), std::string("A list."), std::string(99, '\0')}) {
        EXPECT_THAT(outline(text), ::testing::StartsWith("line 1: no game was found"));
    }
}

TEST(PgnLimits, AGameMayReachThemButNotPassThem) {
    const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", max_pgn_plies / 4);
    EXPECT_EQ(std::ssize(first_game(longest).game.moves()), max_pgn_plies);
    expect_refusal(longest + "e4 *", TooLarge, 3, "20,000 plies");

    const auto nested = [](std::size_t depth) {
        return "1. e4 " + repeated("(d4 ", depth) + repeated(")", depth);
    };
    EXPECT_EQ(outline(nested(max_pgn_variation_depth)), "e4 *");
    expect_refusal(nested(max_pgn_variation_depth + 1), TooLarge, 3, "256 levels");

    const auto sized = [](std::size_t bytes) { return "1. e4 {" + std::string(bytes - 10, 'x') + "} *"; };
    EXPECT_EQ(outline(sized(max_pgn_game_bytes)), "e4 *");
    expect_refusal(sized(max_pgn_game_bytes), TooLarge, 2, "4 MiB");
    expect_refusal(sized(2 * max_pgn_game_bytes), TooLarge, 2, "4 MiB");
}

TEST(PgnLimits, AnOverlongGameIsRefusedBeforeTheRestOfItIsRead) {
    constexpr std::size_t lines = max_pgn_game_bytes / 2;
    std::istringstream in("1. e4 {" + repeated("ab\r\n", lines) + "} *\n[Event \"next\"]\n1. e5 *");
    PgnReader reader(in);
    EXPECT_EQ(reader.next().value().error().subject, "4 MiB");
    EXPECT_TRUE(in.good());
    EXPECT_LT(in.tellg(), max_pgn_game_bytes * 9 / 8);
    EXPECT_EQ(reader.next().value().error().line, lines + 3);
}

TEST(PgnLimits, HurryingReachesEachBracketInTheSameState) {
    using namespace std::string_view_literals;
    constexpr std::array pieces{"text and more"sv,
                                "\r"sv,
                                "\n"sv,
                                "     "sv,
                                "\t"sv,
                                "é"sv,
                                "\u0085"sv,
                                "\u2028"sv,
                                "["sv,
                                "\0\0\0\0\0\0\0"sv,
                                "\xFF\xFEw\0\n\0"sv,
                                "w\0i\0d\0e\0\r\0\n\0"sv,
                                "\uFEFF"sv};
    const auto brackets_in = [](const std::string& text, bool hurry) {
        std::istringstream in(text);
        std::vector<PgnBookmark> places;
        for (pgn::TextSource source(in, {}); source.peek() != pgn::end_of_text; source.advance()) {
            if (hurry) {
                source.hurry_towards_bracket();
            }
            if (source.peek() == '[') {
                places.push_back(source.place());
                places.back().legacy_line = 0;  // it takes decoding to know
            }
        }
        return places;
    };
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string text = "A line that is long enough to be plain text.";
        for (int count = 0; count < 12; ++count) {
            text += random.pick(pieces);
        }
        ASSERT_TRUE(brackets_in(text, true) == brackets_in(text, false)) << ::testing::PrintToString(text);
    }
}

TEST(PgnLimits, AFileOverTwoGibibytesIsRefusedUnread) {
    const parlor::testing::TemporaryFolder folder;
    const auto path = folder.path() / "sparse.pgn";
    std::ofstream(path) << "1. e4 *";
    std::filesystem::resize_file(path, max_pgn_file_bytes + 1);
    std::ifstream in(path);
    PgnReader reader(in);
    const ReadGames games = read_rest(reader);
    ASSERT_EQ(games.size(), 1U);
    EXPECT_EQ(games[0].error().subject, "2 GiB");
}

TEST(PgnRefusals, DamagedTextGivesErrorsOrGamesThatExport) {
    const std::string sound =
        "[Event \"é\"]\n[FEN \"r3k3/1P6/8/8/8/8/8/4K2R w Kq -\"]\n\n"
        "1. O-O! {a} (1. b8=Q+ $1 Rxb8 (1... Kd7 2. --)) Kd7 1/2-1/2\n1. e4 e5 ; b\n*";
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text = sound;
        for (int edits = random.between(1, 4); edits > 0; --edits) {
            text[random.below(static_cast<int>(text.size()))] =
                random.chance(1, 4) ? static_cast<char>(random.below(256)) : random.pick(sound);
        }
        const ReadGames games = read_all(text);
        ASSERT_FALSE(games.empty()) << text;
        for (const auto& game : games) {
            ASSERT_TRUE(!game || first_game(write_pgn(*game)).game == game->game) << text;
        }
    }
}

}  // namespace
}  // namespace parlor::chess::test
