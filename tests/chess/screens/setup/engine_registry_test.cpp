#include "chess/screens/setup/engine_registry.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/fake_host.hpp"

namespace parlor::chess {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Optional;

class Engines : public ::testing::Test {
protected:
    testing::FakeHost host;
    storage::Store store;
    EngineRegistry registry{store, &host};
};

TEST_F(Engines, WellKnownProgramsAreListedButRunOnlyOncePicked) {
    host.program_paths = {"/usr/games/gnuchess", "/usr/games/other"};
    EXPECT_THAT(registry.names(), ElementsAre("GNU Chess"));
    EXPECT_FALSE(registry.command_of("GNU Chess"));
    registry.pick("/usr/games/gnuchess");
    EXPECT_FALSE(registry.command_of("/usr/games/gnuchess"));

    registry.pick("GNU Chess");
    EXPECT_THAT(registry.command_of("GNU Chess"), Optional(ElementsAre("/usr/games/gnuchess", "--uci")));
    EXPECT_FALSE(registry.is_added("GNU Chess"));
}

TEST_F(Engines, OnlyThosePickedOnThisMachineRun) {
    store.put({"chess.engines.elsewhere", "theirs"}, "/opt/theirs");
    store.put({"chess.engines.here", "ours"}, "/opt/ours");
    store.put({"chess.engines.here", "relative"}, "bin/ours");
    EXPECT_FALSE(registry.command_of("theirs"));
    EXPECT_FALSE(registry.command_of("relative"));
    EXPECT_THAT(registry.command_of("ours"), Optional(ElementsAre("/opt/ours")));
}

TEST_F(Engines, AnyProgramIsAddedOnceUnderANameOfItsOwnAndCanBeForgotten) {
    host.program_paths = {"/a/mine", "/b/mine"};
    EXPECT_EQ(registry.add("notes", "/a/notes"), std::nullopt);
    EXPECT_EQ(registry.add("mine", "/a/mine"), "mine");
    EXPECT_EQ(registry.add("mine", "/b/mine"), "mine (2)");
    EXPECT_EQ(registry.add("mine", "/a/mine"), "mine");
    EXPECT_TRUE(registry.is_added("mine"));
    registry.forget("mine");
    EXPECT_THAT(registry.names(), ElementsAre("mine (2)"));
    EXPECT_FALSE(registry.command_of("mine"));
}

TEST_F(Engines, ThereAreNoneWhereProgramsCannotRun) {
    store.put({"chess.engines.here", "ours"}, "/opt/ours");
    EngineRegistry without(store, nullptr);
    EXPECT_THAT(without.names(), IsEmpty());
    EXPECT_EQ(without.add("mine", "/a/mine"), std::nullopt);
    EXPECT_FALSE(without.command_of("ours"));
}

}  // namespace
}  // namespace parlor::chess
