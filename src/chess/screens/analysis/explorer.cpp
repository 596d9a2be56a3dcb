#include "chess/screens/analysis/explorer.hpp"

#include <algorithm>
#include <cmath>

#include "chess/coach/people.hpp"
#include "chess/engine/book.hpp"
#include "chess/notation/san.hpp"
#include "chess/notation/text.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/game/opening_names.hpp"
#include "chess/screens/library/insight_blocks.hpp"
#include "chess/study/game_code.hpp"

namespace parlor::chess::study {
namespace {

constexpr const char* rating_option = "explorer-rating";
constexpr int usual_explorer_rating = 1500;
/// A move that is neither in the book nor in the player's games is listed from this share up.
constexpr double least_listed_share = 0.03;

}  // namespace

int Explorer::rating() const {
    constexpr int highest_read = 9999;
    const int chosen =
        parse_integer<int>(context_.settings.text(rating_option)).value_or(usual_explorer_rating);
    return coach::within_learnt(std::clamp(chosen, 0, highest_read));
}

void Explorer::stop() {
    if (asking_.running() || own_.busy()) {
        game_.reset();
    }
    asking_.cancel();
    own_.cancel();
}

void Explorer::follow(const Game& game) {
    if (game == game_) {
        return;
    }
    game_ = game;
    book_ = own_book().known_moves(game.position());
    popular_.clear();
    own_.find({.position = game_code(Game(game.position())),
               .only_own = true,
               .grouping = library::Grouping::Move});
    ask_people();
}

void Explorer::ask_people() {
    asking_.cancel();
    if (game_ && game_->position().has_legal_move()) {
        asking_.start(
            PopularMovesRequest{*game_, rating()},
            [this](PopularMoves found) { popular_ = std::move(found.moves); },
            [this](const std::string& cause) {
                context_.effects.notify(context_.text.tr("The position could not be analysed: {0}", cause));
            });
    }
}

library::Tally Explorer::record_after(const std::optional<std::string>& move) const {
    library::Tally total;
    for (const library::Tally& tally : own_.tallies()) {
        if (tally.group == move.value_or(tally.group)) {
            total += tally;
        }
    }
    return total;
}

std::vector<Move> Explorer::listed_moves() const {
    if (popular_.empty()) {
        return book_;
    }
    std::vector<Move> moves;
    for (const auto& [move, share] : popular_) {
        if (share >= least_listed_share || std::ranges::count(book_, move) > 0 ||
            record_after(to_san(game_->position(), move)).games() > 0) {
            moves.push_back(move);
        }
    }
    return moves;
}

ExplorerRow Explorer::row(Move move, const std::string& family) const {
    const text::Translator& text = context_.text;
    const std::string san = to_san(game_->position(), move);
    ExplorerRow row{.control = {.key = "explore" + san, .label = san, .spoken = san}};
    if (std::ranges::count(book_, move) > 0) {
        const OpeningName reached =
            translated_opening(text, own_book().name_of(game_->position().play(move)));
        // Within the family that the heading names, the variation is enough.
        const bool same_family = reached.family == family;
        row.name =
            reached.name.substr(same_family ? std::min(reached.name.size(), reached.family.size() + 2) : 0);
        row.name =
            row.name.empty() && own_book().has(game_->position(), move) ? text.tr("book move") : row.name;
    }
    if (const library::Tally record = record_after(san); record.games() > 0) {
        row.record = library::tally_text(text, record);
    }
    if (const auto popular = std::ranges::find(popular_, move, &PopularMove::move);
        popular != popular_.end()) {
        row.share = popular->share;
        const long percent = std::lround(100 * row.share);
        row.share_text = percent == 0 ? "<" + text.tr("{0}%", 1) : text.tr("{0}%", percent);
    }
    row.control.detail = dotted(dotted(row.share_text, row.name), row.record);
    return row;
}

ui::Blocks Explorer::blocks(ui::Controls& controls, const std::function<void(Move)>& on_play) {
    if (!game_) {
        return {};
    }
    const text::Translator& text = context_.text;
    const OpeningName opening = name_opening(text, *game_);
    const library::Tally record = record_after(std::nullopt);
    ui::Blocks blocks{
        ui::TextBlock{opening.name.empty() ? text.tr("explorer") : opening.name, ui::Tone::Strong}};
    for (const Move move : listed_moves()) {
        const ExplorerRow listed = row(move, opening.family);
        controls.on_press(listed.control.key, [on_play, move] { on_play(move); });
        blocks.emplace_back(listed);
    }
    blocks.emplace_back(ui::TextBlock{
        .text =
            text.tr("The bars estimate what players rated {0} would choose.", std::to_string(rating())) +
            " " +
            (record.games() == 0 ? text.tr("You have finished no game from here.")
                                 : text.tr("Your games from here: {0}.", library::tally_text(text, record))),
        .small = true});
    blocks.emplace_back(
        controls.stepper("explorerRating", text.tr("rating"), std::to_string(rating()), rating(),
                         {900, 1100, 1300, 1500, 1700, 1900, 2100, 2250}, [this](int chosen) {
                             context_.settings.set_text(rating_option, std::to_string(chosen));
                             ask_people();
                         }));
    return blocks;
}

}  // namespace parlor::chess::study
