#include <gmock/gmock.h>

#include "synth/listening.hpp"
#include "synth/offline.hpp"

namespace parlor::synth {
namespace {

constexpr Instrument two_sines{.partials = {{{1, 0.3F}, {12, 0.3F}}}, .cutoff_hz = 1e6F, .room = 0};

TEST(Voice, IsInTuneAndSteadyAtAnySampleRate) {
    for (const int rate : {8000, 22050, 44100, 48000, 192000}) {
        const Samples sound = render_cue({"tone", 1000, 0, {{&two_sines, "A4:5"}}}, rate).value();
        EXPECT_NEAR(amplitude_at(excerpt(sound, 4, 5, rate), 440, rate), 0.212, 0.003) << rate;
    }
}

TEST(Voice, LeavesOutAPartialThatWouldAlias) {
    const Samples sound = render_cue({"tone", 1000, 0, {{&two_sines, "A4"}}}, 8000).value();
    EXPECT_LT(amplitude_at(excerpt(sound, 0, 1, 8000), 8000 - 12 * 440, 8000), 1e-5);
}

TEST(Voice, GlidesThroughThePitchesBetween) {
    const Samples sound = render_cue({"glide", 1000, 0, {{&two_sines, "A3>A5:4"}}}, 8000).value();
    EXPECT_GT(amplitude_at(excerpt(sound, 1.95, 2.05, 8000), 440, 8000), 0.15);
    EXPECT_LT(amplitude_at(excerpt(sound, 0.95, 1.05, 8000), 440, 8000), 0.01);
}

TEST(Voice, PannedLeftIsSilentOnTheRight) {
    const Samples sound = render_cue({"left", 1000, 0, {{&two_sines, "A4", 0, -1}}}, 8000).value();
    const Sound held = excerpt(sound, 0, 1, 8000);
    EXPECT_NEAR(amplitude_at(held, 440, 8000), 0.3, 0.003);
    EXPECT_LT(amplitude_at(held.subspan(1), 440, 8000), 1e-6);
}

}  // namespace
}  // namespace parlor::synth
