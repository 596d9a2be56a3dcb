#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "synth/instruments.hpp"
#include "synth/music.hpp"
#include "synth/phrase.hpp"
#include "synth/recipe.hpp"
#include "synth/score_reader.hpp"

namespace parlor::synth {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

Result<Score> read_body(std::string_view body) {
    return read_score(fmt::format(
        "tempo 60\nbeats 2\nkey C D E F G A B\npart p piano 0 0\nchord C C3 E4\nchord D D3 F#4\n{}", body));
}

std::string fault_in(std::string_view body) {
    const auto score = read_body(body);
    return score ? "none" : score.error().message;
}

auto note_at(double start_s, float pitch) {
    return testing::AllOf(Field(&Note::start_s, testing::DoubleNear(start_s, 0.01)),
                          Field(&Note::pitch, pitch));
}

TEST(Notation, PitchesAreNumberedAsInMidi) {
    EXPECT_EQ(read_pitch("C4"), 60);
    EXPECT_EQ(read_pitch("F#3"), 54);
    EXPECT_EQ(read_pitch("Bb5"), 82);
    for (const std::string_view wrong : {"", "C", "H4", "C9", "Cx4", "C##4"}) {
        EXPECT_FALSE(read_pitch(wrong)) << wrong;
    }
}

TEST(Notation, APatternRepeatsAndFollowsTheChords) {
    const Score score = read_body("section a\nchords: C | D\np: 1:2 - 2'\nplay a").value();
    EXPECT_THAT(score.notes, ElementsAre(note_at(0, 48), note_at(1.5, 76), note_at(2, 50), note_at(3.5, 78)));
    EXPECT_EQ(score.length_s, 4);
}

TEST(Notation, SwingDelaysTheOffbeat) {
    const Score score = read_body("swing 0.7\nsection a\nchords: C\np: C4 D4 E4:2\nplay a").value();
    EXPECT_THAT(score.notes, ElementsAre(note_at(0, 60), note_at(0.7, 62), note_at(1, 64)));
}

TEST(Notation, ASectionLikeAnotherReplacesOnlyWhatItWrites) {
    const Score score =
        read_body("section a\nchords: C\np: 1:4\nsection b like a\nchords: D\nplay b a").value();
    EXPECT_THAT(score.notes, ElementsAre(note_at(0, 50), note_at(2, 48)));
}

TEST(Notation, ABarThatDoesNotAddUpIsNamed) {
    EXPECT_EQ(fault_in("section a\nchords: C | C\np: C4:4 | C4:2 D4\nplay a"),
              "section a: part p: bar 2: it has 3 steps instead of 4");
}

TEST(Notation, ANoteOutsideTheKeyNeedsAChordThatHoldsIt) {
    EXPECT_EQ(fault_in("section a\nchords: D\np: F#5:4\nplay a"), "none");
    EXPECT_THAT(fault_in("section a\nchords: C\np: F#5:4\nplay a"),
                HasSubstr("neither the key nor the chord"));
}

TEST(Notation, OtherFaultsNameTheirCause) {
    EXPECT_THAT(fault_in(""), HasSubstr("no 'play' line"));
    EXPECT_THAT(fault_in("play b"), HasSubstr("no section 'b'"));
    EXPECT_THAT(fault_in("tempo 0"), HasSubstr("0 is not from 20 to 400, in the line 'tempo 0'"));
    EXPECT_THAT(fault_in("part q kazoo 0 0"), HasSubstr("no instrument 'kazoo'"));
    EXPECT_THAT(fault_in("p: C4"), HasSubstr("belong in a section"));
    EXPECT_THAT(fault_in("section a\nq: C4"), HasSubstr("no part 'q'"));
    EXPECT_THAT(fault_in("section a\nchords: E\nplay a"), HasSubstr("no chord 'E'"));
    EXPECT_THAT(fault_in("section a\nchords: C\np: 3:4\nplay a"), HasSubstr("no voice 3"));
    EXPECT_THAT(fault_in("section a\nchords: C\np: C4:0\nplay a"), HasSubstr("length in 'C4:0'"));
    EXPECT_THAT(fault_in("section a\nchords: C | C | C\np: -:4 | -:4\nplay a"),
                HasSubstr("2 bars do not fit"));
}

TEST(Notation, AMistypedScoreIsReadOrRefusedWithAReason) {
    constexpr std::string_view marks = " \n|:+>-'!?#b0159Cx";
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 500; ++trial) {
        std::string text(score_text(Piece::Defeat));
        text[random.below(static_cast<int>(text.size()))] = random.pick(marks);
        const auto score = read_score(text);
        EXPECT_TRUE(score ? score->length_s > 0 : !score.error().message.empty()) << text;
        refused += score ? 0 : 1;
    }
    EXPECT_GT(refused, 250);
}

TEST(Recipe, LayersStartTogetherAndAreTransposed) {
    const Recipe cue{"test", 100, 0, {{&instruments::bell, "C4:2 E4>G4"}, {&instruments::wood, "- x"}}};
    const Score score = arrange(cue, 2).value();
    ASSERT_THAT(score.notes, ElementsAre(note_at(0, 62), note_at(0.1, 71), note_at(0.2, 66)));
    EXPECT_EQ(score.notes.back().glide_semitones, 3);
}

TEST(Recipe, AFaultNamesTheCue) {
    EXPECT_EQ(arrange({"ping", 100, 0, {{&instruments::bell, "H4"}}}).error().message,
              "cue ping: 'H4' is not a pitch");
    EXPECT_FALSE(arrange({"ping", 100, 0, {{&instruments::bell, "1"}}}));
    EXPECT_FALSE(arrange({"ping", 100, 0, {{nullptr, "C4"}}}));
    EXPECT_FALSE(arrange({"ping", 0, 0, {{&instruments::bell, "C4"}}}));
    EXPECT_FALSE(arrange({"ping", 100, 0, {{&instruments::bell, "C4"}}}, 1000));
}

}  // namespace
}  // namespace parlor::synth
