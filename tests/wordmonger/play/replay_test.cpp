#include "wordmonger/play/replay.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/simulation.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

std::string verdict_on(const std::string& file) {
    std::istringstream in(file);
    const auto summary = read_replay(in).and_then(
        [](const Journal& journal) { return check_replay(journal, english_lexicon()); });
    return summary ? json_line(*summary) : summary.error().message;
}

Journal short_run() {
    return simulate_run(PlayerKind::Swiper, 3, english_lexicon())->journal;
}

TEST(Replay, ReproducesSimulatedRunsExactly) {
    for (const auto& [player, runs] :
         {std::pair(PlayerKind::Swiper, 5), {PlayerKind::Casual, 5}, {PlayerKind::Expert, 1}}) {
        for (int seed = 1; seed <= runs; ++seed) {
            const auto run = simulate_run(player, seed, english_lexicon());
            EXPECT_EQ(verdict_on(encode_journal(run->journal)), json_line(run->summary));
        }
    }
}

TEST(Replay, FollowsARunThroughTheTutorialWhereverItIsLeftAndAcrossSaves) {
    for (int lessons = 0; lessons <= 4; ++lessons) {
        const Journal start = Journal::begin(Mode::Classic, 9, /*tutorial=*/true, english_lexicon());
        Session session(start.first_state(), english_lexicon(), start);
        for (int answered = 0; answered < lessons; ++answered) {
            const auto [topic, from, to] = *session.lesson();
            session.play(answered % 2 == 0 ? Command(SlideTile{from, to}) : SubmitWord{from, to});
            session = Session(*decode(encode(session.state())), english_lexicon(),
                              *decode_journal(encode_journal(session.journal())));
        }
        session.leave_tutorial();
        session.play(SlideTile{{0, 6}, {3, 6}});
        session.advance(500);

        Session again(session.journal().first_state(), english_lexicon());
        for (Playhead playhead(session.journal()); !playhead.finished(again);) {
            playhead.step(again);
        }
        EXPECT_EQ(again.state(), session.state());
    }
}

TEST(Replay, NamesWhatIsWrongWithAFile) {
    using ::testing::HasSubstr;
    const Journal sound = short_run();
    const std::string file = encode_journal(sound);
    const auto with = [&](auto Journal::* member, auto value) {
        Journal changed = sound;
        changed.*member = value;
        return encode_journal(changed);
    };
    EXPECT_THAT(verdict_on(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(verdict_on(file.substr(0, file.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(verdict_on(std::string(file).replace(file.find("\"score\": ") + 9, 0, "9")),
                HasSubstr("altered"));
    EXPECT_THAT(verdict_on(std::string(file).replace(file.find("24w"), 3, "24x")),
                HasSubstr("number 1 is malformed"));
    EXPECT_THAT(verdict_on(file + std::string(largest_replay_bytes, ' ')), HasSubstr("16 MiB"));
    EXPECT_THAT(verdict_on(with(&Journal::points, sound.points + 1)), HasSubstr("its moves give"));
    EXPECT_THAT(verdict_on(with(&Journal::rules, rules_version + 1)), HasSubstr("rules version"));
    EXPECT_THAT(verdict_on(with(&Journal::lexicon, std::uint64_t{1})), HasSubstr("another lexicon"));
}

TEST(Replay, RefusesWhatWouldFillTheMemoryBelowTheLimitOfSize) {
    EXPECT_THAT(verdict_on(std::string(20'000, '[')), ::testing::HasSubstr("too many parts"));
    Journal terse;
    terse.commands.assign(1'500'001, {0, EndLevel{}});
    EXPECT_THAT(verdict_on(encode_journal(terse)), ::testing::HasSubstr("limit of 1,500,000"));
}

TEST(Replay, SurvivesWindowsLineEndingsAndAByteOrderMark) {
    const std::string file = encode_journal(short_run());
    std::string changed = "\xEF\xBB\xBF";
    for (const char byte : file) {
        changed += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    EXPECT_THAT(verdict_on(changed), ::testing::StartsWith("{\"score\":"));
    EXPECT_EQ(verdict_on(changed), verdict_on(file));
}

}  // namespace
}  // namespace parlor::wordmonger
