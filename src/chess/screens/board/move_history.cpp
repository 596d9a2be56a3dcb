#include "chess/screens/board/move_history.hpp"

#include <algorithm>

#include "chess/notation/san.hpp"
#include "chess/screens/board/board_words.hpp"

namespace parlor::chess {

NotatedMoves::NotatedMoves(const Game& game, std::span<const MoveGrade> grades)
    : plies_(static_cast<int>(game.moves().size())) {
    for (int ply = 0; ply < plies_; ++ply) {
        const Position& before = game.positions()[ply];
        const bool white = before.side_to_move() == Color::White;
        if (white || pairs_.empty()) {
            const std::string number = std::to_string(before.fullmove_number());
            pairs_.push_back({.key = static_cast<int>(pairs_.size()),
                              .number = number,
                              .lead_in = number + (white ? "." : "…")});
        }
        const MoveGrade grade = ply < std::ssize(grades) ? grades[ply] : MoveGrade::Sound;
        ListedMove& listed = white ? pairs_.back().white : pairs_.back().black;
        listed = {marked_move(to_san(before, game.moves()[ply]), grade), ply + 1, grade};
    }
}

MoveHistory NotatedMoves::view(const text::Translator& text) const {
    MoveHistory history = showing(text, plies_);
    history.empty_text = text.tr("Drag a piece, or type a move such as e4.");
    return history;
}

MoveHistory NotatedMoves::view(const text::Translator& text, ui::Controls& controls, int shown_ply,
                               ui::Controls::NumberHandler on_choose) const {
    MoveHistory history = showing(text, shown_ply);
    history.choosable = true;
    controls.on_choose(history.key, plies_ + 1, std::move(on_choose));
    return history;
}

MoveHistory NotatedMoves::showing(const text::Translator& text, int ply) const {
    const auto pair = std::ranges::find_if(
        pairs_, [&](const MovePair& each) { return std::max(each.white.ply, each.black.ply) >= ply; });
    return {.key = "moves",
            .label = text.tr("moves"),
            .pairs = pairs_,
            .shown_ply = ply,
            .shown_pair = static_cast<int>(pair - pairs_.begin())};
}

}  // namespace parlor::chess
