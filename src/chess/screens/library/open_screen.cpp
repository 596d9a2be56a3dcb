#include "chess/screens/library/open_screen.hpp"

#include <algorithm>

#include "chess/screens/library/library_views.hpp"
#include "chess/screens/library/pgn_files.hpp"
#include "chess/screens/library/viewer_screen.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {

void OpenPgnScreen::read(File file) {
    scan_.cancel();
    index_.reset();
    problem_.clear();
    name_ = file.name;
    if (file.handle.empty()) {
        if (file.text.find_first_not_of(" \t\r\n") == std::string::npos) {
            report_problem(tr("The clipboard holds no text. Copy a game or a position first."));
            return;
        }
        file = pasted_text(pasted_as_pgn(std::move(file.text)));
    }
    auto stream = context().host.files().open(file);
    if (!*stream) {
        // Only a file that is there has a size.
        report_problem(file.bytes > 0 ? tr("You do not have permission to read this file.")
                                      : tr("There is no such file."));
        return;
    }
    bytes_ = file.bytes;
    index_.emplace(std::move(stream));
    scan_.start(
        PgnScanRequest{std::move(file)}, [this](const PgnScanReport& report) { finish(report); },
        [this](const std::string& cause) { report_problem(tr("The file could not be read: {0}", cause)); },
        [this](const PgnScanReport& report) { index_->add(report); });
}

void OpenPgnScreen::finish(const PgnScanReport& report) {
    index_->add(report);
    if (!is_top()) {
        return;
    }
    if (index_->games() == 1 && index_->faulty() == 0) {
        view(0);
    } else {
        context().effects.say(summary());
    }
}

void OpenPgnScreen::report_problem(std::string problem) {
    context().effects.say(problem);
    problem_ = std::move(problem);
}

void OpenPgnScreen::view(int place) {
    if (auto game = index_->game(place)) {
        open<ViewerScreen>(chess_, std::move(*game));
    } else if (!index_->heading(place).error) {
        report_problem(tr("The file has changed since it was opened."));
    }
}

std::string OpenPgnScreen::summary() const {
    if (!problem_.empty()) {
        return problem_;
    }
    if (!index_) {
        return tr(
            "Choose a PGN file, drop one on this window, or paste a game (PGN) or a position (FEN). You can "
            "step through it, and play on from any move.");
    }
    if (scan_.running()) {
        return trn("{0} game so far", "{0} games so far", index_->games());
    }
    return dotted(
        trn("{0} game", "{0} games", index_->games()),
        index_->faulty() == 0 ? "" : trn("{0} cannot be read", "{0} cannot be read", index_->faulty()));
}

ui::AnyView OpenPgnScreen::row(ui::Controls& controls, int place) {
    const PgnHeading& heading = index_->heading(place);
    const std::string players = players_text(context().text, heading.white, heading.black);
    const ui::Control control{
        .key = "game" + std::to_string(place + 1),
        .label = players,
        .detail = heading.error ? describe(context().text, *heading.error) : heading.occasion,
        .spoken = tr("game {0}, {1}", place + 1, players)};
    return PgnGameRow{controls.button(control, [this, place] { view(place); }),
                      context().text.number(place + 1), heading.result, heading.error.has_value()};
}

ui::AnyView OpenPgnScreen::render(ui::Controls& controls) {
    const int games = index_ ? index_->games() : 0;
    const auto on_file = [this](const File& file) { read(file); };
    ui::PlainPage page;
    page.blocks.emplace_back(ui::ButtonsBlock{
        {controls.button(
             {.key = "browse", .label = tr("choose a file"), .primary = games == 0, .focused = games == 0},
             [this, on_file] { pick_file(pgn_files(context().text, tr("choose a file")), on_file); }),
         controls.button({.key = "paste", .label = tr("paste")}, [this, on_file] { paste(on_file); })}});
    if (!name_.empty()) {
        page.blocks.emplace_back(ui::HeadingBlock{name_});
    }
    if (scan_.running()) {
        page.blocks.emplace_back(
            ui::ProgressBlock{summary(), static_cast<double>(index_->bytes_scanned()) /
                                             static_cast<double>(std::max<std::uint64_t>(1, bytes_))});
    } else {
        page.blocks.emplace_back(ui::TextBlock{summary()});
    }
    if (games > 0) {
        page.list =
            controls.list("games", tr("games"), games, [&](int place) { return row(controls, place); });
    }
    return page;
}

void open_games(ChessModule& chess, std::optional<File> file) {
    auto screen = std::make_unique<OpenPgnScreen>(chess);
    if (file) {
        screen->read(std::move(*file));
    }
    chess.context().stack.push(std::move(screen));
}

}  // namespace parlor::chess
