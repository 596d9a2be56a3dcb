#include "chess/screens/analysis/line_player.hpp"

#include <algorithm>

#include "chess/coach/reasons/phrases.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/board/move_feedback.hpp"

namespace parlor::chess::study {
namespace {

constexpr std::chrono::milliseconds time_for_a_move{1100};

}  // namespace

LinePlayer::LinePlayer(ui::Context& context, const Game& game, int plies, std::span<const Move> line,
                       std::function<void(const Position&)> on_show)
    : context_(context),
      on_show_(std::move(on_show)),
      game_(game.up_to(plies)),
      start_(plies),
      plies_(plies) {
    for (const Move move : line) {
        game_.play(move);
    }
    play_on();
}

bool LinePlayer::step(bool forward) {
    pause();
    if (!forward && plies_ == start_ + 1) {
        return false;
    }
    show(std::min(plies_ + (forward ? 1 : -1), static_cast<int>(game_.moves().size())));
    return true;
}

std::string LinePlayer::moves_so_far() const {
    return coach::numbered_moves(game_.positions()[start_], moves(), coach::Medium::Screen);
}

void LinePlayer::show(int plies) {
    plies_ = plies;
    shown_ = TrackedPosition::at(game_, plies);
    on_show_(shown_.position);
    context_.effects.say(move_words(context_.text, game_.positions()[plies - 1], game_.moves()[plies - 1]));
}

void LinePlayer::play_on() {
    sound_move(context_.effects, game_.positions()[plies_], game_.moves()[plies_], false, Jails::Hidden);
    show(plies_ + 1);
    if (plies_ < std::ssize(game_.moves())) {
        timer_.start(time_for_a_move, [this] { play_on(); });
    }
}

}  // namespace parlor::chess::study
