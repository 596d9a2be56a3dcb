#include "wordmonger/sound/cue_table.hpp"

#include <algorithm>

#include "wordmonger/play/players/merit.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int fall_ms = 240;
/// What follows from a word or a slide is heard after it, not over it.
constexpr int consequence_ms = 320;
constexpr int explosion_ms = 1300;

using Cues = std::vector<TimedCue>;

struct CueTable {
    Cues operator()(const SelectionGrew& grew) const {
        return {{Cue::TileSelect, 0, select_semitones(grew.length)}};
    }
    Cues operator()(const SelectionShrank&) const { return {{Cue::Deselect}}; }
    Cues operator()(const SelectionCleared& cleared) const {
        return cleared.reason == ClearReason::Used ? Cues{} : Cues{{Cue::Deselect}};
    }
    Cues operator()(const TileLifted&) const {
        return {{Cue::TileSelect, 0, select_semitones(longest_word)}};
    }
    /// A bonus word and a hattrick have their own events.
    Cues operator()(const WordAccepted& played) const {
        Cues cues{{Cue::Accept}};
        if (const Merit merit = merit_of(played); merit == Merit::Rare) {
            cues.push_back({Cue::RareWord, consequence_ms});
        } else if (merit == Merit::Themed || merit == Merit::SixLetters || merit == Merit::SevenLetters) {
            cues.push_back({Cue::LongWord, consequence_ms, merit == Merit::SevenLetters ? 5 : 0});
        }
        return cues;
    }
    Cues operator()(const EggGathered&) const { return {{Cue::Cluck, consequence_ms, 7}}; }
    Cues operator()(const GoalReached&) const { return {{Cue::BoardCleared, consequence_ms}}; }
    Cues operator()(const Undone&) const { return {{Cue::Deselect}}; }
    Cues operator()(const WordRefused&) const { return {{Cue::Reject}}; }
    Cues operator()(const Hattrick&) const { return {{Cue::Hattrick, consequence_ms}}; }
    Cues operator()(const Slid&) const { return {{Cue::Slide}}; }
    Cues operator()(const SlideRefused&) const { return {{Cue::Blocked}}; }
    Cues operator()(const TilesFell&) const { return {{Cue::Landing, fall_ms}}; }
    Cues operator()(const TilesDealt&) const { return {{Cue::Landing, fall_ms}}; }
    Cues operator()(const BonusStarted&) const { return {{Cue::BonusStart}}; }
    Cues operator()(const BonusEnded& ended) const {
        if (ended.reason == BonusEnd::Played) {
            return {{Cue::BonusWord, consequence_ms}};
        }
        return ended.reason == BonusEnd::LevelEnded ? Cues{} : Cues{{Cue::BonusEnd}};
    }
    Cues operator()(const BombLit&) const { return {{Cue::BombWhistle, consequence_ms}}; }
    Cues operator()(const BombWarning&) const { return {{Cue::WatchOut}}; }
    Cues operator()(const BombDefused&) const { return {{Cue::Defuse, consequence_ms}}; }
    Cues operator()(const BombFizzled&) const { return {{Cue::Defuse, consequence_ms}}; }
    Cues operator()(const BombExploded&) const { return {{Cue::Explosion}, {Cue::GameOver, explosion_ms}}; }
    Cues operator()(const TileLocked&) const { return {{Cue::Lock, consequence_ms}}; }
    Cues operator()(const RocketFired&) const { return {{Cue::Rocket}}; }
    Cues operator()(const BirdArrived&) const { return {{Cue::Cluck}}; }
    Cues operator()(const BirdScared&) const { return {{Cue::Cluck, 0, 5}}; }
    Cues operator()(const EggLaid&) const { return {{Cue::Egg}}; }
    Cues operator()(const TileBroke&) const { return {{Cue::Break}}; }
    Cues operator()(const RushStarted&) const { return {{Cue::RushTick}}; }
    Cues operator()(const RushSecond& second) const {
        return {{Cue::RushTick, 0, second.seconds_left <= 5 ? 5 : 0}};
    }
    Cues operator()(const LevelEnded& ended) const {
        return {{ended.reason == LevelEnd::Cleared ? Cue::BoardCleared : Cue::LevelUp, consequence_ms}};
    }
    Cues operator()(const auto& /*silent*/) const { return {}; }
};

}  // namespace

std::vector<TimedCue> cues_for(const Happenings& happenings) {
    Cues cues;
    const auto hear = [&cues](const auto& event) {
        for (const TimedCue& cue : std::visit(CueTable{}, event)) {
            if (std::ranges::count(cues, cue) == 0) {
                cues.push_back(cue);
            }
        }
    };
    std::ranges::for_each(happenings.gestures, hear);
    std::ranges::for_each(happenings.events, hear);
    return cues;
}

}  // namespace parlor::wordmonger
