#include "chess/screens/board/move_history.hpp"

#include <algorithm>

#include "chess/notation/san.hpp"

namespace parlor::chess {
namespace {

std::vector<ListedMove> listed_moves(const Game& game) {
    std::vector<ListedMove> moves;
    moves.reserve(game.moves().size());
    for (int ply = 0; ply < std::ssize(game.moves()); ++ply) {
        moves.push_back({to_san(game.positions()[ply], game.moves()[ply]), ply + 1});
    }
    return moves;
}

}  // namespace

NotatedMoves::NotatedMoves(const Game& game) : NotatedMoves(game.start(), listed_moves(game)) {}

NotatedMoves::NotatedMoves(const Position& start, std::vector<ListedMove> moves)
    : plies_(static_cast<int>(moves.size())) {
    bool white = start.side_to_move() == Color::White;
    for (ListedMove& move : moves) {
        if (white || pairs_.empty()) {
            const auto place = static_cast<int>(pairs_.size());
            const std::string number = std::to_string(start.fullmove_number() + place);
            pairs_.push_back({.key = place, .number = number, .lead_in = number + (white ? "." : "…")});
        }
        (white ? pairs_.back().white : pairs_.back().black) = std::move(move);
        white = !white;
    }
}

MoveSteps NotatedMoves::steps(const text::Translator& text, ui::Controls& controls, int shown_ply,
                              ui::Controls::NumberHandler on_choose, const KeyHandler& on_key) const {
    const auto pair = std::ranges::find_if(
        pairs_, [&](const MovePair& each) { return std::max(each.white.ply, each.black.ply) >= shown_ply; });
    controls.on_choose("moves", plies_ + 1, std::move(on_choose));
    controls.on_key("steps", [on_key](const input::KeyPress& press) { on_key(press.name); });
    return {{.key = "moves",
             .label = text.tr("moves"),
             .empty_text = text.tr("Drag a piece, or type a move such as e4."),
             .pairs = pairs_,
             .shown_ply = shown_ply,
             .shown_pair = static_cast<int>(pair - pairs_.begin())},
            controls.button({.key = "backStep", .label = text.tr("previous move"), .icon = "icons/back"},
                            [on_key] { on_key(input::KeyName::Left); }),
            controls.button({.key = "forwardStep", .label = text.tr("next move"), .icon = "icons/forward"},
                            [on_key] { on_key(input::KeyName::Right); })};
}

}  // namespace parlor::chess
