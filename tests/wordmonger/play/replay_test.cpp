#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/checksum.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/play/replays/playback.hpp"
#include "wordmonger/play/replays/replay_file.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

std::string verdict_on(const std::string& file) {
    std::istringstream in(file);
    const auto summary = read_replay(in).and_then([](const Replay& replay) { return check_replay(replay); });
    return summary ? json_line(*summary) : summary.error().message;
}

Replay short_run() {
    return simulate_run(PlayerKind::Swiper, 3, english_lexicon())->replay;
}

TEST(Replay, ReproducesSimulatedRunsExactly) {
    for (const auto& [player, runs] :
         {std::pair(PlayerKind::Swiper, 5), {PlayerKind::Casual, 5}, {PlayerKind::Expert, 1}}) {
        for (int seed = 1; seed <= runs; ++seed) {
            const auto run = simulate_run(player, seed, english_lexicon());
            EXPECT_EQ(verdict_on(encode_replay(run->replay)), json_line(run->summary));
        }
    }
}

TEST(Replay, FollowsARunThroughTheTutorialWhereverItIsLeftAndAcrossSaves) {
    for (int lessons = 0; lessons <= 4; ++lessons) {
        Session session = start_session(Mode::Classic, 9, /*tutorial=*/true, english_lexicon());
        for (int answered = 0; answered < lessons; ++answered) {
            const auto [topic, from, to] = *session.lesson();
            session.play(answered % 2 == 0 ? Command(SlideTile{from, to}) : SubmitWord{from, to});
            session = Session(*decode(encode(session.state())), english_lexicon(),
                              *decode_replay(encode_replay(session.replay())));
        }
        session.leave_tutorial();
        session.play(SlideTile{{0, 6}, {3, 6}});
        session.advance(500);

        Session again = start_playback(session.replay()).value();
        for (Playhead playhead(session.replay()); !playhead.finished(again);) {
            playhead.step(again);
        }
        EXPECT_EQ(again.state(), session.state());
    }
}

TEST(Replay, NamesWhatIsWrongWithAFile) {
    using ::testing::HasSubstr;
    const Replay sound = short_run();
    const std::string file = encode_replay(sound);
    const auto with = [&](auto Replay::* member, auto value) {
        Replay changed = sound;
        changed.*member = value;
        return encode_replay(changed);
    };
    EXPECT_THAT(verdict_on(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(verdict_on(file.substr(0, file.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(verdict_on(std::string(file).replace(file.find("\"score\": ") + 9, 0, "9")),
                HasSubstr("altered"));
    EXPECT_THAT(verdict_on(std::string(file).replace(file.find("24w"), 3, "24x")),
                HasSubstr("number 1 is malformed"));
    EXPECT_THAT(verdict_on(file + std::string(largest_replay_bytes, ' ')), HasSubstr("16 MiB"));
    EXPECT_THAT(verdict_on(with(&Replay::points, sound.points + 1)), HasSubstr("its moves give"));
    EXPECT_THAT(verdict_on(with(&Replay::rules_version, 0)), HasSubstr("lacks the beginning"));
    EXPECT_THAT(verdict_on(with(&Replay::lexicon_edition, 0)), HasSubstr("edition 0"));
    EXPECT_THAT(verdict_on(with(&Replay::lexicon_fingerprint, std::uint64_t{1})),
                HasSubstr("another lexicon"));
}

/// A sound file with some members changed, and the checksum that they call for.
std::string file_with(const nlohmann::json& members) {
    auto json =
        nlohmann::json::parse(encode_replay(Replay::begin(Mode::Classic, 1, false, english_lexicon())));
    json.update(members);
    json.erase("checksum");
    const std::uint64_t sum = checksum({json.dump()});
    json["checksum"] = fmt::format("{:016x}", sum);
    return json.dump();
}

TEST(Replay, NamesItsRulesVersionAndLexiconEdition) {
    const auto json = nlohmann::json::parse(encode_replay(short_run()));
    EXPECT_EQ(json.at("rules"), latest_rules().version);
    EXPECT_EQ(json.at("edition"), english_lexicon().edition());
}

TEST(Replay, FromALaterReleaseIsRefusedWithThatCauseWhateverItsCommands) {
    using Kind = ReplayError::Kind;
    for (const auto& [member, kind, cause] : {std::tuple("version", Kind::NewerFormat, "it has version 99"),
                                              {"rules", Kind::OtherRules, "rules version 99"},
                                              {"edition", Kind::OtherLexicon, "lexicon edition 99"}}) {
        const auto replay = decode_replay(file_with({{member, 99}, {"mode", "journey"}, {"commands", "0x"}}));
        ASSERT_FALSE(replay);
        EXPECT_EQ(replay.error().kind, kind);
        EXPECT_THAT(replay.error().message, ::testing::HasSubstr(cause));
        EXPECT_EQ(form_error(replay.error()).kind, storage::FormError::Kind::NewerVersion);
    }
}

TEST(Replay, WithADamagedRulesVersionIsNotTakenForALaterRelease) {
    auto json = nlohmann::json::parse(file_with(nlohmann::json::object()));
    json["rules"] = 99;
    EXPECT_THAT(verdict_on(json.dump()), ::testing::HasSubstr("altered"));
}

TEST(Replay, RefusesWhatWouldFillTheMemoryBelowTheLimitOfSize) {
    EXPECT_THAT(verdict_on(std::string(20'000, '[')), ::testing::HasSubstr("too many parts"));
    Replay terse;
    terse.commands.assign(1'500'001, {0, EndLevel{}});
    EXPECT_THAT(verdict_on(encode_replay(terse)), ::testing::HasSubstr("limit of 1,500,000"));
}

TEST(Replay, SurvivesWindowsLineEndingsAndAByteOrderMark) {
    const std::string file = encode_replay(short_run());
    std::string changed = "\xEF\xBB\xBF";
    for (const char byte : file) {
        changed += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    EXPECT_THAT(verdict_on(changed), ::testing::StartsWith("{\"score\":"));
    EXPECT_EQ(verdict_on(changed), verdict_on(file));
}

}  // namespace
}  // namespace parlor::wordmonger
