// The files in samples/2 were written by 0.2.0, and never change.

#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include "wordmonger/play/playback.hpp"
#include "wordmonger/play/replay_file.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

TEST(SecondRelease, ARunsReplayLeadsToExactlyItsSavedState) {
    std::ifstream run_file(PARLOR_SAMPLES "/2/saved-run.json");
    const State saved = decode(std::string(std::istreambuf_iterator<char>(run_file), {})).value();
    EXPECT_EQ(std::tuple(saved.rules->version, saved.run.points), std::tuple(1, 441));

    std::ifstream replay_file(PARLOR_SAMPLES "/2/run.wmreplay");
    Playhead playhead(read_replay(replay_file).value());
    Session session = start_playback(playhead.replay()).value();
    while (!playhead.finished(session)) {
        playhead.step(session);
    }
    EXPECT_EQ(session.state(), saved);
}

}  // namespace
}  // namespace parlor::wordmonger
