#include "wordmonger/saves/daily.hpp"

#include <gmock/gmock.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/players/simulated_player.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/rules/deal.hpp"

namespace parlor::wordmonger {
namespace {

/// A local time in March 2027.
Moment at_local(int day, int hour, int utc_offset_hours = 0) {
    const std::chrono::hours offset(utc_offset_hours);
    return {std::chrono::sys_days(std::chrono::year(2027) / 3 / day) + std::chrono::hours(hour) - offset,
            offset};
}

class Daily : public ::testing::Test {
protected:
    void play_at(Moment moment) { store_.commit(DailyLog(store_).begin(moment)); }
    DailyLog log() const { return DailyLog(store_); }

    storage::Store store_;
};

TEST_F(Daily, ADateHasOneBoardInEveryTimeZoneAndWithEveryCompiler) {
    EXPECT_EQ(at_local(9, 23, -10).date(), at_local(9, 0, 13).date());
    EXPECT_NE(daily_seed(at_local(9, 12).date()), daily_seed(at_local(10, 12).date()));
    EXPECT_EQ(deal_level(daily_seed(at_local(9, 12).date()), 1, latest_rules().tuning).letters,
              "oirtouliatuxavweeabpzeloeysdewacoeirrhnfcmesdvsienntaien");
}

TEST_F(Daily, EachLevelIsTheSameHoweverTheOnesBeforeWerePlayedAndItsPointsAreKept) {
    play_at(at_local(9, 12));
    const Date date = at_local(9, 12).date();
    for (const PlayerKind kind : {PlayerKind::Casual, PlayerKind::Expert}) {
        DailyLog days = log();
        Session session(start_run(daily_seed(date), Mode::Daily).state, english_lexicon());
        const auto player = make_player(kind, Random(1), english_lexicon());
        std::vector<int> level_points;
        while (!session.state().over) {
            if (const auto command = player->act(session.state())) {
                session.play(*command);
            }
            for (const Event& event : session.advance(player->ticks_per_action()).events) {
                if (const auto* ended = std::get_if<LevelEnded>(&event)) {
                    level_points.push_back(ended->figures.points);
                } else if (const auto* started = std::get_if<LevelStarted>(&event)) {
                    const Deal deal = deal_level(daily_seed(date), started->level, latest_rules().tuning);
                    EXPECT_EQ(session.state().reserve, deal.letters.substr(cell_count));
                    EXPECT_TRUE(std::ranges::all_of(all_cells, [&](Cell cell) {
                        return session.state().board.multiplier(cell) == deal.board.multiplier(cell);
                    }));
                }
            }
            store_.commit(days.note(session.state()));
        }
        ASSERT_EQ(level_points.size(), 3U);
        EXPECT_EQ(log().on(date)->level_points, level_points);
        EXPECT_TRUE(log().on(date)->finished);
    }
}

TEST_F(Daily, AStreakLastsUntilAWholeDayIsMissed) {
    play_at(at_local(1, 0));
    play_at(at_local(2, 23));
    play_at(at_local(3, 0));
    EXPECT_EQ(log().streak(at_local(4, 23)), 3);
    EXPECT_EQ(log().streak(at_local(5, 0)), 0);
    play_at(at_local(5, 1));
    EXPECT_EQ(log().streak(at_local(5, 2)), 1);
    EXPECT_EQ(log().best_streak(), 3);
}

TEST_F(Daily, ATryThatRunsPastMidnightCountsForTheDayThatItStarted) {
    play_at(at_local(1, 23));
    State state = start_run(daily_seed(at_local(1, 23).date()), Mode::Daily).state;
    state.over = true;
    store_.commit(log().note(state));
    EXPECT_TRUE(log().on(at_local(1, 23).date())->finished);
    EXPECT_FALSE(log().tried(at_local(2, 0).date()));
    EXPECT_EQ(log().streak(at_local(2, 0)), 1);
}

TEST_F(Daily, CrossingTheDateLineNeitherBreaksAStreakNorGrantsASecondTry) {
    play_at(at_local(1, 20, -10));
    play_at(at_local(3, 9, 13));  // Fourteen hours later.
    EXPECT_EQ(log().streak(at_local(3, 10, 13)), 2);
    EXPECT_TRUE(log().tried(at_local(3, 8, -10).date()));
    EXPECT_EQ(log().streak(at_local(2, 22, -10)), 2);
}

TEST_F(Daily, ADayThatCannotBeReadStillCountsAsTried) {
    store_.put({"wordmonger.daily", "2027-03-09"}, "{");
    EXPECT_TRUE(log().tried(at_local(9, 12).date()));
}

TEST_F(Daily, ATryThatIsFiledUnderAnotherDateDoesNotCount) {
    play_at(at_local(9, 12));
    store_.commit({{{"wordmonger.daily", "2027-03-08"}, store_.get({"wordmonger.daily", "2027-03-09"})},
                   {{"wordmonger.daily", "2027-03-09"}, std::nullopt}});
    EXPECT_FALSE(log().on(at_local(9, 12).date()));
    EXPECT_EQ(log().best_streak(), 0);
}

TEST_F(Daily, ATryFromAClockSetAheadDoesNotHoldTheStreak) {
    play_at(at_local(1, 12));
    play_at(at_local(28, 12));
    play_at(at_local(2, 12));
    play_at(at_local(3, 12));
    EXPECT_EQ(log().streak(at_local(3, 13)), 3);
    EXPECT_EQ(log().streak(at_local(6, 13)), 0);
}

}  // namespace
}  // namespace parlor::wordmonger
