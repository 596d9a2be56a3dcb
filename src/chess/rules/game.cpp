#include "chess/rules/game.hpp"

namespace parlor::chess {

std::optional<Color> Game::winner() const {
    if (status() != Status::Checkmate) {
        return std::nullopt;
    }
    return opposite(position().side_to_move());
}

bool Game::play(Move move) {
    if (!position().legal_moves().contains(move)) {
        return false;
    }
    append(move);
    return true;
}

bool Game::play_or_pass(Move move) {
    if (move != null_move || !position().may_pass()) {
        return play(move);
    }
    append(move);
    return true;
}

void Game::append(Move move) {
    moves_.push_back(move);
    history_.push_back(position().key());
    positions_.push_back(position().play_or_pass(move));
}

Game Game::up_to(std::size_t plies) const {
    Game game = *this;
    while (game.moves_.size() > plies) {
        game.undo();
    }
    return game;
}

bool Game::undo() {
    if (moves_.empty()) {
        return false;
    }
    moves_.pop_back();
    history_.pop_back();
    positions_.pop_back();
    return true;
}

}  // namespace parlor::chess
