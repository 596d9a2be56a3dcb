#include "chess/screens/files/open_screen.hpp"

#include <algorithm>

#include "chess/screens/files/files_views.hpp"
#include "chess/screens/files/pgn_files.hpp"
#include "chess/screens/files/pgn_unpack.hpp"
#include "chess/screens/files/reading_dialog.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

bool needs_language(const PgnHeading& heading) {
    return heading.error && heading.error->kind == PgnError::Kind::Language;
}

}  // namespace

void OpenPgnScreen::read(File file) {
    job_.cancel();
    index_.reset();
    problem_.clear();
    damage_.clear();
    name_ = text::shown_as_written(file.name);
    file_ = std::move(file);
    if (file_.handle.empty() && file_.text.find_first_not_of(" \t\r\n") == std::string::npos) {
        report_problem(tr("The clipboard holds no text. Copy a game or a position first."));
        return;
    }
    const auto stream = context().host.files().open(file_);
    if (!*stream) {
        // Only a file that is there has a size.
        report_problem(file_.bytes > 0 ? tr("You do not have permission to read this file.")
                                       : tr("There is no such file."));
        return;
    }
    const Packing packing = file_.handle.empty() ? Packing::None : packing_of(*stream);
    if (packing == Packing::None) {
        scan("");
    } else if (packing == Packing::Other) {
        report_problem(tr("This file is packed with xz, 7-Zip or RAR. Unpack it first."));
    } else {
        unpack();
    }
}

void OpenPgnScreen::unpack() {
    bytes_unpacked_ = 0;
    job_.start(
        PgnUnpackRequest{file_},
        [this](Unpacked unpacked) {
            if (!unpacked.fault.empty() && unpacked.file.bytes == 0) {
                report_failure(unpacked.fault);
                return;
            }
            if (!unpacked.fault.empty()) {
                damage_ = tr("The file is damaged, so its last game may be cut short and others missing: {0}",
                             unpacked.fault);
            }
            file_ = std::move(unpacked.file);
            scan("");
        },
        [this](const std::string& cause) { report_failure(cause); },
        [this](UnpackProgress progress) { bytes_unpacked_ = progress.bytes; });
}

void OpenPgnScreen::scan(const std::string& encoding) {
    const FileReader& files = context().host.files();
    index_.emplace(files.open(file_), PgnOptions{.encodings = &files.encodings(), .encoding = encoding});
    job_.start(
        PgnScanRequest{file_, encoding},
        [this, is_first = encoding.empty()](const PgnScanReport& report) { finish(report, is_first); },
        [this](const std::string& cause) { report_failure(cause); },
        [this](const PgnScanReport& report) { index_->add(report); });
}

void OpenPgnScreen::finish(const PgnScanReport& report, bool may_go_in) {
    index_->add(report);
    if (!is_top()) {
        return;
    }
    const bool has_one = may_go_in && index_->games() == 1 && damage_.empty();
    if (has_one && (index_->faulty() == 0 || needs_language(index_->heading(0)))) {
        view(0);
    } else {
        context().effects.say(summary());
        context().effects.say(damage_);
    }
}

void OpenPgnScreen::report_failure(const std::string& cause) {
    report_problem(tr("The file could not be read: {0}", cause));
}

void OpenPgnScreen::report_problem(std::string problem) {
    context().effects.say(problem);
    problem_ = std::move(problem);
}

void OpenPgnScreen::view(int place, const PieceLetters* letters) {
    if (auto game = index_->game(place, letters)) {
        open_analysis(chess_, {std::move(*game)});
    } else if (game.error().kind == PgnError::Kind::Language) {
        open<ReadingDialog>(
            context(), which_language(context().text, game.error().subject),
            [this, place](const std::string& code) { view(place, find_piece_letters(code)); });
    } else if (!index_->heading(place).error) {
        report_problem(tr("The file has changed since it was opened."));
    }
}

std::string OpenPgnScreen::summary() const {
    if (!problem_.empty()) {
        return problem_;
    }
    if (!index_ && job_.running()) {
        return tr("Unpacking…");
    }
    if (!index_) {
        return tr(
            "Choose a PGN file, drop one on this window, or paste a game (PGN) or a position (FEN). You can "
            "analyse it, play on from any move, or add it to your library.");
    }
    if (job_.running()) {
        return trn("{0} game so far", "{0} games so far", index_->games());
    }
    return dotted(
        trn("{0} game", "{0} games", index_->games()),
        index_->faulty() == 0 ? "" : trn("{0} cannot be read", "{0} cannot be read", index_->faulty()));
}

ui::AnyView OpenPgnScreen::encoding_button(ui::Controls& controls) {
    const auto ask = [this] {
        open<ReadingDialog>(context(), which_encoding(context().text, index_->encoding()),
                            [this](const std::string& encoding) { scan(encoding); });
    };
    return ui::ButtonsBlock{
        {controls.button({.key = "encoding", .label = tr("alphabet: {0}", index_->encoding())}, ask)}};
}

ui::AnyView OpenPgnScreen::row(ui::Controls& controls, int place) {
    const PgnHeading& heading = index_->heading(place);
    const std::string players =
        heading.is_position ? tr("position") : players_text(context().text, heading.white, heading.black);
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
    if (job_.running()) {
        const auto done = static_cast<double>(index_ ? index_->bytes_scanned() : bytes_unpacked_);
        page.blocks.emplace_back(ui::ProgressBlock{
            summary(), done / static_cast<double>(std::max<std::uint64_t>(1, file_.bytes))});
    } else {
        page.blocks.emplace_back(ui::TextBlock{summary()});
    }
    if (!damage_.empty()) {
        page.blocks.emplace_back(ui::TextBlock{damage_, ui::Tone::Warning});
    }
    if (index_ && !index_->encoding().empty()) {
        page.blocks.push_back(encoding_button(controls));
    }
    if (games > 0) {
        page.list =
            controls.list("games", tr("games"), games, [&](int place) { return row(controls, place); });
        const auto import = [this] {
            const PgnOptions& options = index_->options();
            open_import(chess_, {file_, options.encoding, options.detected_encoding, index_->games()});
        };
        page.footer.push_back(controls.button({.key = "import",
                                               .label = tr("add to the library"),
                                               .enabled = !job_.running() && games > index_->faulty(),
                                               .primary = true},
                                              import));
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
