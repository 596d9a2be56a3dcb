#include "wordmonger/screens/game/ambition.hpp"

#include "wordmonger/saves/feats.hpp"

namespace parlor::wordmonger {
namespace {

/// After the word's own sounds.
constexpr std::chrono::milliseconds ambition_cue_delay{900};

std::tuple<int, int, bool> milestones_of(const State& state) {
    return {state.run.words, state.level, state.over};
}

}  // namespace

Ambition::Ambition(ui::Context& context, Records& records, const State& start)
    : context_(context),
      records_(records),
      trophies_(earned_trophies(records)),
      looked_at_(milestones_of(start)) {
    const text::Translator& text = context.text;
    if (start.mode == Mode::Challenge) {
        target_ = start.variant.rival_points;
        target_name_ = text.tr("to beat: {0}", target_);
        passed_ = text.tr("you are ahead!");
    } else if (start.mode == Mode::Daily) {
        const auto day = records.daily_log().date_of(start);
        const int par = day ? records.marks().value(feat::par_on + date_text(*day)) : 0;
        target_ = std::max(0, par - 1);
        target_name_ = text.tr("par {0}", par);
        passed_ = text.tr("par reached!");
    } else if (const auto& entries = records.scores(start.mode).table().entries(); !entries.empty()) {
        target_ = entries.front().points;
        target_name_ = text.tr("your best: {0}", target_);
        passed_ = text.tr("a new best score!");
    }
    target_ = start.run.points > target_ ? 0 : target_;
}

std::string Ambition::aim(const State& state) const {
    if (target_ > 0) {
        return target_name_;
    }
    if (state.on_journey() && !state.over) {
        for (const int points : state.variant.terms->star_points) {
            if (points > state.run.points) {
                return context_.text.tr("next star at {0}", points);
            }
        }
    }
    return {};
}

void Ambition::follow(const State& state, RunPresenter& presenter) {
    if (milestones_of(state) == std::exchange(looked_at_, milestones_of(state))) {
        return;
    }
    if (target_ > 0 && state.run.points > target_) {
        target_ = 0;
        presenter.cheer({passed_, 3});
        context_.effects.say(passed_);
        context_.effects.play(recipe(Cue::BestScore), ambition_cue_delay);
    }
    const TrophySet before = std::exchange(trophies_, earned_trophies(records_));
    std::string names;
    for (std::size_t index = 0; index < trophy_count; ++index) {
        if (trophies_[index] && !before[index]) {
            names += (names.empty() ? "" : ", ") + context_.text.tr(all_trophies()[index].name);
        }
    }
    if (!names.empty()) {
        context_.effects.play(recipe(Cue::Trophy), ambition_cue_delay);
        context_.effects.notify(context_.text.tr("trophy: {0}", names));
    }
}

}  // namespace parlor::wordmonger
