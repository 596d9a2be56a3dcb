#pragma once

// The answer to a wrong move in a puzzle or a lesson.

#include <atomic>
#include <optional>
#include <string>

#include "base/parallel.hpp"
#include "chess/coach/evaluation.hpp"
#include "chess/rules/game.hpp"
#include "text/translator.hpp"

namespace parlor::chess::learn {

inline constexpr std::uint64_t refutation_nodes = 100'000;

struct Refutation {
    Move wrong{};
    /// Of the position, with a line that starts with the right move.
    coach::Analysis best{};
    /// Of the position after the wrong move.
    coach::Analysis reply{};

    PARLOR_FIELDS(Refutation, wrong, best, reply)
};

/// Both moves are at the end of `game`. With no `wrong`, it takes the second best move, and gives nothing if
/// there is none. It blocks.
std::optional<Refutation> refute(const Game& game, Move right, std::optional<Move> wrong, std::uint64_t nodes,
                                 const std::atomic<bool>& stop, const Workers& workers = {});

/// What to say and to show. Neither gives the right move away.
struct Rebuttal {
    std::string words;
    /// The play after the wrong move that bears the words out.
    std::vector<Move> line;
};

Rebuttal rebuttal_of(const text::Translator& text, const Game& game, const Refutation& refutation);

}  // namespace parlor::chess::learn
