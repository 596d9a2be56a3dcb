#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/players/simulated_player.hpp"
#include "wordmonger/play/replays/playback.hpp"

namespace parlor::wordmonger {
namespace {

/// A version that a later release might add.
Rules gentler_rules() {
    Rules rules{latest_rules().version + 1, latest_rules().tuning};
    rules.tuning.gem_multipliers.fill(highest_multiplier);
    rules.tuning.lock_percent = 0;
    rules.tuning.bomb_base_percent = 0;
    rules.tuning.bomb_percent_per_level = 0;
    rules.tuning.bomb_timer_first_level = 99;
    rules.tuning.bird_rest_ticks = 3600 * ticks_per_second;
    return rules;
}

/// A simulated player's run, which can be played by turns with another.
struct RunInPlay {
    explicit RunInPlay(const Rules& rules)
        : session(start_session(Mode::Classic, 2, /*tutorial=*/false, english_lexicon(), rules)) {}

    void take_turn() {
        if (const auto command = player->act(session.state())) {
            const Happenings played = session.play(*command);
            summary.note(session.state(), played.events);
        }
        const Happenings waited = session.advance(player->ticks_per_action());
        summary.note(session.state(), waited.events);
    }

    Session session;
    std::unique_ptr<SimulatedPlayer> player = make_player(PlayerKind::Casual, Random(3), english_lexicon());
    RunSummary summary;
};

TEST(RulesVersion, ARunUnderASecondTuningLeavesOneUnderTheFirstUnchanged) {
    const Rules gentler = gentler_rules();
    RunInPlay first(*find_rules(1));
    RunInPlay second(gentler);
    for (int turn = 0; turn < 100; ++turn) {
        first.take_turn();
        second.take_turn();
    }
    EXPECT_GT(first.summary.bombs * first.summary.locks * first.summary.eggs, 0);
    EXPECT_EQ(second.summary.bombs + second.summary.locks + second.summary.eggs, 0);
    EXPECT_GT(second.summary.level, 1);
    for (const Cell cell : all_cells) {
        const int multiplier = second.session.state().board.multiplier(cell);
        EXPECT_TRUE(multiplier == 1 || multiplier == highest_multiplier);
    }
    EXPECT_EQ(check_replay(first.session.replay()).value(), first.summary);
}

TEST(RulesVersion, AReplayPlaysUnderItsOwnVersionAndIsRefusedWithoutIt) {
    const Rules gentler = gentler_rules();
    RunInPlay run(gentler);
    for (int turn = 0; turn < 50; ++turn) {
        run.take_turn();
    }
    const Replay& replay = run.session.replay();
    EXPECT_EQ(replay.rules_version, gentler.version);

    Session again(replay.first_state(gentler), english_lexicon());
    for (Playhead playhead(replay); !playhead.finished(again);) {
        playhead.step(again);
    }
    EXPECT_EQ(again.state(), run.session.state());
    const auto checked = check_replay(replay);
    ASSERT_FALSE(checked);
    EXPECT_EQ(checked.error().kind, ReplayError::Kind::OtherRules);
}

TEST(RulesVersion, TheTutorialIsFoundUnderTheRunsOwnVersion) {
    const Rules gentler = gentler_rules();
    EXPECT_TRUE(start_session(Mode::Classic, 1, /*tutorial=*/true, english_lexicon(), gentler).lesson());
}

}  // namespace
}  // namespace parlor::wordmonger
