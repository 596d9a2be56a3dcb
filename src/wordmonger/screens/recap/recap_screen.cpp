#include "wordmonger/screens/recap/recap_screen.hpp"

#include "screens/screen_stack.hpp"
#include "wordmonger/screens/records/word_text.hpp"
#include "wordmonger/screens/replays/replay_files.hpp"
#include "wordmonger/screens/replays/replay_problem.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {

void open_recap(WordMongerModule& game, Replay replay, int level) {
    game.context().stack.open<RecapScreen>(game, std::move(replay),
                                           level > 0 ? std::optional(level) : std::nullopt);
}

RecapScreen::RecapScreen(WordMongerModule& game, Replay replay, std::optional<int> level)
    : Screen(game.context()), game_(game), replay_(std::move(replay)), level_(level) {
    if (const auto problem = find_problem(replay_)) {
        problem_ = problem_text(context().text, *problem);
        context().effects.say(problem_);
        return;
    }
    look_through();
}

void RecapScreen::look_through() {
    problem_.clear();
    job_.start(
        RecapRequest{replay_, level_}, [this](RecapLists lists) { lists_ = std::move(lists); },
        [this](const std::string& cause) {
            job_failed_ = true;
            problem_ = tr("This replay could not be played through: {0}", cause);
            context().effects.say(problem_);
        });
}

ui::AnyView RecapScreen::render(ui::Controls& controls) {
    if (!problem_.empty()) {
        ui::PlainPage page{.blocks = {ui::TextBlock{problem_, ui::Tone::Warning}}};
        if (job_failed_) {
            page.footer = {
                controls.button({.key = "retry", .label = tr("try again"), .primary = true, .focused = true},
                                [this] { look_through(); })};
        }
        return page;
    }
    const int count = static_cast<int>(entries().size());
    WordMongerRecapView view{
        .actions = actions(controls),
        .tabs = {tab(controls, /*missed=*/true), tab(controls, /*missed=*/false)},
        .chosen_row = chosen_row_,
        .choice_key = "recapWord",
        .words = controls.list("recapList", shows_missed_ ? tr("missed") : tr("played"), count,
                               [&](int index) { return row(controls, index); }),
    };
    controls.on_choose(view.choice_key, count, [this](int index) { chosen_row_ = index; });
    if (count > 0) {
        view.board = board(entries().at(static_cast<std::size_t>(chosen_row_)));
    } else {
        view.message = empty_message();
    }
    return view;
}

std::vector<ui::Control> RecapScreen::actions(ui::Controls& controls) {
    if (level_) {
        return {};
    }
    return {controls.button({.key = "watch", .label = tr("watch"), .icon = "icons/play"},
                            [this] { open_playback(game_, replay_); }),
            controls.button({.key = "saveReplay", .label = tr("save the replay"), .icon = "icons/save"},
                            [this] { export_replay(*this, replay_); })};
}

ui::Control RecapScreen::tab(ui::Controls& controls, bool missed) {
    return controls.button({.key = missed ? "missed" : "played",
                            .label = missed ? tr("missed") : tr("played"),
                            .chosen = missed == shows_missed_,
                            .focused = missed},
                           [this, missed] {
                               shows_missed_ = missed;
                               chosen_row_ = 0;
                           });
}

std::string RecapScreen::empty_message() const {
    if (job_.running()) {
        return tr("Looking through every board…");
    }
    return shows_missed_ ? tr("You missed nothing.")
                         : tr("No word was played. See “missed” for what was there.");
}

RecapRow RecapScreen::row(ui::Controls& controls, int index) {
    const RecapEntry& entry = entries().at(static_cast<std::size_t>(index));
    const std::string word = WordText(context().text, replay_.language).spelling(entry.word);
    return {controls.button({.key = "word" + std::to_string(index),
                             .label = word,
                             .spoken = tr("{0}, score {1}", word, entry.points),
                             .chosen = index == chosen_row_},
                            [this, index] { chosen_row_ = index; }),
            level_ ? "" : tr("level {0}", entry.level), context().text.number(entry.points)};
}

RecapBoard RecapScreen::board(const RecapEntry& entry) const {
    const auto& slide = entry.slide;
    const WordText words(context().text, replay_.language);
    const std::string word = words.spelling(entry.word);
    return {
        .word = word,
        .definition = words.definition_with_part(entry.word),
        .cells_across = board_size,
        .cells = cells_of(entry, replay_.language),
        .slide = slide,
        .spoken = tr("“{0}” starts in column {1}, row {2}", word, entry.column + 1, entry.row + 1),
        .spoken_slide =
            slide ? tr("after a slide from column {0}, row {1} to column {2}, row {3}",
                       slide->from_column + 1, slide->from_row + 1, slide->to_column + 1, slide->to_row + 1)
                  : "",
    };
}

}  // namespace parlor::wordmonger
