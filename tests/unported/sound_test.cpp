#include "platform/sound.hpp"

#include <gtest/gtest.h>

#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

using synth::Piece;

/// Notes what the application asks its mixer for.
class Listener : public AppDriver {
public:
    explicit Listener(const QString& game)
        : AppDriver({.game = game}), sound_(*window().property("sound").value<Sound*>()) {
        QObject::connect(&sound_, &Sound::played, &context_,
                         [this](const QString& cue) { heard_.append(cue); });
    }

    Piece music() const { return static_cast<Piece>(sound_.music()); }

    void expect_cue(const char* name) {
        wait_until([&] { return heard_.contains(name); }, name);
        heard_.removeAll(name);
    }

    /// The loudest sample of the mixer's next seconds.
    float peak() {
        std::vector<float> samples(std::size_t{4} * Sound::sample_rate_hz);
        sound_.mixer().render(samples);
        return std::ranges::max(samples);
    }

private:
    Sound& sound_;
    QObject context_;
    QStringList heard_;
};

TEST(Hearing, WordMongersGesturesAndHazardsHaveTheirCues) {
    Listener app("wordmonger");
    EXPECT_EQ(app.music(), Piece::Menu);
    app.click("play");
    app.expect_cue("button");
    EXPECT_EQ(app.music(), Piece::InGame);
    app.drag(app.cell("board", 7, 4, 0), app.cell("board", 7, 3, 0), Pointer::Mouse);
    app.expect_cue("slide");
    app.drag(app.cell("board", 7, 1, 0), app.cell("board", 7, 3, 0), Pointer::Mouse);
    for (const char* cue : {"tile_select", "accept", "landing", "bomb_whistle"}) {
        app.expect_cue(cue);
    }
}

TEST(Hearing, TheVolumeSlidersReachTheMixer) {
    Listener app("wordmonger");
    app.click("options");
    EXPECT_EQ(app.music(), Piece::Options);
    EXPECT_GT(app.peak(), 0.01F);
    for (const char* slider : {"musicVolume", "effectsVolume"}) {
        app.click(slider);
        for (int step = 0; step < 20; ++step) {
            app.key(Qt::Key_Left);
        }
    }
    app.peak();
    app.peak();  // The reverberation has died away by now.
    EXPECT_LT(app.peak(), 0.0001F);
}

}  // namespace
}  // namespace parlor::testing
