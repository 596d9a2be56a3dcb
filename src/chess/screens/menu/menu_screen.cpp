#include "chess/screens/menu/menu_screen.hpp"

#include <algorithm>

#include "chess/saves/autosave.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/practice.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/guide/guide_screen.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/menu/menu_views.hpp"
#include "chess/screens/records/records_screen.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/saves/saves_screen.hpp"
#include "chess/screens/setup/options_screen.hpp"
#include "chess/screens/setup/setup_screen.hpp"

namespace parlor::chess {
namespace {

/// How often the puzzles are counted again while some are not yet due.
constexpr std::chrono::seconds puzzle_count_interval = std::chrono::minutes(1);

}  // namespace

MenuScreen::MenuScreen(ChessModule& chess)
    : Screen(chess.context()), chess_(chess), recount_(chess.context().timers), records_(chess.context()) {
    storage::Store& store = context().store;
    std::string notice;
    for (const Mode mode : {Mode::SinglePlayer, Mode::TwoPlayer}) {
        if (store.holds_newer(autosave_key(mode))) {
            notice = tr("A saved game is from a newer version of Parlor. It is kept as it is.");
        } else if (!load_autosave(store, mode)) {
            store.set_aside(autosave_key(mode));
            notice =
                tr("A saved game is damaged, and could not be read. It has been set aside, not deleted.");
        }
    }
    if (!notice.empty()) {
        context().effects.notify(notice);
    }
}

ui::AnyView MenuScreen::render(ui::Controls& controls) {
    const auto link = [&](const char* key, std::string label, ui::Handler on_press) {
        return controls.button({.key = key, .label = std::move(label)}, std::move(on_press));
    };
    const auto mode_link = [&](const char* key, std::string label, Mode mode) {
        return controls.button({.key = key,
                                .label = std::move(label),
                                .detail = summary(mode),
                                .focused = mode == Mode::SinglePlayer},
                               [this, mode] { choose(mode); });
    };
    return ChessMenu{
        {ui::MenuBlock{
             {mode_link("singlePlayer", tr("single player"), Mode::SinglePlayer),
              mode_link("twoPlayer", tr("two player"), Mode::TwoPlayer),
              link("learn", tr("learn"), [this] { open_learn(chess_); }),
              link("records", tr("records"), [this] { open<RecordsScreen>(context(), records_.sheets()); }),
              link("options", tr("options"), [this] { open<OptionsScreen>(context()); })}},
         ui::ButtonsBlock{{link("analysis", tr("analysis"), [this] { open_analysis(chess_, {}); }),
                           link("library", tr("library"), [this] { open_library(chess_); }),
                           practice_button(controls)}},
         ui::ButtonsBlock{{link("howToPlay", tr("how to play"), [this] { open<GuideScreen>(context()); }),
                           link("saves", tr("saves"), [this] { open<SavesScreen>(chess_); }),
                           link("openPgn", tr("open pgn"), [this] { open_games(chess_); })}}}};
}

void MenuScreen::activated() {
    in_progress_.clear();
    for (const Mode mode : {Mode::SinglePlayer, Mode::TwoPlayer}) {
        if (auto match = load_autosave(context().store, mode).value_or(std::nullopt)) {
            in_progress_.emplace(mode, std::move(*match));
        }
    }
    count_due_puzzles();
    records_.warm_soon();
}

void MenuScreen::deactivated() {
    recount_.stop();
    records_.stop_warming();
}

ui::Control MenuScreen::practice_button(ui::Controls& controls) {
    ui::Control button{.key = "practice", .label = tr("practice")};
    if (due_puzzles_ > 0) {
        button.label = tr("practice · {0}", due_puzzles_);
        button.detail = trn("{0} puzzle still due.", "{0} puzzles still due.", due_puzzles_);
        button.primary = true;
    }
    return controls.button(std::move(button), [this] { open_practice(chess_); });
}

std::string MenuScreen::summary(Mode mode) const {
    const auto found = in_progress_.find(mode);
    if (found == in_progress_.end()) {
        return {};
    }
    const text::Translator& text = context().text;
    const Match& match = found->second;
    return with_move_number(text,
                            mode == Mode::SinglePlayer ? opponent_name(text, match.terms().opponent)
                                                       : to_move_text(text, match.position().side_to_move()),
                            match.position());
}

void MenuScreen::count_due_puzzles() {
    due_puzzles_ = coach::count_due_puzzles(context().store, context().host.now());
    if (static_cast<std::size_t>(due_puzzles_) < context().store.count(puzzles_collection)) {
        recount_.start(puzzle_count_interval, [this] { count_due_puzzles(); });
    }
}

void MenuScreen::choose(Mode mode) {
    if (const auto found = in_progress_.find(mode); found != in_progress_.end()) {
        offer_to_resume(found->second);
    } else {
        start_new(mode);
    }
}

void MenuScreen::offer_to_resume(const Match& match) {
    const Mode mode = match.terms().mode;
    const ui::Handler resume = closing_dialog([this, match] { open_game(chess_, match); });
    const ChessBoard board = draw_thumbnail(context(), TrackedPosition(match.game()), match.terms().player);
    open_dialog([this, mode, resume, board](ui::Controls& controls) {
        return ui::PlainDialog{
            .title = tr("game in progress"),
            .blocks = {ui::HeadingBlock{summary(mode)}, board,
                       ui::TextBlock{tr("A new game replaces this one.")}},
            .buttons = {
                controls.button({.key = "resume", .label = tr("resume"), .primary = true, .focused = true},
                                resume),
                controls.button({.key = "newGame", .label = trc("a short button", "new game")},
                                closing_dialog([this, mode] { start_new(mode); })),
                cancel_button(controls)}};
    });
}

void MenuScreen::start_new(Mode mode) {
    if (mode == Mode::SinglePlayer) {
        open<SetupScreen>(chess_);
    } else {
        open_game(chess_, new_two_player_match(chess_));
    }
}

}  // namespace parlor::chess
