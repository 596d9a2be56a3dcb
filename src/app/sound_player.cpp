#include "app/sound_player.hpp"

#include "chess/sound/cues.hpp"
#include "screens/window_views.hpp"
#include "synth/control_cues.hpp"
#include "wordmonger/sound/cues.hpp"

namespace parlor {
namespace {

template <class Cue>
void add_cues(std::map<std::string_view, synth::Recipe>& cues, int count) {
    for (int cue = 0; cue < count; ++cue) {
        const synth::Recipe made = recipe(static_cast<Cue>(cue));
        cues.emplace(made.name, made);
    }
}

std::optional<synth::Piece> piece_numbered(int number) {
    return number < 0 ? std::nullopt : std::optional(static_cast<synth::Piece>(number));
}

}  // namespace

SoundPlayer::SoundPlayer(synth::Mixer& mixer) : mixer_(mixer) {
    add_cues<synth::ControlCue>(cues_, synth::control_cue_count);
    add_cues<wordmonger::Cue>(cues_, wordmonger::cue_count);
    add_cues<chess::Cue>(cues_, chess::cue_count);
}

Result<void> SoundPlayer::play(const ui::AnyView& effect) {
    if (const auto* cue = effect.as<ui::Cue>()) {
        const auto found = cues_.find(cue->name);
        if (found == cues_.end()) {
            return fail("there is no cue named {}", cue->name);
        }
        return mixer_.play(found->second, cue->semitones);
    }
    if (const auto* music = effect.as<ui::Music>()) {
        mixer_.set_music(piece_numbered(music->piece), piece_numbered(music->then));
    } else if (const auto* volumes = effect.as<ui::Volumes>()) {
        mixer_.set_music_volume(static_cast<float>(volumes->music) / 100);
        mixer_.set_effects_volume(static_cast<float>(volumes->effects) / 100);
    }
    return {};
}

}  // namespace parlor
