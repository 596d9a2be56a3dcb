#include "app/vibrations.hpp"

#include <algorithm>
#include <map>

#include "chess/sound/cues.hpp"
#include "screens/window_views.hpp"
#include "wordmonger/sound/cues.hpp"

namespace parlor {
namespace {

constexpr int tick_ms = 8;
constexpr int knock_ms = 20;
constexpr int buzz_ms = 45;
constexpr int blast_ms = 160;

int vibration_ms(std::string_view cue) {
    using Words = wordmonger::Cue;
    using Chess = chess::Cue;
    static const std::map<std::string_view, int> lengths{
        {recipe(Words::TileSelect).name, tick_ms},    {recipe(Words::Slide).name, tick_ms},
        {recipe(Words::Accept).name, knock_ms},       {recipe(Words::Reject).name, buzz_ms},
        {recipe(Words::Blocked).name, buzz_ms},       {recipe(Words::WatchOut).name, buzz_ms},
        {recipe(Words::Explosion).name, blast_ms},    {recipe(Chess::SelectDestination).name, tick_ms},
        {recipe(Chess::Castle).name, tick_ms},        {recipe(Chess::Capture).name, knock_ms},
        {recipe(Chess::Illegal).name, buzz_ms},       {recipe(Chess::CheckBad).name, buzz_ms},
        {recipe(Chess::CheckmateGood).name, buzz_ms}, {recipe(Chess::CheckmateBad).name, blast_ms},
    };
    const auto found = lengths.find(cue);
    return found == lengths.end() ? 0 : found->second;
}

}  // namespace

void add_vibration(std::vector<ui::AnyView>& effects) {
    int longest = 0;
    for (const ui::AnyView& effect : effects) {
        if (const auto* cue = effect.as<ui::Cue>()) {
            longest = std::max(longest, vibration_ms(cue->name));
        }
    }
    if (longest > 0) {
        effects.emplace_back(ui::Vibration{longest});
    }
}

}  // namespace parlor
