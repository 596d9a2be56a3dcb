#include <gtest/gtest.h>

#include "chess/saves/result_json.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

TEST(ChessRecords, ThatWereWorkedOutAheadStillCountTheNextGame) {
    storage::Changes stored = autosave_changes(Match({.id = 1, .game = played("e4 e5")}));
    for (std::uint64_t id = 2; id < 2502; ++id) {
        stored[{"chess.results", std::to_string(id)}] =
            encode_result({.id = id, .number = id, .verdict = Verdict::Loss}, Match());
    }
    ChessDriver app(stored);
    app.pass(std::chrono::seconds(1));
    app.press("records");
    EXPECT_TRUE(app.shows("2,500"));
    app.back();
    app.resume(Mode::SinglePlayer);
    app.confirm_in_menu("resign");
    app.await_result();
    app.press("mainMenu");
    app.press("records");
    EXPECT_TRUE(app.shows("2,501"));
}

}  // namespace
}  // namespace parlor::chess::test
