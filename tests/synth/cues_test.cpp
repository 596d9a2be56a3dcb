#include "chess/sound/cues.hpp"

#include <cmath>
#include <cstddef>
#include <set>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "synth/control_cues.hpp"
#include "synth/listening.hpp"
#include "synth/offline.hpp"
#include "wordmonger/sound/cues.hpp"

namespace parlor::synth {
namespace {

constexpr int cue_rate = 48000;

template <class Cue>
void add_recipes(std::vector<Recipe>& recipes, int count) {
    for (int index = 0; index < count; ++index) {
        recipes.push_back(recipe(static_cast<Cue>(index)));
    }
}

std::vector<Recipe> all_recipes() {
    std::vector<Recipe> recipes;
    add_recipes<ControlCue>(recipes, control_cue_count);
    add_recipes<wordmonger::Cue>(recipes, wordmonger::cue_count);
    add_recipes<chess::Cue>(recipes, chess::cue_count);
    return recipes;
}

TEST(Cues, EachIsEvenlyLoudUnclippedAndDiesAway) {
    for (const Recipe& cue : all_recipes()) {
        SCOPED_TRACE(cue.name);
        const auto sound = render_cue(cue, cue_rate);
        ASSERT_TRUE(sound) << sound.error().message;
        EXPECT_NEAR(measure(*sound, cue_rate).loudest_db, -21.5, 5.5);
        EXPECT_LT(peak(*sound), Limiter::threshold - 0.02) << "a cue alone must not need the limiter";
        EXPECT_LT(offset(*sound), 0.001);
        EXPECT_FALSE(has_denormal(*sound));
        EXPECT_LT(sound->size(), 5 * 2 * cue_rate);
        EXPECT_LT(peak(Sound(*sound).last(2 * cue_rate / 10)), 1e-4);
    }
}

TEST(Cues, NoTwoAreAlike) {
    const auto recipes = all_recipes();
    std::vector<Samples> sounds;
    std::set<std::string_view> names;
    for (const Recipe& cue : recipes) {
        EXPECT_TRUE(names.insert(cue.name).second) << cue.name;
        sounds.push_back(render_cue(cue, 12000).value());
    }
    for (std::size_t first = 0; first < sounds.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            EXPECT_LT(likeness(sounds[first], sounds[second]), 0.7)
                << recipes[first].name << " and " << recipes[second].name;
        }
    }
}

TEST(Cues, TileSelectRisesWithEachLetter) {
    constexpr double c5_hz = 523.25;
    int previous = -1;
    for (int letters = 1; letters <= 7; ++letters) {
        const int semitones = wordmonger::select_semitones(letters);
        EXPECT_GT(semitones, previous);
        const Samples sound = render_cue(recipe(wordmonger::Cue::TileSelect), cue_rate, semitones).value();
        const auto strength = [&](int raised) {
            return amplitude_at(excerpt(sound, 0, 0.2, cue_rate), c5_hz * std::exp2(raised / 12.0), cue_rate);
        };
        EXPECT_GT(strength(semitones), 10 * strength(previous));
        previous = semitones;
    }
}

}  // namespace
}  // namespace parlor::synth
