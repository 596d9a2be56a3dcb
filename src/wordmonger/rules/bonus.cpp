#include "wordmonger/rules/bonus.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <string_view>
#include <utility>

#include "wordmonger/rules/possible_words.hpp"

namespace parlor::wordmonger {
namespace {

/// The spellable bonus words a little above the player's word power or, failing that, the nearest ones.
std::vector<std::string_view> bonus_candidates(const State& state, const Lexicon& lexicon) {
    const int power_tenths = std::max(state.powers.word_thousandths / 100, WordInfo{}.quality_tenths);
    const int aim = power_tenths + state.tuning().bonus_reach_tenths;
    const LetterCounts letters = state.board.letters();

    std::vector<std::string_view> nearest;
    int least_miss = std::numeric_limits<int>::max();
    for (const std::string_view word : lexicon.bonus_words()) {
        const auto info = can_spell(letters, word) ? lexicon.find(word) : std::nullopt;
        if (!info) {
            continue;
        }
        const int miss = std::max(std::abs(info->quality_tenths - aim), state.tuning().bonus_spread_tenths);
        if (miss < least_miss) {
            least_miss = miss;
            nearest.clear();
        }
        if (miss == least_miss) {
            nearest.push_back(word);
        }
    }
    return nearest;
}

void pick_bonus(Outcome& now, const Lexicon& lexicon) {
    State& state = now.state;
    state.bonus = {};
    if (const auto candidates = bonus_candidates(state, lexicon); !candidates.empty()) {
        state.bonus.word = state.rolls.pick(candidates);
        now.events.emplace_back(BonusStarted{state.bonus.word});
    }
}

}  // namespace

void tick_bonus(Outcome& now, const Lexicon& lexicon) {
    if (now.state.rush_ticks_left) {
        return;
    }
    Bonus& bonus = now.state.bonus;
    ++bonus.ticks;
    if (bonus.word.empty()) {
        if (bonus.ticks >= now.state.tuning().bonus_wait_ticks) {
            pick_bonus(now, lexicon);
        }
    } else if (!can_spell(now.state.board.letters(), bonus.word)) {
        end_bonus(now, BonusEnd::LettersGone);
    } else if (bonus.ticks >= now.state.tuning().bonus_life_ticks && now.state.under_pressure()) {
        end_bonus(now, BonusEnd::Expired);
    }
}

void end_bonus(Outcome& now, BonusEnd reason) {
    if (!now.state.bonus.word.empty()) {
        now.events.emplace_back(BonusEnded{std::exchange(now.state.bonus, {}).word, reason});
    }
}

}  // namespace parlor::wordmonger
