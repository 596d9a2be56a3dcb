#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/match_json.hpp"

namespace parlor::chess::test {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view version_1_sample =
    R"({"assisted":true,"format":"parlor-chess-match","id":7,"opponent":{"level":"hard"},)"
    R"("weakest":{"level":"easy"},)"
    R"("mode":"single","moves":"e2e4 e7e5 g1f3","played_ms":61000,"player":"black","seed":9,)"
    R"("start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","variant":"standard","version":1})";

std::string complaint_with(std::string_view sound, std::string_view damaged) {
    std::string text(version_1_sample);
    const auto match = decode_match(text.replace(text.find(sound), sound.size(), damaged));
    return match ? "accepted" : match.error().message;
}

/// Anything that a player might do, the ways of ending a match included.
void act_at_random(Match& match, Random& random) {
    const int choice = random.below(100);
    if (choice < 80 && !match.outcome()) {
        const MoveList moves = match.position().legal_moves();
        match.play(random.pick(moves));
    } else if (choice < 88) {
        match.undo(random.between(1, 2));
    } else if (choice < 93) {
        const std::array<Opponent, 3> opponents{
            random.pick(opponent_levels), Matched{random.between(min_elo, max_elo)}, OutsideEngine{"Zoë"}};
        match.set_opponent(random.pick(opponents));
    } else if (choice < 99) {
        match.add_time(std::chrono::milliseconds(random.below(5000)));
    } else if (random.chance(1, 2)) {
        match.resign();
    } else {
        match.agree_draw();
    }
}

TEST(MatchJson, ASavedMatchResumesIdentically) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed, bool two_player, bool timed) {
        constexpr TimeControl clocks{
            {{std::chrono::seconds(4), std::chrono::seconds(1)}, {std::chrono::seconds(9)}}};
        Random random(seed);
        Match match({.id = random.next(),
                     .seed = random.next(),
                     .terms = {two_player ? Mode::TwoPlayer : Mode::SinglePlayer, Level::Hard,
                               random.pick(colors), timed ? std::optional(clocks) : std::nullopt},
                     .game = random_game(seed, 0)});
        for (int action = 0; action < 60; ++action) {
            act_at_random(match, random);
            const auto resumed = decode_match(encode_match(match));
            RC_ASSERT(resumed && *resumed == match);
            RC_ASSERT(resumed->search_request().seed == match.search_request().seed);
        }
    }));
}

TEST(MatchJson, ReadsVersionOne) {
    const Match expected({.id = 7,
                          .seed = 9,
                          .terms = {Mode::SinglePlayer, Level::Hard, Color::Black},
                          .game = played("e4 e5 Nf3"),
                          .weakest = Level::Easy,
                          .assisted = true,
                          .time_played = std::chrono::seconds(61)});
    EXPECT_EQ(decode_match(version_1_sample).value(), expected);
}

TEST(MatchJson, NamesWhatIsWrong) {
    EXPECT_THAT(complaint_with("g1f3", "g1g3"), HasSubstr("g1g3"));
    EXPECT_THAT(complaint_with("RNBQKBNR", "RNBQ1BNR"), HasSubstr("king"));
    EXPECT_THAT(complaint_with("hard", "hint"), HasSubstr("level"));
    EXPECT_THAT(complaint_with("black", "red"), HasSubstr("player"));
    EXPECT_THAT(complaint_with("61000", "-1"), HasSubstr("played_ms"));
    EXPECT_THAT(complaint_with(R"("seed":9,)", ""), HasSubstr("seed"));
    EXPECT_THAT(complaint_with(R"("id")", R"("settled_by":"dice","id")"), HasSubstr("dice"));
    EXPECT_THAT(complaint_with(R"("version":1)", R"("version":99)"), HasSubstr("newer"));
    EXPECT_THAT(complaint_with("chess-match", "other"), HasSubstr("not a saved game"));
}

TEST(MatchJson, RefusesEveryTruncation) {
    for (std::size_t length = 0; length < version_1_sample.size(); ++length) {
        EXPECT_FALSE(decode_match(version_1_sample.substr(0, length)));
    }
}

TEST(Autosave, EachModeKeepsItsOwnUntilTheMatchEnds) {
    storage::Store store;
    Match single({.game = played("e4")});
    const Match two({.terms = {.mode = Mode::TwoPlayer}, .game = played("d4")});
    store.commit(autosave_changes(single));
    store.commit(autosave_changes(two));
    EXPECT_EQ(load_autosave(store, Mode::SinglePlayer).value(), single);

    single.resign();
    store.commit(autosave_changes(single));
    EXPECT_EQ(store.get(autosave_key(Mode::SinglePlayer)), std::nullopt);
    EXPECT_EQ(load_autosave(store, Mode::TwoPlayer).value(), two);
}

TEST(Autosave, AMatchOfTheOtherModeIsUnreadable) {
    storage::Store store;
    store.put(autosave_key(Mode::TwoPlayer), std::string(version_1_sample));
    EXPECT_FALSE(load_autosave(store, Mode::TwoPlayer));
}

TEST(MatchJson, WritesSixtyFourBitNumbersAsText) {
    const Match match({.id = 18'446'744'073'709'551'615U, .seed = 9'007'199'254'740'993});
    EXPECT_THAT(encode_match(match), HasSubstr(R"("id":"18446744073709551615")"));
    EXPECT_THAT(encode_match(match), HasSubstr(R"("seed":"9007199254740993")"));
    EXPECT_THAT(complaint_with(R"("id":7)", R"("id":"18446744073709551616")"), HasSubstr("id"));
}

TEST(MatchJson, ReadsTermsThatTheGameNoLongerOffers) {
    const Allowance slow{longest_initial_time * 2, longest_increment * 2};
    for (const Opponent& opponent :
         {Opponent(Matched{min_elo / 2}), Opponent(OutsideEngine{"Slow", longest_engine_move * 2})}) {
        const Match match({.terms = {.opponent = opponent, .clocks = TimeControl{slow, slow}}});
        EXPECT_EQ(decode_match(encode_match(match)), match);
    }
}

TEST(MatchJson, KeepsTheEndingThatAGameHadWhenItWasSaved) {
    const auto reopened = [](const Match& match) {
        return decode_match(encode_match(match)).value().outcome();
    };
    Match drawn({.game = played("", "4k3/8/8/8/8/8/4P3/4K3 w")});
    Match lost = drawn;
    drawn.resign();
    EXPECT_EQ(reopened(drawn), (Outcome{Ending::Resignation, std::nullopt}));
    lost.settle({Ending::Resignation, Color::Black});  // as 0.1.0 had it
    EXPECT_EQ(reopened(lost), lost.outcome());

    Match locked({.game = played("Kd1 Kd8", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w")});
    EXPECT_EQ(reopened(locked), std::nullopt);
    locked.play(Move(Square::D1, Square::E1));
    EXPECT_EQ(reopened(locked), (Outcome{Ending::LockedPosition, std::nullopt}));
}

}  // namespace
}  // namespace parlor::chess::test
