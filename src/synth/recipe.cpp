#include "synth/recipe.hpp"

#include <algorithm>

#include "synth/block.hpp"
#include "synth/phrase.hpp"

namespace parlor::synth {

Result<Score> arrange(const Recipe& recipe, int semitones) {
    constexpr int farthest_semitones = 48;
    if (semitones < -farthest_semitones || semitones > farthest_semitones) {
        return fail("cue {}: it cannot move by more than {} semitones", recipe.name, farthest_semitones);
    }
    if (!(recipe.step_ms > 0)) {
        return fail("cue {}: a step must take some time", recipe.name);
    }
    Score score;
    for (const Layer& layer : recipe.layers) {
        const auto strokes = read_phrase(layer.phrase);
        if (!strokes || layer.instrument == nullptr) {
            return fail("cue {}: {}", recipe.name,
                        strokes ? "a layer has no instrument" : strokes.error().message);
        }
        double time_s = 0;
        for (const Stroke& stroke : *strokes) {
            const float length_s = static_cast<float>(stroke.steps) * recipe.step_ms / 1000;
            for (const Tone& tone : stroke.tones) {
                if (tone.kind == Tone::Kind::ChordVoice) {
                    return fail("cue {}: there is no chord to take a voice from", recipe.name);
                }
                score.notes.push_back({.instrument = layer.instrument,
                                       .start_s = time_s,
                                       .length_s = length_s,
                                       .pitch = static_cast<float>(tone.pitch + semitones),
                                       .glide_semitones = static_cast<float>(tone.glide_semitones),
                                       .force = stroke.force,
                                       .gain = gain_from_db(recipe.level_db + layer.level_db),
                                       .pan = layer.pan});
            }
            time_s += length_s;
        }
        score.length_s = std::max(score.length_s, time_s);
    }
    std::ranges::stable_sort(score.notes, {}, &Note::start_s);
    return score;
}

}  // namespace parlor::synth
