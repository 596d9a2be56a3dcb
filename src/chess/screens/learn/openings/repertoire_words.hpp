#pragma once

#include <string>

#include "chess/saves/learning_record.hpp"
#include "text/translator.hpp"

namespace parlor::chess::learn {

/// "Bc4", or "Bc4 or Bb5".
std::string moves_words(const text::Translator& text, const Position& position, std::span<const Move> moves);

/// Where `game` left the repertoire of `side`. Empty if there is none, or the game has another start.
std::string departure_words(const text::Translator& text, const storage::Store& store, const Game& game,
                            Color side);

std::string addition_words(const text::Translator& text, LearningRecord::Addition addition);

}  // namespace parlor::chess::learn
