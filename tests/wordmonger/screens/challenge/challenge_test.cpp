#include "wordmonger/play/challenge.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/screens/sample_records.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

void end_from_pause(WordMongerDriver& app) {
    app.press("pause");
    app.press("endRun");
    app.press("confirm");
    app.wait_for_dialog();
}

TEST(Challenges, AFriendGetsTheSameBoardAndRacesWithoutTouchingTheirOwnRecords) {
    for (const char* mode : {"play", "relaxed"}) {
        WordMongerDriver sender;
        sender.press(mode);
        const std::vector<std::string> dealt = sender.run().board.cell_names;
        end_from_pause(sender);
        sender.press("sendChallenge");

        WordMongerDriver rival(samples::entries_of({samples::saved_run(almost_quartz())}));
        rival.press("challenge");
        rival.type("code", sender.host.clipboard);
        rival.press("race");
        rival.press("playBoard");
        EXPECT_EQ(rival.run().board.cell_names, dealt) << mode;
        EXPECT_FALSE(rival.run().lesson);
        rival.play_best_word(Mode::Challenge);
        end_from_pause(rival);
        EXPECT_EQ(rival.saved(), almost_quartz());
        EXPECT_TRUE(check_replay(
            decode_replay(rival.host.stored.at(mode_key(last_replay_collection, Mode::Challenge))).value()));
        EXPECT_FALSE(rival.host.stored.contains(mode_key(scores_collection, Mode::Classic)));
    }
}

TEST(Challenges, PassingTheRivalIsCheeredAndEarnsATrophy) {
    WordMongerDriver app;
    app.press("challenge");
    app.type("code", challenge_code({.rules_version = 2, .edition = 2, .deal = 5, .points = 1}));
    app.press("code");
    app.press("playBoard");
    app.play_best_word(Mode::Challenge);
    EXPECT_EQ(app.run().cheer.value().text, "you are ahead!");
    end_from_pause(app);
    EXPECT_TRUE(app.shows("You beat 1."));
    EXPECT_TRUE(app.notified("friendly rival"));
}

TEST(Challenges, OneInAnotherLanguageIsPlayedAndResumedInIt) {
    testing::AppDriver app({.game = "wordmonger/code/" + challenge_code({Mode::Daily, WordLanguage::French, 2,
                                                                         2, false, false, 5, 900})});
    EXPECT_TRUE(app.shows("daily · French words"));
    app.press("playBoard");
    testing::AppDriver later({.game = "wordmonger"}, app.host.stored);
    later.press("challenge");
    later.press("resume");
    EXPECT_EQ(later.page<WordMongerGameView>().run.board.cell_names,
              app.page<WordMongerGameView>().run.board.cell_names);
}

TEST(Challenges, ABadCodeSaysWhatIsWrongWithIt) {
    WordMongerDriver app;
    app.press("challenge");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "a code first"},
             {"hello <b>there</b>\xFF", "has a mistake"},
             {std::string(600, '1'), "over 500 characters"},
             {challenge_code({.rules_version = 9}), "newer version"}}) {
        app.host.clipboard = text;
        app.press("paste");
        EXPECT_TRUE(app.shows(cause) && app.said(cause) && !app.has_dialog()) << cause;
    }
}

TEST(PastDays, DealThatDaysBoardAndLeaveTheStreakAlone) {
    WordMongerDriver app;
    app.press("daily");
    app.press("pastDays");
    EXPECT_FALSE(app.control("day10").enabled || app.control("laterMonth").enabled);
    app.press("day8");
    app.press("playDay");
    EXPECT_EQ(app.saved(Mode::Challenge).board,
              start_run(daily_seed(samples::days_ago(1).date()), Mode::Daily).state.board);
    app.play_best_word(Mode::Challenge);
    end_from_pause(app);
    app.press("leave");
    EXPECT_TRUE(app.control("day8").chosen);
    EXPECT_THAT(app.control("day8").detail, ::testing::StartsWith("Your best since"));
    app.restart();
    EXPECT_EQ(app.control("daily").detail, "");
}

}  // namespace
}  // namespace parlor::wordmonger
