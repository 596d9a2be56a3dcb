// The files in samples/2 were written by 0.2.0, and never change.

#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include "chess/saves/match_json.hpp"
#include "chess/saves/result_json.hpp"
#include "support/temporary_folder.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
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

TEST(SecondRelease, AChessResultHasItsRatingAndItsMatchToTheLastBit) {
    const chess::Match match =
        chess::decode_match(testing::read_file(PARLOR_SAMPLES "/2/chess-match.json")).value();
    EXPECT_EQ(match.state().id, 18'446'744'073'709'551'615U);
    EXPECT_EQ(match.state().seed, 9'007'199'254'740'993U);

    const std::string text = testing::read_file(PARLOR_SAMPLES "/2/chess-result.json");
    const chess::MatchResult result = chess::decode_result(text).value();
    EXPECT_EQ(std::tuple(result.id, result.opponent_rating), std::tuple(match.state().id, 1850));
    EXPECT_EQ(chess::decode_result_match(text), match);
}

}  // namespace
}  // namespace parlor::wordmonger
