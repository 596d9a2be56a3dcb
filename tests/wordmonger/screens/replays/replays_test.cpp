#include "wordmonger/screens/menu_driver.hpp"
#include "wordmonger/screens/replays/replay_views.hpp"

namespace parlor::wordmonger {
namespace {

using samples::finished_replay;

ReplayCard first_card(const MenuDriver& app) {
    return app.blocks<ReplayCard>().at(0);
}

template <class Field>
std::string altered_replay(Field Replay::* field) {
    Replay copy = finished_replay();
    ++(copy.*field);
    return encode_replay(copy);
}

TEST(ReplaysPage, ASavedFileIsCheckedInTheBackground) {
    MenuDriver app({samples::last_run()});
    app.press("replays");
    const std::string points = first_card(app).score.value().value;
    app.press("classicSave");
    const std::string file_name = fmt::format("wordmonger-classic-{}.wmreplay", finished_replay().points);
    app.host.add_file(file_name, app.host.disk.at(file_name));
    app.hold_jobs = true;
    app.press("openReplay");
    EXPECT_EQ(first_card(app).status, "Checking every move…");
    EXPECT_FALSE(app.has("fileWatch"));
    app.finish_jobs();
    EXPECT_EQ(first_card(app).score, (ui::Figure{"classic · score checked", points}));
    app.press("fileWatch");
    EXPECT_TRUE(app.has("playOrPause"));
}

TEST(ReplaysPage, AFailedSaveIsExplained) {
    MenuDriver app({samples::last_run()});
    app.press("replays");
    app.host.export_error = "no such folder";
    app.press("classicSave");
    EXPECT_TRUE(app.notified("could not be saved: no such folder"));
}

TEST(ReplaysPage, EachKindOfBadFileGetsItsOwnMessage) {
    MenuDriver app;
    app.press("replays");
    EXPECT_TRUE(app.shows("Finish a run"));
    for (const auto& [text, message] :
         {std::pair{encode_replay(finished_replay()).substr(0, 200), "cut short"},
          {std::string(largest_replay_bytes + 1, ' '), "too large"},
          {samples::newer_value("replay"), "newer version"},
          {encode_replay(Replay{}), "was not recorded"},
          {altered_replay(&Replay::rules_version), "version of the rules"},
          {altered_replay(&Replay::lexicon_fingerprint), "another word list"},
          {altered_replay(&Replay::points), "its moves do not give"}}) {
        app.host.add_file("bad.wmreplay", text);
        app.press("openReplay");
        EXPECT_THAT(first_card(app).status, ::testing::HasSubstr(message));
        EXPECT_TRUE(app.said(message));
        EXPECT_FALSE(app.has("fileWatch"));
    }
    app.host.picked = File{.name = "gone.wmreplay", .handle = "gone.wmreplay"};
    app.press("openReplay");
    EXPECT_TRUE(app.shows("does not exist"));
}

TEST(ReplaysPage, ALastRunWithoutItsBeginningShowsOnlyItsScore) {
    MenuDriver app({samples::last_run(Replay{.points = 700})});
    app.press("replays");
    EXPECT_EQ(first_card(app).score.value().value, "700");
    EXPECT_FALSE(first_card(app).time);
    EXPECT_TRUE(app.shows("was not recorded"));
    EXPECT_FALSE(app.has("classicWatch"));
}

TEST(ReplaysPage, ADamagedLastRunIsSetAsideAndExplained) {
    MenuDriver app({storage::Changes{{mode_key(last_replay_collection, Mode::Daily), "{"}}});
    app.press("replays");
    EXPECT_TRUE(app.shows("has been set aside"));
    EXPECT_TRUE(app.has_set_aside());
}

TEST(DroppedReplay, OpensByItsEndingOrItsContents) {
    MenuDriver app;
    const std::string text = encode_replay(finished_replay());
    for (const File& file : {app.host.add_file("RUN.WMReplay", text), app.host.add_file("run.txt", text),
                             app.host.add_file("run.pgn", "\xEF\xBB\xBF\r\n" + text), pasted_text(text)}) {
        app.send(Dropped{file});
        EXPECT_TRUE(app.has("fileWatch")) << file.name;
        app.back();
        EXPECT_EQ(app.title(), "wordmonger");
    }
    app.send(Dropped{app.host.add_file("empty.WMREPLAY", "")});
    EXPECT_TRUE(app.shows("not a replay"));
}

TEST(DroppedReplay, PgnThatOpensWithACommentIsNotOne) {
    MenuDriver app;
    app.send(Dropped{pasted_text("{a comment} 1. e4 e5 *")});
    EXPECT_NE(app.title(), "replays");
}

}  // namespace
}  // namespace parlor::wordmonger
