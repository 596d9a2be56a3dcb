#include "chess/ui/chess_game.hpp"

#include <algorithm>

#include "chess/ui/cue_table.hpp"

namespace parlor::chess {
namespace {

storage::Key usual_level_key() {
    return {"chess.settings", "level"};
}

}  // namespace

ChessGame::ChessGame(const Services& services)
    : store_(services.store),
      settings_(services.settings),
      single_player_(store_, Mode::SinglePlayer),
      two_player_(store_, Mode::TwoPlayer),
      table_(services.seeds) {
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

QList<int> ChessGame::levels() {
    QList<int> numbers;
    for (const Level level : opponent_levels) {
        numbers.append(static_cast<int>(level));
    }
    return numbers;
}

Chess::Level ChessGame::usualLevel() const {
    const auto level = parse_level(store_.get(usual_level_key()).value_or(""));
    const bool offered = level && std::ranges::count(opponent_levels, *level) > 0;
    return offered ? static_cast<Chess::Level>(*level) : Chess::Easy;
}

void ChessGame::startSinglePlayer(Chess::Level level, Chess::Side player) {
    const Terms terms{Mode::SinglePlayer, static_cast<Level>(level), static_cast<Color>(player)};
    store_.put(usual_level_key(), std::string(name(terms.level)));
    table_.match()->start(terms);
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
