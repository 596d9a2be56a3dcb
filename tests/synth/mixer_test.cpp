#include "synth/mixer.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <thread>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "synth/control_cues.hpp"
#include "synth/instruments.hpp"
#include "synth/listening.hpp"
#include "synth/offline.hpp"

namespace parlor::synth {
namespace {

class MixerTest : public testing::Test {
protected:
    static constexpr int rate = 48000;
    /// Over the attacks of soft notes, and far under a cut in the middle of one, which gives about 0.1.
    static constexpr double smooth = 0.004;

    Samples listen(double seconds) { return render_seconds(mixer_, seconds, rate); }

    /// The sound from a little before `change` until `seconds` after it.
    Samples listen_across(const std::function<void()>& change, double seconds) {
        Samples sound = listen(0.02);
        change();
        const Samples after = listen(seconds);
        sound.insert(sound.end(), after.begin(), after.end());
        return sound;
    }

    void start(Piece piece) {
        mixer_.set_music(piece);
        listen(1);
    }

    Mixer mixer_{rate};
    Recipe drone_{"drone", 1000, -10, {{&instruments::pad, "C4:20"}}};
};

TEST_F(MixerTest, IsIdleUntilACueAndAgainOnceItHasDiedAway) {
    EXPECT_TRUE(mixer_.idle());
    EXPECT_EQ(peak(listen(0.1)), 0);
    ASSERT_TRUE(mixer_.play(recipe(ControlCue::Button)));
    EXPECT_FALSE(mixer_.idle());
    EXPECT_GT(peak(listen(0.005)), 0.05);
    EXPECT_FALSE(mixer_.idle());
    listen(2.5);
    EXPECT_TRUE(mixer_.idle());
    EXPECT_EQ(peak(listen(0.1)), 0);
}

TEST_F(MixerTest, SoundDoesNotDependOnBufferSizes) {
    Mixer other(rate);
    other.set_music(Piece::Rush);
    mixer_.set_music(Piece::Rush);
    const Samples whole = listen(1);
    Samples pieced(whole.size());
    Random random(1);
    for (std::span<float> rest(pieced); !rest.empty();) {
        const auto size = std::min<std::size_t>(rest.size(), random.below(300));
        other.render(rest.first(size));
        rest = rest.subspan(size);
    }
    EXPECT_TRUE(whole == pieced);
}

TEST_F(MixerTest, CrossFadesWithoutAStepOrAGap) {
    start(Piece::Defeat);
    const Samples sound = listen_across([&] { mixer_.set_music(Piece::InGame); }, 5);
    EXPECT_LT(roughness(sound), smooth);
    for (int tenth = 0; tenth < 10; ++tenth) {
        EXPECT_GT(rms(excerpt(sound, tenth / 10.0, (tenth + 1) / 10.0, rate)), 0.01);
    }
    EXPECT_GT(amplitude_at(excerpt(sound, 2, 3, rate), 587.33, rate), 0.01) << "the new tune's third note";
}

TEST_F(MixerTest, RapidChangesOfPieceMakeNoStepAndEndOnTheLast) {
    start(Piece::InGame);
    for (int change = 0; change < 20; ++change) {
        const Piece piece = change % 2 == 0 ? Piece::Defeat : Piece::InGame;
        EXPECT_LT(roughness(listen_across([&] { mixer_.set_music(piece); }, 0.03)), smooth);
    }
    EXPECT_LT(roughness(listen_across([&] { mixer_.set_music(std::nullopt); }, 3.5)), smooth);
    EXPECT_TRUE(mixer_.idle());
}

TEST_F(MixerTest, AskingForTheLoopThatIsPlayingChangesNothing) {
    Mixer other(rate);
    other.set_music(Piece::Menu);
    render_seconds(other, 1, rate);
    start(Piece::Menu);
    mixer_.set_music(Piece::Menu);
    EXPECT_TRUE(listen(1) == render_seconds(other, 1, rate));
}

TEST_F(MixerTest, APiecePlayedOnceIsFollowedBySilenceOrALoop) {
    mixer_.set_music(Piece::Victory);
    listen(11);
    EXPECT_TRUE(mixer_.idle());
    mixer_.set_music(Piece::Victory, Piece::Menu);
    listen(11);
    EXPECT_GT(rms(listen(1)), 0.01);
}

TEST_F(MixerTest, VolumeZeroIsSilenceFromTheFirstSample) {
    mixer_.set_music_volume(0);
    mixer_.set_effects_volume(std::numeric_limits<float>::quiet_NaN());
    mixer_.set_music(Piece::Victory);
    ASSERT_TRUE(mixer_.play(drone_));
    EXPECT_EQ(peak(listen(1)), 0);
    EXPECT_TRUE(mixer_.idle());
}

TEST_F(MixerTest, MutedMusicFadesIdlesAndComesBack) {
    start(Piece::InGame);
    EXPECT_LT(roughness(listen_across([&] { mixer_.set_music_volume(0); }, 2.5)), smooth);
    EXPECT_TRUE(mixer_.idle());
    EXPECT_EQ(peak(listen(0.1)), 0);
    mixer_.set_music_volume(1);
    EXPECT_FALSE(mixer_.idle());
    EXPECT_GT(rms(listen(1)), 0.01);
}

TEST_F(MixerTest, AFanfareMissedWhileMutedDoesNotComeLate) {
    mixer_.set_music_volume(0);
    mixer_.set_music(Piece::Victory);
    listen(0.1);
    mixer_.set_music_volume(1);
    EXPECT_EQ(peak(listen(1)), 0);
}

TEST_F(MixerTest, EachVolumeScalesOnlyItsOwnSound) {
    const Samples full = render_cue(recipe(ControlCue::Button), rate).value();
    mixer_.set_music_volume(0);
    mixer_.set_effects_volume(0.5F);
    ASSERT_TRUE(mixer_.play(recipe(ControlCue::Button)));
    EXPECT_NEAR(peak(listen(0.5)), peak(full) / 4, 1e-4);
    mixer_.set_music_volume(1);
    mixer_.set_effects_volume(0);
    start(Piece::Menu);
    EXPECT_GT(rms(listen(1)), 0.01);
}

TEST_F(MixerTest, EffectsVolumeAndStoppingMakeNoStep) {
    ASSERT_TRUE(mixer_.play(drone_));
    listen(1);
    EXPECT_LT(roughness(listen_across([&] { mixer_.set_effects_volume(0.6F); }, 0.2)), smooth);
    EXPECT_LT(roughness(listen_across([&] { mixer_.stop_cues(); }, 2.5)), smooth);
    EXPECT_TRUE(mixer_.idle());
}

TEST_F(MixerTest, APileOfCuesStaysInsideFullScale) {
    const Recipe loud{"loud", 100, 0, {{&instruments::timpani, "C3!"}}};
    for (int cue = 0; cue < 1000; ++cue) {
        ASSERT_TRUE(mixer_.play(loud));
    }
    const double highest = peak(listen(1));
    EXPECT_GT(highest, 0.7);
    EXPECT_LE(highest, Limiter::ceiling);
}

TEST_F(MixerTest, TakesCommandsWhileAnotherThreadRenders) {
    std::atomic<int> buffers = 0;
    double highest = 0;
    std::jthread device([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); ++buffers) {
            highest = std::max(highest, peak(listen(0.005)));
        }
    });
    for (int round = 0; round < 200 || buffers < 200; ++round) {
        mixer_.set_music(static_cast<Piece>(round % piece_count));
        mixer_.set_music_volume(static_cast<float>(round % 3) / 2);
        EXPECT_TRUE(mixer_.play(recipe(ControlCue::ScrollClick)));
        std::this_thread::yield();
    }
    device.request_stop();
    device.join();
    EXPECT_LE(highest, Limiter::ceiling);
    mixer_.set_music(std::nullopt);
    listen(4);
    EXPECT_TRUE(mixer_.idle());
}

}  // namespace
}  // namespace parlor::synth
