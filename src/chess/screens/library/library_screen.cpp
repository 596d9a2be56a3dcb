#include <set>

#include "chess/screens/files/files_views.hpp"
#include "chess/screens/files/pgn_files.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/game/opening_names.hpp"
#include "chess/screens/library/filter_dialog.hpp"
#include "chess/screens/library/game_list.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "chess/study/game_code.hpp"
#include "screens/screen_stack.hpp"
#include "text/direction.hpp"

namespace parlor::chess {
namespace library {
namespace {

/// Lists, searches, exports and deletes the player's games.
class LibraryScreen : public ui::Screen {
public:
    LibraryScreen(ChessModule& chess, Filter filter)
        : Screen(chess.context()),
          chess_(chess),
          filter_(std::move(filter)),
          games_(context(), chess.library()) {}

    std::string title() const override { return tr("library"); }

    void activated() override { find(); }

    // What covers it may change the library, and then the undoing would no longer fit.
    void deactivated() override {
        undoing_.clear();
        chess_.library().sweep();
    }

    void back() override {
        if (selection_) {
            selection_.reset();
        } else {
            close();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        const bool filtered = filter_.conditions() > 0 || !filter_.player.empty();
        if (games_.count() == 0 && !filtered && !games_.busy() && undoing_.empty()) {
            return ui::PlainPage{
                .blocks = {ui::PictureBlock{
                    "chess/wood-white-bishop", tr("no games yet"),
                    tr("Every game that you finish is kept here. You can also import your games "
                       "from Lichess, Chess.com or any PGN file.")}},
                .footer = {import_button(controls, true)},
                .read_out = true};
        }
        const int conditions = filter_.conditions();
        ui::PlainPage page{
            .blocks = {filter_field(controls, {.key = "player", .label = tr("search by player")},
                                    filter_.player, [this] { find(); }),
                       ui::ButtonsBlock{
                           {controls.button(
                                {.key = "filter",
                                 .label = conditions == 0 ? tr("filter") : tr("filter · {0}", conditions),
                                 .primary = conditions > 0},
                                [this] { open<FilterDialog>(chess_, filter_); }),
                            import_button(controls, false),
                            controls.button({.key = "insights", .label = tr("insights")},
                                            [this] { open_insights(chess_); })}},
                       ui::TextBlock{.text = summary(), .small = true}},
            .footer = footer(controls)};
        page.list = controls.list("games", tr("games"), games_.count(),
                                  [&](int number) { return row(controls, number); });
        return page;
    }

private:
    void find() {
        selection_.reset();
        games_.find(filter_.query(context().text), filter_.folder,
                    [this] { context().effects.say(summary()); });
    }

    std::string summary() const {
        if (games_.busy()) {
            return tr("Searching…");
        }
        if (selection_) {
            return trn("{0} game selected", "{0} games selected", selection_->size());
        }
        return dotted(trn("{0} game", "{0} games", games_.count()),
                      games_.unreadable() == 0
                          ? ""
                          : trn("{0} cannot be read", "{0} cannot be read", games_.unreadable()));
    }

    ui::Control import_button(ui::Controls& controls, bool primary) {
        return controls.button(
            {.key = "import", .label = tr("import"), .primary = primary, .focused = primary},
            [this] { open_games(chess_); });
    }

    std::string player_text(const Card& card, Color side) const {
        const std::string_view name = card.player(side);
        const std::string_view rating = side == Color::White ? card.white_rating : card.black_rating;
        return (name.empty() ? side_name(context().text, side) : text::shown_as_written(name)) +
               (rating.empty() ? "" : " (" + text::printable(rating) + ")");
    }

    PgnGameRow row(ui::Controls& controls, int number) {
        const Card card = read_card(games_.card(number));
        const bool readable = !card.id.empty();
        const bool named =
            !card.white.empty() || !card.black.empty() || !card.white_rating.empty() || card.result != "*";
        const std::string label =
            named ? player_text(card, Color::White) + " – " + player_text(card, Color::Black)
                  : tr("analysis");
        std::string detail =
            dotted(std::string(card.date), translated_opening(context().text, card.opening).name);
        detail = dotted(dotted(detail, trn("{0} move", "{0} moves", (card.plies + 1) / 2)),
                        text::shown_as_written(card.event));
        const bool chosen = selection_ && selection_->contains(number);
        const std::string result = result_text(card.result);
        const ui::Control control{.key = "game" + std::to_string(number + 1),
                                  .label = label,
                                  .detail = readable ? detail : tr("This game is damaged or missing."),
                                  .spoken = dotted(dotted(chosen ? tr("selected") : "", label), result),
                                  .chosen = chosen};
        return {controls.button(control, [this, number] { choose(number); }), "", result, !readable,
                selection_.has_value()};
    }

    void choose(int number) {
        if (selection_) {
            if (!selection_->insert(number).second) {
                selection_->erase(number);
            }
            context().effects.say(summary());
        } else if (auto game = chess_.library().open(games_.place(number))) {
            const auto wanted = study::read_game_code(filter_.position);
            open_analysis(chess_, std::move(*game),
                          wanted ? std::optional(wanted->position()) : std::nullopt);
        } else {
            context().effects.notify(tr("This game is damaged or missing."));
        }
    }

    std::vector<ui::Control> footer(ui::Controls& controls) {
        const bool ready = games_.count() > 0 && !games_.busy();
        if (selection_) {
            const bool some = !selection_->empty();
            return {controls.button({.key = "export", .label = some ? tr("export") : tr("export all")},
                                    [this] { save(); }),
                    controls.button({.key = "delete", .label = some ? tr("delete") : tr("delete all")},
                                    [this] { remove(); }),
                    controls.button({.key = "select", .label = tr("done"), .primary = true},
                                    [this] { selection_.reset(); })};
        }
        return {undoing_.empty()
                    ? controls.button({.key = "export", .label = tr("export all"), .enabled = ready},
                                      [this] { save(); })
                    : controls.button(
                          {.key = "undoDelete", .label = tr("undo"), .primary = true, .focused = true},
                          [this] { undo(); }),
                controls.button({.key = "select", .label = tr("select"), .enabled = ready},
                                [this] { selection_.emplace(); })};
    }

    /// The selection, or else all that are listed.
    std::vector<GamePlace> chosen_places() const {
        if (!selection_ || selection_->empty()) {
            return games_.places();
        }
        std::vector<GamePlace> places;
        for (const int number : *selection_) {
            places.push_back(games_.place(number));
        }
        return places;
    }

    void save() {
        int unreadable = 0;
        std::string pgn = chess_.library().pgn_of(chosen_places(), unreadable);
        if (unreadable > 0) {
            context().effects.notify(tr("Some imported games are damaged or missing, and are left out."));
        }
        export_file(pgn_files(context().text, tr("save as")), "parlor-games.pgn", std::move(pgn));
    }

    void remove() {
        const std::vector<GamePlace> places = chosen_places();
        // Where both have a key, the older value stays, so one undo brings back every deletion.
        undoing_.merge(chess_.library().remove(places));
        find();
        context().effects.notify(trn("{0} game deleted. You can undo this until you leave the list.",
                                     "{0} games deleted. You can undo this until you leave the list.",
                                     places.size()));
    }

    void undo() {
        context().store.commit(std::exchange(undoing_, {}));
        find();
    }

    ChessModule& chess_;
    Filter filter_;
    GameList games_;
    /// Numbers in the list, while games are being selected.
    std::optional<std::set<int>> selection_;
    storage::Changes undoing_;
};

}  // namespace
}  // namespace library

void open_library(ChessModule& chess, const std::optional<Position>& reaching) {
    chess.context().stack.open<library::LibraryScreen>(
        chess, library::Filter{.position = reaching ? study::game_code(Game(*reaching)) : ""});
}

}  // namespace parlor::chess
