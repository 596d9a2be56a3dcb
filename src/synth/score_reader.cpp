#include "synth/score_reader.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "synth/block.hpp"
#include "synth/instruments.hpp"
#include "synth/phrase.hpp"
#include "synth/sheet.hpp"

namespace parlor::synth {
namespace {

constexpr int steps_per_beat = 2;
/// Notes end a little early, so that a repeated one is heard again.
constexpr double held_share = 0.95;
// Notes are louder on a bar's first beat and toward the middle of a section, and softer between beats.
constexpr float downbeat_force = 0.9F;
constexpr float beat_force = 0.82F;
constexpr float offbeat_force = 0.74F;
constexpr float swell_force = 0.12F;
/// The delay between the notes of a chord, so that it sounds played by hand.
constexpr double roll_s = 0.007;
/// Higher notes sit farther right, as at a keyboard; the bass stays where it is put.
constexpr float pan_per_semitone = 0.012F;

using Chord = std::vector<int>;

/// Turns one section's bars into notes at the end of a score.
class SectionWriter {
public:
    SectionWriter(const Sheet& sheet, Score& score)
        : sheet_(sheet), score_(score), bar_steps_(static_cast<int>(sheet.beats_per_bar * steps_per_beat)) {}

    Result<void> write(const Sheet::Section& section) {
        const auto chords = section.find("chords");
        if (chords == section.end() || chords->second.empty()) {
            return fail("it has no chords");
        }
        if (auto read = read_harmony(chords->second); !read) {
            return read;
        }
        for (const auto& [name, bars] : section) {
            if (name == "chords") {
                continue;
            }
            if (const auto written = write_part(sheet_.parts.at(name), bars); !written) {
                return fail("part {}: {}", name, written.error().message);
            }
        }
        score_.length_s = time_at(total_steps());
        return {};
    }

private:
    int total_steps() const { return static_cast<int>(harmony_.size()); }

    double time_at(int step) const {
        const int whole_beats = step / steps_per_beat;
        const double beats = whole_beats + (step % steps_per_beat == 0 ? 0.0 : sheet_.swing);
        return score_.length_s + beats * 60 / sheet_.beats_per_minute;
    }

    float force_at(int step) const {
        const float within_bar = step % steps_per_beat == 0 ? beat_force : offbeat_force;
        const float progress = static_cast<float>(step) / static_cast<float>(total_steps());
        return (step % bar_steps_ == 0 ? downbeat_force : within_bar) +
               swell_force * std::sin(std::numbers::pi_v<float> * progress);
    }

    Result<void> read_harmony(const Sheet::Bars& bars) {
        for (const std::string_view bar : bars) {
            const auto names = split(bar);
            if (names.empty() || bar_steps_ % names.size() != 0) {
                return fail("the chords '{}' cannot share a bar evenly", bar);
            }
            for (const std::string_view name : names) {
                if (!sheet_.chords.contains(name)) {
                    return fail("there is no chord '{}'", name);
                }
                harmony_.insert(harmony_.end(), bar_steps_ / names.size(), &sheet_.chords.at(name));
            }
        }
        return {};
    }

    /// A part that is shorter than the section repeats.
    Result<void> write_part(const Sheet::Part& part, const Sheet::Bars& bars) {
        const int bar_count = total_steps() / bar_steps_;
        if (bars.empty() || bar_count % bars.size() != 0) {
            return fail("its {} bars do not fit the section's {}", bars.size(), bar_count);
        }
        for (int bar = 0; bar < bar_count; ++bar) {
            if (const auto written = write_bar(part, bars[bar % bars.size()], bar * bar_steps_); !written) {
                return fail("bar {}: {}", bar + 1, written.error().message);
            }
        }
        return {};
    }

    Result<void> write_bar(const Sheet::Part& part, std::string_view text, int step) {
        const auto strokes = read_phrase(text);
        if (!strokes) {
            return refuse(strokes.error());
        }
        int steps = 0;
        for (const Stroke& stroke : *strokes) {
            steps += stroke.steps;
        }
        if (steps != bar_steps_) {
            return fail("it has {} steps instead of {}", steps, bar_steps_);
        }
        for (const Stroke& stroke : *strokes) {
            if (auto written = write_stroke(part, stroke, step); !written) {
                return written;
            }
            step += stroke.steps;
        }
        return {};
    }

    Result<void> write_stroke(const Sheet::Part& part, const Stroke& stroke, int step) {
        double start_s = time_at(step);
        const double length_s = (time_at(step + stroke.steps) - start_s) * held_share;
        for (const Tone& tone : stroke.tones) {
            const auto pitch =
                pitch_of(tone, *harmony_[step]).map([](int whole) { return static_cast<float>(whole); });
            if (!pitch) {
                return refuse(pitch.error());
            }
            const float spread =
                part.instrument == &instruments::bass ? 0 : (*pitch - pitch_of_a4) * pan_per_semitone;
            score_.notes.push_back({.instrument = part.instrument,
                                    .start_s = start_s,
                                    .length_s = static_cast<float>(length_s),
                                    .pitch = *pitch,
                                    .glide_semitones = static_cast<float>(tone.glide_semitones),
                                    .force = stroke.force * force_at(step),
                                    .gain = gain_from_db(sheet_.level_db + part.level_db),
                                    .pan = std::clamp(part.pan + spread, -1.0F, 1.0F)});
            start_s += roll_s;
        }
        return {};
    }

    Result<int> pitch_of(const Tone& tone, const Chord& chord) const {
        if (tone.kind == Tone::Kind::ChordVoice) {
            if (tone.voice >= std::ssize(chord)) {
                return fail("the chord has no voice {}", tone.voice + 1);
            }
            return chord[tone.voice] + tone.pitch;
        }
        const bool in_chord =
            std::ranges::any_of(chord, [&](int pitch) { return (pitch - tone.pitch) % 12 == 0; });
        if (tone.kind == Tone::Kind::Written && !in_chord && !sheet_.key[tone.pitch % 12]) {
            return fail("pitch {} is in neither the key nor the chord", tone.pitch);
        }
        return tone.pitch;
    }

    const Sheet& sheet_;
    Score& score_;
    int bar_steps_;
    /// The chord at each step.
    std::vector<const Chord*> harmony_;
};

}  // namespace

Result<Score> read_score(std::string_view text) {
    const auto sheet = read_sheet(text);
    if (!sheet) {
        return refuse(sheet.error());
    }
    if (sheet->form.empty()) {
        return fail("the score has no 'play' line");
    }
    Score score;
    for (const std::string_view name : sheet->form) {
        if (!sheet->sections.contains(name)) {
            return fail("there is no section '{}'", name);
        }
        if (const auto written = SectionWriter(*sheet, score).write(sheet->sections.at(name)); !written) {
            return fail("section {}: {}", name, written.error().message);
        }
    }
    std::ranges::stable_sort(score.notes, {}, &Note::start_s);
    return score;
}

}  // namespace parlor::synth
