#include "chess/screens/library/game_library.hpp"
#include "chess/screens/routes.hpp"
#include "screens/jobs.hpp"
#include "screens/screen_stack.hpp"
#include "text/direction.hpp"

namespace parlor::chess {
namespace library {
namespace {

/// Names a collection, imports a file into it, and then asks which of its players is the player.
class ImportDialog : public ui::Screen {
public:
    ImportDialog(ChessModule& chess, GameSource source)
        : Screen(chess.context(), Kind::Dialog), library_(chess.library()), source_(std::move(source)) {
        const std::string stem = source_.file.name.substr(0, source_.file.name.find('.'));
        typed_.text = text::clean_name(stem.empty() ? tr("imported games") : stem, context().host.formats());
    }

    ui::AnyView render(ui::Controls& controls) override {
        if (job_.running()) {
            const int read = added_ + report_.duplicates + report_.faulty;
            return ui::PlainDialog{
                .title = tr("importing"),
                .blocks = {ui::ProgressBlock{trn("{0} game so far", "{0} games so far", read),
                                             static_cast<double>(read) / source_.games}},
                .buttons = {cancel_button(controls)}};
        }
        return ending_ ? outcome(controls) : question(controls);
    }

    void back() override {
        if (job_.running()) {
            job_.cancel();
            end(tr("The games so far are kept. Import the file again for the rest."));
        } else {
            close();
        }
    }

private:
    std::string name() const { return text::clean_name(typed_.text, context().host.formats()); }

    ui::PlainDialog question(ui::Controls& controls) {
        const auto go = [this] { start(); };
        return {.title = tr("add to the library"),
                .message = tr("Name the collection. Games that you have already are skipped."),
                .blocks = {controls.name_field({.key = "name", .label = tr("collection")}, typed_,
                                               context().host.formats(), {}, go)},
                .buttons = {controls.button({.key = "confirm",
                                             .label = tr("import"),
                                             .enabled = !name().empty(),
                                             .primary = true,
                                             .focused = true},
                                            go),
                            cancel_button(controls)}};
    }

    ui::PlainDialog outcome(ui::Controls& controls) {
        const text::Translator& text = context().text;
        ui::PlainDialog dialog{.title = tr("games imported"),
                               .message = *ending_,
                               .blocks = {ui::FiguresBlock{
                                   {{trc("imported games", "new"), text.number(added_)},
                                    {trc("imported games", "already here"), text.number(report_.duplicates)},
                                    {trc("imported games", "unreadable"), text.number(report_.faulty)}}}},
                               .buttons = {done_button(controls)}};
        if (!report_.names.empty()) {
            dialog.blocks.emplace_back(ui::HeadingBlock{tr("which name is yours?")});
            dialog.blocks.emplace_back(
                ui::TextBlock{.text = tr("Its games then feed your practice and insights."), .small = true});
        }
        for (std::size_t place = 0; place < report_.names.size(); ++place) {
            const std::string& player = report_.names[place];
            dialog.blocks.emplace_back(
                controls.toggle({.key = "ownName" + std::to_string(place),
                                 .label = text::shown_as_written(player),
                                 .chosen = library_.is_own_name(player)},
                                [this, player](bool own) { library_.set_own_name(player, own); }));
        }
        return dialog;
    }

    void start() {
        if (name().empty()) {
            return;
        }
        LibraryImportRequest request{source_.file, source_.encoding, source_.detected_encoding};
        for (const GameLibrary::NamedPack& pack : library_.packs()) {
            request.packs.push_back(library_.files_of(pack));
        }
        while (!library_.held().catch_up()) {
        }
        for (const HeldGames::Entry* game : library_.held().entries()) {
            // An imported game keeps its first fingerprint as its id, however it is edited.
            request.fingerprints.insert(request.fingerprints.end(), {game->id, game->fingerprint});
        }
        job_.start(
            request,
            [this](ImportReport last) {
                take(std::move(last));
                end("");
            },
            [this](const std::string& cause) { end(tr("The file could not be read: {0}", cause)); },
            [this](ImportReport report) { take(std::move(report)); });
    }

    void take(ImportReport report) {
        if (const Pack pack = std::exchange(report.pack, {}); pack.games > 0) {
            library_.add(pack, std::string(collection_prefix) + name(), began_, parts_++);
            added_ += pack.games;
        }
        report_ = std::move(report);
    }

    void end(std::string message) {
        context().effects.say(trn("{0} game was added.", "{0} games were added.", added_));
        context().effects.say(message);
        ending_ = std::move(message);
    }

    GameLibrary& library_;
    GameSource source_;
    text::TypedName typed_;
    ui::JobSlot job_{context().jobs};
    Timestamp began_ = context().host.now();
    ImportReport report_;
    int added_ = 0;
    int parts_ = 0;
    /// Once it has ended: why, if that was early.
    std::optional<std::string> ending_;
};

}  // namespace
}  // namespace library

void open_import(ChessModule& chess, GameSource source) {
    chess.context().stack.open<library::ImportDialog>(chess, std::move(source));
}

}  // namespace parlor::chess
