#include "chess/screens/game/hint_search.hpp"

#include "chess/coach/reasons/wording.hpp"
#include "chess/notation/san.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/screens/game/search_jobs.hpp"

namespace parlor::chess {

void HintSearch::ask(const Match& match) {
    if (found_) {
        has_arrow_ = true;
        on_step_();
        return;
    }
    if (job_.running()) {
        return;
    }
    has_arrow_ = classic_ = context_.settings.get(classic_hints);
    job_.start(
        ChessHintRequest{encode_match(match), classic_},
        [this](coach::Explanation hint) {
            found_ = std::move(hint);
            on_step_();
        },
        [this](const std::string& cause) {
            context_.effects.notify(context_.text.tr("No hint could be found: {0}", cause));
        });
}

void HintSearch::clear() {
    cancel();
    found_.reset();
}

std::optional<ShownHint> HintSearch::shown(const Position& position) const {
    if (!found_) {
        return std::nullopt;
    }
    ShownHint hint{found_->line.front(), has_arrow_};
    if (!classic_) {
        const coach::Voice voice(context_.text);
        hint.text = has_arrow_ ? voice.achievement(position, *found_) : voice.hint_idea(position, *found_);
    }
    if (!classic_ && hint.text.empty()) {
        hint.text = context_.text.tr("Play {0}.", to_san(position, hint.move));
    }
    return hint;
}

}  // namespace parlor::chess
