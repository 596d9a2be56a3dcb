#include "chess/screens/analysis/analysis_menu.hpp"

#include "chess/rules/dead_position.hpp"
#include "chess/screens/analysis/game_links.hpp"
#include "chess/screens/analysis/live_engine.hpp"
#include "chess/screens/analysis/names_dialog.hpp"
#include "chess/screens/analysis/play_on_dialog.hpp"
#include "chess/screens/files/share_dialog.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/setup/engine_registry.hpp"
#include "screens/option_blocks.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::study {

bool is_playable(const Position& position) {
    return Game(position).status() == Status::Ongoing && !is_locked(position);
}

AnalysisMenu::AnalysisMenu(ChessModule& chess, OpenGame& game, Listener listener)
    : Screen(chess.context(), Kind::Dialog),
      chess_(chess),
      game_(game),
      listener_(std::move(listener)),
      outside_engines_(EngineRegistry(context().store, context().host.programs()).names()) {}

void AnalysisMenu::share() {
    const Game line = game_.tree().game_to(game_.tree().end_of_line(game_.here()));
    open<ShareDialog>(context(), game_.kept().pgn, game_.game().position(), ShareDialog::Notes::AsTheyAre,
                      link_to_look_at(context().host, line, game_.node().ply));
}

ui::AnyView AnalysisMenu::render(ui::Controls& controls) {
    std::vector<ui::Control> entries;
    const auto add = [&](const char* key, std::string label, bool enabled, ui::Handler on_press) {
        entries.push_back(controls.button({.key = key, .label = std::move(label), .enabled = enabled},
                                          closing_dialog(std::move(on_press))));
    };
    const Position position = game_.game().position();
    add("flip", tr("flip"), true, listener_.on_flip);
    add("threat", tr("threat"), position.has_legal_move(), listener_.on_threat);
    add("review", tr("review"), !game_.kept().pgn.game.moves().empty(), listener_.on_review);
    add("playOn", tr("play on"), is_playable(position),
        [this, position] { open<PlayOnDialog>(chess_, position); });
    add("editPosition", tr("set up a position"), true,
        [this, position] { open_position_editor(chess_, position); });
    add("names", tr("names"), true, [this] { open<NamesDialog>(context(), game_); });
    add("share", tr("share"), true, [this] { share(); });
    add("typeMove", tr("type a move"), position.has_legal_move(), listener_.on_type_move);
    add("addToRepertoire", tr("add to repertoire"),
        game_.tree().start() == Position::initial() && !game_.kept().pgn.game.moves().empty(),
        [this] { open_line_adding(chess_, game_.tree(), game_.here()); });
    if (!context().host.site_address().empty()) {
        add("playByLink", tr("play by link"), is_playable(position),
            [this] { open_game_by_link(chess_, game_.game()); });
    }
    ui::PlainDialog dialog{
        .title = tr("analysis"), .blocks = ui::in_rows_of_two(entries), .buttons = {done_button(controls)}};
    add_engine_options(dialog.blocks, context(), controls, outside_engines_);
    return dialog;
}

}  // namespace parlor::chess::study
