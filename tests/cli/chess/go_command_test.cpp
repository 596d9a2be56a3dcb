#include "cli/chess/go_command.hpp"

#include <gtest/gtest.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

long allowed_ms(std::string_view arguments, const Game& game = {}) {
    return parse_go_command(split_words(arguments), game.position()).limits.time.value().count();
}

TEST(GoCommand, SpendsAShareOfTheMoversOwnClock) {
    EXPECT_EQ(allowed_ms("wtime 30030 btime 3030 winc 500"), 1500);
    EXPECT_EQ(allowed_ms("wtime 30030 btime 3030 winc 500", played("e4")), 100);
    EXPECT_EQ(allowed_ms("wtime 30030 movestogo 10"), 3000);
    EXPECT_EQ(allowed_ms("wtime 30030 movetime 70"), 70);
}

TEST(GoCommand, NeverPlansToUseUpTheClock) {
    EXPECT_LT(allowed_ms("wtime 100 winc 5000 movestogo 1"), 100);
    const SearchLimits limits =
        parse_go_command(split_words("wtime 1030 winc 300"), Position::initial()).limits;
    EXPECT_EQ((limits.time.value() + limits.overtime.value()).count(), 500);
    EXPECT_EQ(allowed_ms("wtime -20 movestogo 0"), 0);
}

}  // namespace
}  // namespace parlor::chess::test
