#include "wordmonger/screens/game/run_presenter.hpp"

#include <algorithm>

#include "wordmonger/rules/journey/progress.hpp"
#include "wordmonger/rules/level.hpp"
#include "wordmonger/rules/possible_words.hpp"
#include "wordmonger/screens/game/board_effects.hpp"
#include "wordmonger/screens/game/moments.hpp"
#include "wordmonger/screens/game/readouts.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/records/word_text.hpp"
#include "wordmonger/sound/cue_table.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::chrono::milliseconds news_time{4500};
constexpr std::chrono::milliseconds cheer_time{1500};
/// No window has room for more.
constexpr std::size_t most_recent_words = 16;

bool lost_selection(const Happenings& happenings) {
    return std::ranges::count(happenings.gestures, GestureEvent(SelectionCleared{ClearReason::TileChanged})) >
           0;
}

bool ended_level(const Happenings& happenings) {
    return std::ranges::any_of(happenings.events,
                               [](const Event& event) { return std::holds_alternative<LevelEnded>(event); });
}

/// What a player who may be at a loss can do, if there is something to say.
std::string advice_for(const Session& session, const text::Translator& text) {
    const State& state = session.state();
    if (state.over || session.lesson()) {
        return {};
    }
    if (state.on_journey() && may_end_level(state)) {
        return slides_left(state) == 0 ? text.tr("play any word that is left, and finish")
                                       : text.tr("score reached: play on for stars, or finish");
    }
    if (slides_left(state) == 0) {
        return text.tr("no slides left: play a word, undo or restart");
    }
    if (may_end_level(state) && !can_form_word(state.board, bomb_answer_scowl_size, session.lexicon())) {
        return text.tr("only obscure words are left: end the level");
    }
    return state.run.words == 0 ? text.tr("drag across a word, or swap two tiles") : "";
}

}  // namespace

RunPresenter::RunPresenter(ui::Screen& screen)
    : screen_(screen),
      text_(screen.context().text),
      board_(text_),
      commentary_(screen.context()),
      news_timer_(screen.context().timers),
      cheer_timer_(screen.context().timers),
      recent_{.empty_text = text_.tr(
                  "Drag across three or more tiles to play a word. Drag a tile onto its neighbour to swap "
                  "them, or hold it to slide it further. Rare words pay the most.")} {}

void RunPresenter::follow(const TimedRun& run, const Happenings& happenings) {
    board_.follow(run, happenings.events);
    commentary_.follow(run);
    for (const Event& event : happenings.events) {
        follow_event(event, run.state());
    }
    if (lost_selection(happenings) && !ended_level(happenings)) {
        announce({text_.tr("start again"), text_.tr("a tile that you had chosen moved")}, run.state());
    }
    // A replay that is sped up would be a din.
    if (run.speed() == 1) {
        for (const auto& [cue, delay_ms, semitones] : cues_for(happenings)) {
            screen_.context().effects.play(recipe(cue), std::chrono::milliseconds(delay_ms), semitones);
        }
    }
}

void RunPresenter::announce(const News& news, const State& state) {
    show(news);
    commentary_.say_news(news, state);
}

void RunPresenter::cheer(Cheer cheer) {
    if (cheer_timer_.running() && cheer.size < cheer_.size) {
        return;
    }
    if (ui::AnyView sparks = sparks_for(cheer)) {
        screen_.animate(std::move(sparks));
    }
    cheer.count = cheer_.count + 1;
    cheer_ = std::move(cheer);
    cheer_timer_.start(cheer_time);
}

void RunPresenter::explain_bonus_word(const State& state) {
    if (const std::string& word = state.bonus.word; !word.empty()) {
        const WordText words(text_, state.language);
        show(
            {.headline = words.spelling(word), .tint = NewsTint::Notable, .meaning = words.definition(word)});
    }
}

void RunPresenter::reset() {
    board_.forget_tiles();
    news_timer_.stop();
    cheer_timer_.stop();
    recent_.words.clear();
}

RunView RunPresenter::render(const TimedRun& run) {
    const State& state = run.state();
    return {
        .scene = scene_art(place_in(state)),
        .header = score_header(run, text_),
        .bonus = bonus_card(state, text_),
        .goal = state.on_journey() ? std::optional(goal_card(state, text_)) : std::nullopt,
        .line = word_line(run),
        .recent = recent_,
        .powers = power_meters(state, text_),
        .cheer = cheer_timer_.running() ? std::optional(cheer_) : std::nullopt,
        .board = board_.render(run),
    };
}

void RunPresenter::follow_event(const Event& event, const State& state) {
    if (ui::AnyView effect = effect_of(event, state.language)) {
        screen_.animate(std::move(effect));
    }
    if (const auto news = news_of(event, text_, state.language)) {
        announce(*news, state);
    }
    if (const auto earned = cheer_for(event, text_)) {
        cheer(*earned);
    }
    commentary_.say_moves(event, state);
    if (std::holds_alternative<Undone>(event) && state.run.words < words_played_ && !recent_.words.empty()) {
        recent_.words.erase(recent_.words.begin());
    }
    words_played_ = state.run.words;
    if (const auto* played = std::get_if<WordAccepted>(&event)) {
        remember(*played, state.language);
    }
}

void RunPresenter::show(const News& news) {
    news_ = {.headline = news.headline,
             .tint = news.tint,
             .detail = news.detail,
             .meaning = news.meaning,
             .points = news.points > 0 ? text_.tr("+{0}", news.points) : "",
             .news_count = news_.news_count + 1};
    news_timer_.start(news_time);
}

void RunPresenter::remember(const WordAccepted& played, WordLanguage language) {
    const WordText word_text(text_, language);
    std::vector<RecentWord>& words = recent_.words;
    words.insert(words.begin(), {++last_word_key_, word_text.spelling(played.word),
                                 word_text.definition(played.word), text_.number(played.score.points)});
    words.resize(std::min(words.size(), most_recent_words));
}

WordLine RunPresenter::word_line(const TimedRun& run) const {
    const Session& session = run.session();
    const CurrentWord spelling = session.current_word();
    const WordText words(text_, run.state().language);
    WordLine line{.news_count = news_.news_count};
    if (!spelling.letters.empty()) {
        line.headline = words.spelling(spelling.letters);
        if (spelling.score) {
            line.points = text_.tr("+{0}", spelling.score->points);
            line.sum = sum_of(*spelling.score);
        }
    } else if (const std::optional<Offer>& hint = run.hint()) {
        line.headline = words.spelling(hint->scored.word);
        line.tint = NewsTint::Good;
        line.detail = hint->slide ? text_.tr("slide the marked tile along the arrow")
                                  : text_.tr("it is in the green frame");
    } else if (news_timer_.running()) {
        line = news_;
    } else if (!run.watched()) {
        line.detail = advice_for(session, text_);
    }
    if (const auto lifted = session.view().lifted; lifted && lifted->blocked) {
        line.detail = text_.tr("a lock is in the way");
        line.meaning.clear();
    }
    return line;
}

std::string RunPresenter::sum_of(const WordScore& score) const {
    const std::string product = text_.tr("{0} × quality {1}", score.multiplied, score.quality_factor);
    const int extra = (score.bonus ? bonus_word_factor : 1) * (score.hattrick ? hattrick_factor : 1);
    return product + (extra > 1 ? " × " + text_.number(extra) : "") +
           (score.length_bonus > 0 ? " + " + text_.number(score.length_bonus) : "");
}

}  // namespace parlor::wordmonger
