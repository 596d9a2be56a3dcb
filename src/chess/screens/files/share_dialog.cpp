#include "chess/screens/files/share_dialog.hpp"

#include <chrono>

#include <fmt/format.h>

#include "chess/notation/fen.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/screens/analysis/game_links.hpp"
#include "chess/screens/files/pgn_files.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

std::string file_name_at(std::chrono::local_seconds time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    return fmt::format("chess-{}-{:02}-{:02}-{:02}{:02}.pgn", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count());
}

}  // namespace

ShareDialog::ShareDialog(ui::Context& context, const PgnGame& game, const Position& position, Notes notes,
                         std::string link)
    : Screen(context, Kind::Dialog),
      pgn_(write_pgn(game)),
      fen_(to_fen(position)),
      notes_(notes),
      link_(std::move(link)) {}

ui::AnyView ShareDialog::render(ui::Controls& controls) {
    const auto row = [&](ui::Control control, ui::Handler on_press) {
        return ui::ButtonsBlock{{controls.button(std::move(control), std::move(on_press))}};
    };
    const bool reviewed = notes_ == Notes::WithReview;
    ui::PlainDialog dialog{
        .title = reviewed ? tr("export pgn") : tr("share"),
        .message = reviewed ? tr("With marks, comments and better lines.") : "",
        .blocks = {row({.key = "copyPgn", .label = tr("copy the game (PGN)"), .focused = true},
                       [this] { copy(pgn_, tr("The game is on the clipboard.")); }),
                   row({.key = "copyFen", .label = tr("copy the position (FEN)")},
                       [this] { copy(fen_, tr("The position is on the clipboard.")); }),
                   row({.key = "savePgn", .label = tr("save as a PGN file")}, [this] { save(); })},
        .buttons = {
            controls.button({.key = "cancel", .label = tr("done"), .primary = true}, [this] { close(); })}};
    if (!link_.empty()) {
        dialog.blocks.emplace_back(row({.key = "copyLink", .label = tr("copy a link")},
                                       [this] { copy(link_, tr("The link is on the clipboard.")); }));
    }
    if (!outcome_.empty()) {
        dialog.blocks.emplace_back(ui::TextBlock{outcome_, ui::Tone::Strong});
    }
    return dialog;
}

void ShareDialog::copy(const std::string& text, std::string outcome) {
    context().host.copy(text);
    context().effects.say(outcome);
    outcome_ = std::move(outcome);
}

void ShareDialog::save() {
    outcome_.clear();
    const Host& host = context().host;
    export_file(pgn_files(context().text, tr("save as")), file_name_at(host.local(host.now())), pgn_);
}

void open_sharing(ChessModule& chess, const Match& match) {
    ui::Context& context = chess.context();
    context.stack.open<ShareDialog>(
        context, dated_pgn(context.host, match, context.host.now()), match.position(),
        ShareDialog::Notes::AsTheyAre,
        study::link_to_look_at(context.host, match.game(), static_cast<int>(match.game().moves().size())));
}

}  // namespace parlor::chess
