#include "chess/screens/learn/openings/repertoire_words.hpp"

#include "chess/coach/reasons/phrases.hpp"
#include "chess/notation/san.hpp"

namespace parlor::chess::learn {

std::string moves_words(const text::Translator& text, const Position& position, std::span<const Move> moves) {
    std::string words;
    for (const Move move : moves) {
        words = words.empty() ? to_san(position, move)
                              : text.trc("moves", "{0} or {1}", words, to_san(position, move));
    }
    return words;
}

std::string departure_words(const text::Translator& text, const storage::Store& store, const Game& game,
                            Color side) {
    const auto departure = departure_from(load_repertoires(store)[index(side)], game);
    if (!departure) {
        return {};
    }
    if (departure->ply == game.moves().size()) {
        return text.tr("The whole game is in your repertoire.");
    }
    const auto move_at = [&](std::size_t ply) {
        return coach::shown_line(game.positions()[ply], {&game.moves()[ply], 1});
    };
    if (departure->expected.empty()) {
        return text.tr("You followed your repertoire to its end, at {0}.", move_at(departure->ply - 1));
    }
    const Position& position = game.positions()[departure->ply];
    return position.side_to_move() == side
               ? text.tr("You left your repertoire with {0}. It has {1}.", move_at(departure->ply),
                         moves_words(text, position, departure->expected))
               : text.tr("Your opponent left your repertoire with {0}.", move_at(departure->ply));
}

std::string addition_words(const text::Translator& text, LearningRecord::Addition addition) {
    if (addition.refused > 0) {
        return text.tr("A repertoire holds {0} lines. Added: {1}. Left out: {2}.", most_repertoire_lines,
                       addition.added, addition.refused);
    }
    return addition.added == 0 ? text.tr("Your repertoire has that already.")
                               : text.trn("{0} line was added to your repertoire.",
                                          "{0} lines were added to your repertoire.", addition.added);
}

}  // namespace parlor::chess::learn
