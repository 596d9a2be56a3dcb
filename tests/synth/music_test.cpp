#include "synth/music.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "synth/instruments.hpp"
#include "synth/listening.hpp"
#include "synth/offline.hpp"
#include "synth/score_reader.hpp"

namespace parlor::synth {
namespace {

constexpr int music_rate = 16000;

bool is_pitched(const Note& note) {
    return note.instrument->partials[0].level > 0 && note.instrument != &instruments::kick;
}

/// The places where notes a semitone or a minor ninth apart are held together for longer than in passing.
std::vector<std::string> clashes(const Score& score) {
    constexpr double passing_s = 0.45;
    std::vector<std::string> found;
    for (auto first = score.notes.begin(); first != score.notes.end(); ++first) {
        const double end_s = first->start_s + first->length_s;
        for (auto second = first + 1; second != score.notes.end() && second->start_s < end_s; ++second) {
            const float apart = std::abs(first->pitch - second->pitch);
            const double together_s = std::min<double>(end_s - second->start_s, second->length_s);
            if (is_pitched(*first) && is_pitched(*second) && (apart == 1 || apart == 13) &&
                together_s > passing_s) {
                found.push_back(
                    fmt::format("{} and {} at {:.1f} s", first->pitch, second->pitch, second->start_s));
            }
        }
    }
    return found;
}

class EveryPiece : public testing::TestWithParam<int> {
protected:
    void SetUp() override { ASSERT_TRUE(score_) << score_.error().message; }

    Piece piece_ = static_cast<Piece>(GetParam());
    Result<Score> score_ = read_score(score_text(piece_));
};

INSTANTIATE_TEST_SUITE_P(Music, EveryPiece, testing::Range(0, piece_count),
                         [](const auto& test) { return std::string(name(static_cast<Piece>(test.param))); });

TEST_P(EveryPiece, LastsLongEnoughToLoopOrIsShort) {
    if (loops(piece_)) {
        EXPECT_GE(score_->length_s, piece_ == Piece::InGame ? 90 : 30);
    } else {
        EXPECT_LE(score_->length_s, 15);
    }
}

TEST_P(EveryPiece, HoldsNoClashingNotes) {
    EXPECT_THAT(clashes(*score_), testing::IsEmpty());
}

TEST_P(EveryPiece, IsEvenlyLoudUnclippedAndUnbroken) {
    const Samples sound = render_piece(piece_, music_rate).value();
    EXPECT_NEAR(measure(sound, music_rate).mean_db, -28, 2);
    EXPECT_LT(peak(sound), 0.5) << "the cues need room on top";
    EXPECT_LT(offset(sound), 0.001);
    EXPECT_FALSE(has_denormal(sound));
    for (int second = 0; second + 1 < score_->length_s; ++second) {
        EXPECT_GT(rms(excerpt(sound, second, second + 1, music_rate)), 0.005) << "at " << second << " s";
    }
    if (!loops(piece_)) {
        return;
    }
    const auto around_join = [&](double from_s, double to_s) {
        return excerpt(sound, score_->length_s + from_s, score_->length_s + to_s, music_rate);
    };
    // The repeat's first notes come at least a block later, so here there are only the tails, which must
    // carry on as smoothly as they came.
    EXPECT_LT(roughness(around_join(-0.003, 0.002)), 1.5 * roughness(around_join(-0.1, -0.003)));
    EXPECT_NEAR(rms(around_join(1, 2)) / rms(excerpt(sound, 1, 2, music_rate)), 1, 0.4);
}

TEST(Music, AHeldMinorNinthCountsAsAClash) {
    const auto score = read_score("part p pad 0 0\nchord C C3\nsection a\nchords: C\np: E4+F5:8\nplay a");
    EXPECT_EQ(clashes(score.value()).size(), 1);
}

TEST(Music, NoTwoPiecesAreAlike) {
    std::vector<Samples> openings;
    for (int index = 0; index < piece_count; ++index) {
        Mixer mixer(music_rate);
        mixer.set_music(static_cast<Piece>(index));
        const Samples opening = render_seconds(mixer, 6, music_rate);
        for (const Samples& other : openings) {
            EXPECT_LT(likeness(opening, other), 0.5) << name(static_cast<Piece>(index));
        }
        openings.push_back(opening);
    }
}

}  // namespace
}  // namespace parlor::synth
