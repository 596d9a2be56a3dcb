#include "chess/engine/human/first_moves.hpp"

namespace parlor::chess::human {
namespace {

/// Each side has as many, whatever White plays.
constexpr std::size_t first_moves = 20;
/// A byte of the table says by how many of these a move is behind the likeliest.
constexpr int table_unit = score_unit / 8;

/// In the table's order.
std::vector<Game> first_games() {
    std::vector<Game> games(1);
    for (const Move move : Position::initial().legal_moves()) {
        games.emplace_back().play(move);
    }
    return games;
}

}  // namespace

std::vector<std::uint8_t> tabulate_first_moves(Model& model) {
    std::vector<std::uint8_t> table;
    for (const Game& game : first_games()) {
        const std::vector<PastMove> recent = recent_moves(game, game.moves().size());
        for (int number = 0; number < learnt_ratings; ++number) {
            const auto scores =
                model.foresee({game.position(), game.history(), recent}, learnt_rating(number)).scores;
            for (const int score : scores) {
                const int behind = (std::ranges::max(scores) - score + table_unit / 2) / table_unit;
                table.push_back(static_cast<std::uint8_t>(std::min(behind, UINT8_MAX)));
            }
        }
    }
    return table;
}

std::optional<std::vector<int>> first_move_scores(const Position& position, int rating) {
    if (position.fullmove_number() > 1) {
        return std::nullopt;
    }
    const std::vector<Game> games = first_games();
    const auto game = std::ranges::find(games, position, &Game::position);
    if (game == games.end()) {
        return std::nullopt;
    }
    return blend_ratings(rating, [&](int number) {
        const auto row = static_cast<std::size_t>((game - games.begin()) * learnt_ratings + number);
        std::vector<int> scores;
        for (const std::uint8_t behind : built_in_first_moves().subspan(row * first_moves, first_moves)) {
            scores.push_back(-behind * table_unit);
        }
        return scores;
    });
}

}  // namespace parlor::chess::human
