#include <algorithm>

#include <gtest/gtest.h>

#include "qt/host/application.hpp"
#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

/// The loudest sample of the mixer's next seconds.
float peak(const WindowDriver& app) {
    std::vector<float> samples(std::size_t{4} * qt::Application::sample_rate_hz);
    app.application().mixer().render(samples);
    return std::ranges::max(samples);
}

TEST(Hearing, TheVolumeSlidersReachTheMixer) {
    WindowDriver app({.launch = {.game = "wordmonger"}});
    app.click("options");
    EXPECT_GT(peak(app), 0.01F);
    for (const char* slider : {"musicVolume", "effectsVolume"}) {
        app.click(slider);
        for (int step = 0; step < 20; ++step) {
            app.key(Qt::Key_Left);
        }
    }
    peak(app);
    peak(app);  // The reverberation has died away by now.
    EXPECT_LT(peak(app), 0.0001F);
}

TEST(Hearing, APressIsHeardWithTheMusicOff) {
    WindowDriver app({}, {{{"settings", "music-volume"}, "0"}});
    peak(app);
    EXPECT_LT(peak(app), 0.0001F);
    app.click("about");
    EXPECT_GT(peak(app), 0.001F);
}

}  // namespace
}  // namespace parlor::testing
