#include "wordmonger/screens/records/high_scores.hpp"

#include "text/names.hpp"
#include "wordmonger/screens/records/calendar.hpp"

namespace parlor::wordmonger {

HighScores::HighScores(ui::Context& context, Mode mode, WordLanguage language)
    : context_(context),
      mode_(mode),
      language_(language),
      loaded_(load_scores(context.store, mode, language)) {}

void HighScores::add(const State& finished) {
    std::string player = text::clean_name(context_.settings.nickname(), context_.host.formats());
    last_run_placed_ = loaded_.table.add(
        ScoreEntry::of(finished, std::move(player), date_text(this_moment(context_.host).date())));
    if (last_run_placed_) {
        save();
    }
}

std::optional<int> HighScores::latest_rank() const {
    const auto latest = table().latest();
    return last_run_placed_ && latest ? std::optional(static_cast<int>(*latest) + 1) : std::nullopt;
}

std::string HighScores::latest_name() const {
    const auto latest = table().latest();
    return latest ? table().entries()[*latest].name : std::string();
}

void HighScores::rename_latest(std::string_view typed) {
    const std::string player = text::clean_name(typed, context_.host.formats());
    loaded_.table.rename_latest(player);
    save();
    context_.settings.set_nickname(player);
}

void HighScores::save() {
    context_.store.commit(score_changes(table(), mode_, language_));
}

}  // namespace parlor::wordmonger
