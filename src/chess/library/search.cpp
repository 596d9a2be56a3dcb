#include "chess/library/search.hpp"

#include <algorithm>

#include "chess/engine/book.hpp"
#include "chess/notation/san.hpp"
#include "chess/notation/text.hpp"
#include "chess/study/game_code.hpp"

namespace parlor::chess::library {
namespace {

std::vector<std::string> folded_words(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split_words(text)) {
        words.push_back(folded(word));
    }
    return words;
}

bool has_words(const std::string& text, const std::vector<std::string>& words) {
    return std::ranges::all_of(words,
                               [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

/// False only if no play can lead from `board` to `goal`: nothing comes back to the board, and no pawn to its
/// home.
bool may_lead_to(const Board& board, const Board& goal) {
    return std::ranges::all_of(colors, [&](Color side) {
        const Bitboard pawns = board.pieces(side, PieceType::Pawn);
        const Bitboard wanted = goal.pieces(side, PieceType::Pawn);
        return (wanted & ~pawns & rank_mask(relative_rank(side, 1))) == 0 && count(pawns) >= count(wanted) &&
               count(board.pieces(side)) >= count(goal.pieces(side));
    });
}

}  // namespace

bool Query::takes_all() const {
    return *this == Query{.own_names = own_names};
}

void add_tally(std::vector<Tally>& tallies, const Tally& more) {
    const auto known = std::ranges::find_if(tallies, [&](const Tally& tally) {
        return tally.group == more.group && tally.as_white == more.as_white;
    });
    if (known == tallies.end()) {
        tallies.push_back(more);
    } else {
        *known += more;
    }
}

std::optional<Color> side_named(const Card& card, const std::vector<std::string>& names) {
    const auto is_named = [&](Color side) {
        return !names.empty() && std::ranges::count(names, folded(card.player(side))) > 0;
    };
    const bool white = is_named(Color::White);
    return white == is_named(Color::Black) ? std::nullopt
                                           : std::optional(white ? Color::White : Color::Black);
}

Search::Search(Query query)
    : query_(std::move(query)),
      player_words_(folded_words(query_.player)),
      opening_words_(folded_words(query_.opening)) {
    if (const auto game = study::read_game_code(query_.position)) {
        position_ = game->position();
    }
}

bool Search::suits(const Card& card) const {
    const bool dated = !query_.from_date.empty() || !query_.to_date.empty();
    const auto is_before = [](std::string_view a, std::string_view b) {
        return a.substr(0, b.size()) < b.substr(0, a.size());
    };
    if ((dated && card.date.empty()) || is_before(card.date, query_.from_date) ||
        is_before(query_.to_date, card.date) || (!query_.result.empty() && card.result != query_.result)) {
        return false;
    }
    if (!player_words_.empty() && !has_words(folded(card.white) + " " + folded(card.black), player_words_)) {
        return false;
    }
    return opening_words_.empty() || has_words(folded(card.opening), opening_words_) ||
           std::ranges::count(query_.families, opening_family(card.opening)) > 0;
}

std::optional<std::string> Search::sequel(const Card& card, std::string_view moves) const {
    std::optional<std::string> found;
    if (card.pieces <= count(position_->board().occupied())) {
        // A line that cannot be read reaches nothing.
        static_cast<void>(study::replay_code(moves, [&](const Position& position, std::optional<Move> move) {
            if (position.key() == position_->key()) {
                found = move && query_.grouping == Grouping::Move ? to_san(position, *move) : "";
            }
            return !found && may_lead_to(position.board(), position_->board());
        }));
    }
    return found;
}

bool Search::take(const Card& card, std::string_view moves, std::optional<Color> own_side) {
    if (!own_side && query_.only_own) {
        own_side = side_named(card, query_.own_names);
    }
    if ((query_.only_own && !own_side) || !suits(card)) {
        return false;
    }
    const auto next = position_ ? sequel(card, moves) : "";
    if (next && own_side && query_.grouping != Grouping::None && card.result != "*") {
        const bool as_white = own_side == Color::White;
        const bool drawn = card.result == "1/2-1/2";
        const bool won = card.result == (as_white ? "1-0" : "0-1");
        add_tally(tallies_,
                  {query_.grouping == Grouping::Move ? *next : std::string(opening_family(card.opening)),
                   as_white, won ? 1 : 0, drawn ? 1 : 0, won || drawn ? 0 : 1});
    }
    return next.has_value();
}

}  // namespace parlor::chess::library
