// The options and the engine in tests/golden/samples/1/parlor.db, as 0.1.0 stored them.

#include <gtest/gtest.h>

#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/setup/engine_registry.hpp"
#include "support/fake_host.hpp"
#include "wordmonger/screens/records/records.hpp"

namespace parlor::testing {
namespace {

TEST(FirstReleaseOptions, KeepTheirValues) {
    storage::Store store({{{"settings", "effects-volume"}, "90"},
                          {{"settings", "face-to-face"}, "on"},
                          {{"settings", "language"}, "en"},
                          {{"settings", "metal-board"}, "on"},
                          {{"settings", "music-volume"}, "35"},
                          {{"settings", "nickname"}, "Zoë"},
                          {{"settings", "tutorial"}, "off"}});
    const ui::Settings settings(store);
    EXPECT_EQ(settings.get(ui::effects_volume), 90);
    EXPECT_EQ(settings.get(ui::music_volume), 35);
    EXPECT_EQ(settings.language(), "en");
    EXPECT_EQ(settings.nickname(), "Zoë");
    EXPECT_TRUE(settings.get(chess::face_to_face));
    EXPECT_TRUE(settings.get(chess::metal_board));
    EXPECT_FALSE(settings.get(wordmonger::tutorial_switch));
}

TEST(FirstReleaseOptions, APickedEngineStaysPickedOnItsOwnMachine) {
    FakeHost host;
    host.program_paths = {"/usr/games/stockfish"};
    storage::Store store({{{"chess.engines." + host.machine(), "Stockfish"}, "/usr/games/stockfish"}});
    EXPECT_EQ(chess::EngineRegistry(store, &host).command_of("Stockfish"),
              std::vector<std::string>{"/usr/games/stockfish"});
}

}  // namespace
}  // namespace parlor::testing
