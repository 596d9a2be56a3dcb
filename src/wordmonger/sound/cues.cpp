#include "wordmonger/sound/cues.hpp"

#include <algorithm>
#include <array>

#include "synth/instruments.hpp"

namespace parlor::wordmonger {
namespace {

using synth::Instrument;

// clang-format off
constexpr Instrument whistle{
    .partials = {{{1, 0.8F, 5}, {2, 0.06F, 4}}},
    .noise = {0.25F, 440, 12, 5},
    .attack_s = 0.07F, .release_s = 0.2F, .vibrato_semitones = 0.18F, .vibrato_hz = 9};

constexpr Instrument blast{
    .partials = {{{0.125F, 0.45F, 1.1F}, {0.2F, 0.25F, 0.7F}}},
    .noise = {3.5F, 440, 0.7F, 2.2F},
    .attack_s = 0.004F, .release_s = 1.5F, .scoop_semitones = 9, .room = 0.4F};

/// A throat: the strong second and third partials are its vowel.
constexpr Instrument hen{
    .partials = {{{1, 0.35F, 1}, {2, 0.7F, 0.8F}, {3, 0.6F, 0.7F}, {4, 0.25F, 0.5F}, {5, 0.3F, 0.5F},
                  {6, 0.2F, 0.4F}, {7, 0.1F, 0.3F}}},
    .noise = {0.35F, 1500, 3, 0.3F},
    .attack_s = 0.006F, .release_s = 0.06F, .cutoff_hz = 3500, .scoop_semitones = -5,
    .vibrato_semitones = 1.2F, .vibrato_hz = 38, .room = 0.12F};

constexpr Instrument bubble{
    .partials = {{{1, 1, 0.35F}, {2, 0.15F, 0.15F}}}, .attack_s = 0.004F, .release_s = 0.08F, .room = 0.15F};

constexpr Instrument crack{.noise = {2, 2400, 1.6F, 0.06F}, .attack_s = 0.0005F, .room = 0.15F};

constexpr Instrument steam{.noise = {1, 4200, 1.5F, 1}, .attack_s = 0.01F, .room = 0.2F};
// clang-format on

}  // namespace

synth::Recipe recipe(Cue cue) {
    using namespace synth::instruments;
    // Each is a name, a step in milliseconds, a level in decibels, and its layers.
    // clang-format off
    switch (cue) {
        case Cue::TileSelect:
            return {"tile_select", 60, -12, {{&marimba, "C5"}, {&wood, "C5", -14}}};
        case Cue::Deselect:
            return {"deselect", 45, -12, {{&bubble, "A4>E4 E4>C4:2?"}, {&wood, "G4", -12}}};
        case Cue::Accept:
            return {"accept", 55, -14, {{&vibes, "G4 C5 E5 G5:3", 0, -0.15F}, {&bell, "-:3 C6", -5, 0.25F}}};
        case Cue::Reject:
            return {"reject", 45, -14, {{&reed, "Eb3+E3:2 - C3+C#3:4"}}};
        case Cue::Slide:
            return {"slide", 40, -9, {{&air, "E4>E5:3"}, {&wood, "-:3 A4", -8}}};
        case Cue::Blocked:
            return {"blocked", 35, -6, {{&wood, "D3:2 D3?"}, {&reed, "A2>G2:4", -5}}};
        case Cue::Landing:
            return {"landing", 28, -8, {{&wood, "G3:2 B3?", 0, -0.15F}, {&wood, "- E4:3 D4?", -6, 0.2F}}};
        case Cue::BonusStart:
            return {"bonus_start", 70, -15, {{&bell, "G5 A5 D6 E6:3", 0, 0.2F}, {&harp, "C5+G5:4", -6, -0.2F}}};
        case Cue::BonusEnd:
            return {"bonus_end", 110, -14, {{&bell, "E6? D6? G5:2", 0, 0.2F}, {&harp, "-:2 D4+G4:2", -6, -0.2F}}};
        case Cue::Hattrick:
            return {"hattrick", 60, -12, {{&marimba, "C5+E5 G5:2 E5+G5 C6:2 G5+C6 E6:2", 0, -0.2F},
                                          {&bell, "-:7 E6+G6:2", -6, 0.3F}, {&shaker, "x:3 x:3 x:3!", -6}}};
        case Cue::LongWord:
            return {"long_word", 50, -19, {{&harp, "C4 E4 G4 C5 E5 G5 C6:3", 0, -0.2F}, {&vibes, "-:6 E5+G5:4", -4, 0.2F}}};
        case Cue::RareWord:
            return {"rare_word", 65, -13, {{&bell, "B5 F#6? D6 A6:4?", 0, 0.3F}, {&pad, "G4+D5:8", -8, -0.2F}}};
        case Cue::BonusWord:
            return {"bonus_word", 70, -10, {{&brass, "C5 C5 G5:4", -2}, {&bell, "-:2 G5 C6 E6 G6:3", -3, 0.3F},
                                            {&timpani, "-:2 C3", -8}}};
        case Cue::BestScore:
            return {"best_score", 90, -7, {{&brass, "E5 D5 E5 G5:2 C6:5", -2}, {&brass, "-:3 B4+D5:2 E5+G5:5", -9, -0.3F},
                                           {&cymbal, "-:5 x:6", -14}}};
        case Cue::Trophy:
            return {"trophy", 80, -14, {{&vibes, "F5+A5:2 G5+B5:2 G5+C6:6", 0, -0.2F}, {&bell, "-:5 E6 G6 C7:3?", -4, 0.3F}}};
        case Cue::LevelUp:
            return {"level_up", 85, -7, {{&brass, "G4 C5 E5 G5:2 E5 G5:5"}, {&brass, "-:3 B3+D4:3 C4+E4:5", -7, -0.3F},
                                          {&bell, "-:6 C6:4", -5, 0.3F}}};
        case Cue::BoardCleared:
            return {"board_cleared", 48, -14, {{&harp, "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5", 0, -0.3F},
                                               {&bell, "-:10 C6+E6:4 G6:2? C7:4?", 0, 0.3F},
                                               {&pad, "C4+G4+E5:16", -9}, {&cymbal, "-:10 x:8", -13}}};
        case Cue::RushTick:
            return {"rush_tick", 90, -8, {{&wood, "E5 B4?"}, {&iron, "E6", -20}}};
        case Cue::BombWhistle:
            return {"bomb_whistle", 100, -11, {{&whistle, "A6>A5:11"}, {&wood, "-:11 C3", 2}, {&steam, "-:11 x:4", -9}}};
        case Cue::WatchOut:
            return {"watch_out", 65, -6, {{&brass, "A5:2! Eb5:2 - A5:2! Eb5:4"}, {&iron, "A5:5 A5", -9, 0.3F}}};
        case Cue::Defuse:
            return {"defuse", 70, -12, {{&crack, "C5", -4}, {&steam, "C5>C4:6", -2, -0.2F},
                                        {&vibes, "-:3 F5:2 C5+E5:4", -3, 0.2F}}};
        case Cue::Explosion:
            return {"explosion", 60, -5, {{&blast, "A4>A2:22", 0, -0.3F}, {&blast, "- E5>E3:18", -5, 0.4F},
                                           {&crack, "C4! G3 -:4 E4:3? A3:2? D4:4? G3?", -4}}};
        case Cue::Lock:
            return {"lock", 35, -8, {{&iron, "B5? D6:2? F#4:2"}, {&wood, "-:3 F3", -2}}};
        case Cue::Rocket:
            return {"rocket", 60, -9, {{&harp, "A2>E3", -4, -0.5F}, {&air, "C4>C7:9", 0, -0.2F},
                                        {&whistle, "- C5>G6:8", -13, 0.2F}, {&crack, "-:9 C4! G4? E5?", 0, 0.5F}}};
        case Cue::Cluck:
            return {"cluck", 55, -12, {{&hen, "G4>E4 -:2 G#4>E4 -:2 G4>F4 - D5>A#4:5!"}}};
        case Cue::Egg:
            return {"egg", 45, -7, {{&bubble, "C4>C6:2"}, {&whistle, "-:2 E6>G5:4", -15}, {&crack, "-:6 D5 A4?", -1}}};
        case Cue::Break:
            return {"break", 24, -4, {{&crack, "G4! C5 E4:2 A4:2? D5:3? F4?"},
                                       {&wood, "D4:2 A5:2? F5:3? B5:3? G5?", -4, 0.25F}}};
        case Cue::GameOver:
            return {"game_over", 110, -12, {{&brass, "E4:2 D4:2 C4:2 B3:2 A3:7"}, {&piano, "F3+A3:4 E3+G#3:4 A2+E3:7", -4},
                                            {&timpani, "-:8 A2", -5}}};
    }
    // clang-format on
    return {};
}

int select_semitones(int letters) {
    // A pentatonic scale, so that any length of word agrees with the music.
    constexpr std::array scale{0, 2, 4, 7, 9, 12, 14};
    return scale[std::clamp(letters, 1, static_cast<int>(scale.size())) - 1];
}

}  // namespace parlor::wordmonger
