#include <fmt/format.h>

#include "chess/saves/recent_games.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

/// The latest finished games, to choose one to review.
class RecentGamesScreen : public ui::Screen {
public:
    explicit RecentGamesScreen(ChessModule& chess)
        : Screen(chess.context()), chess_(chess), games_(recent_games(context().store)) {
        for (const Save& save : games_) {
            boards_.push_back(
                draw_thumbnail(context(), TrackedPosition(save.match.game()), save.match.terms().player));
        }
    }

    std::string title() const override { return tr("recent games"); }

    ui::AnyView render(ui::Controls& controls) override {
        if (games_.empty()) {
            return ui::PlainPage{
                .blocks = {ui::PictureBlock{"chess/wood-white-bishop", tr("no games yet"),
                                            tr("Finish a game, and it waits here to be reviewed. To review a "
                                               "game from elsewhere, choose open pgn.")}},
                .read_out = true};
        }
        return ui::PlainPage{.list = controls.list("recentGames", title(), static_cast<int>(games_.size()),
                                                   [&](int place) { return row(controls, place); })};
    }

private:
    std::string outcome_text(const Terms& terms, std::optional<Color> winner) const {
        if (!winner) {
            return tr("draw");
        }
        if (terms.mode == Mode::TwoPlayer) {
            return wins_text(context().text, *winner);
        }
        return winner == terms.player ? tr("you won") : tr("you lost");
    }

    RecentGameRow row(ui::Controls& controls, int place) {
        const Save& save = games_[place];
        const Terms& terms = save.match.terms();
        const std::optional<Color> winner = save.match.outcome()->winner;
        Host& host = context().host;
        RecentGameRow view{
            .board = boards_[place],
            .won = terms.mode == Mode::SinglePlayer && winner == terms.player,
            .opponent = opposition_text(context().text, save.match),
            .length = trn("{0} move", "{0} moves", (save.match.game().moves().size() + 1) / 2),
            .date =
                save.time ? host.formats().date(host.local(*save.time), text::DateStyle::ShortWithTime) : ""};
        view.control =
            controls.button({.key = "recent" + std::to_string(place),
                             .label = outcome_text(terms, winner),
                             .detail = fmt::format("{}, {}, {}", view.opponent, view.length, view.date)},
                            [this, &save] { open_review(chess_, save.match, save.time); });
        return view;
    }

    ChessModule& chess_;
    std::vector<Save> games_;
    std::vector<ChessBoard> boards_;
};

}  // namespace

void open_recent_games(ChessModule& chess) {
    chess.context().stack.open<RecentGamesScreen>(chess);
}

}  // namespace parlor::chess
