#include "chess/ui/chess_game.hpp"

#include "chess/ui/cue_table.hpp"

namespace parlor::chess {

ChessGame::ChessGame(const Services& services)
    : store_(services.store),
      settings_(services.settings),
      single_player_(store_, Mode::SinglePlayer),
      two_player_(store_, Mode::TwoPlayer),
      table_(store_, services.seeds),
      coach_(services, *table_.match()) {
    connect(table_.match(), &LiveMatch::changed, this, &ChessGame::save);
    connect(table_.match(), &LiveMatch::happened, this, [this](Chess::Event event) {
        if (event == Chess::Hinted) {
            save();
        }
    });
    connect(table_.match(), &LiveMatch::happened, this,
            [this, &sound = services.sound](Chess::Event event, Chess::Side side) {
                const bool by_computer =
                    side != Chess::NoSide && table_.match()->value().is_computer(static_cast<Color>(side));
                for (const auto& [cue, delay_ms] : cues_for(event, by_computer)) {
                    sound.play(recipe(cue), std::chrono::milliseconds(delay_ms));
                }
            });
    // These keep the time that has passed since the last move.
    connect(&table_, &Table::activeChanged, this, &ChessGame::save);
    connect(&services.lifecycle, &Lifecycle::interrupted, this, &ChessGame::save_if_active);
}

ChessGame::~ChessGame() {
    save_if_active();
}

void ChessGame::startTwoPlayer() {
    table_.match()->start({.mode = Mode::TwoPlayer});
}

void ChessGame::resume(SavedMatch* saved) {
    table_.match()->resume(saved->value());
}

void ChessGame::save() {
    const LiveMatch& match = *table_.match();
    (match.twoPlayer() ? two_player_ : single_player_).keep(match.value());
}

void ChessGame::save_if_active() {
    if (table_.active()) {
        save();
    }
}

}  // namespace parlor::chess
