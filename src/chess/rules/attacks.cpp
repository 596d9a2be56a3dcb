#include "chess/rules/attacks.hpp"

namespace parlor::chess::detail {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 8> king_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> knight_steps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// The squares reached by repeating `step`, up to and including the first occupied one.
constexpr Bitboard ray(Square from, Step step, Bitboard occupied) {
    Bitboard reached = 0;
    int file = file_of(from) + step.files;
    int rank = rank_of(from) + step.ranks;
    while (file >= 0 && file < 8 && rank >= 0 && rank < 8 && (reached & occupied) == 0) {
        reached |= bit(square_at(file, rank));
        file += step.files;
        rank += step.ranks;
    }
    return reached;
}

constexpr Bitboard both_ways(Square from, Step step, Bitboard occupied = 0) {
    return ray(from, step, occupied) | ray(from, {-step.files, -step.ranks}, occupied);
}

constexpr Bitboard leaps(Square from, const std::array<Step, 8>& steps) {
    Bitboard reached = 0;
    for (const Step step : steps) {
        reached |= ray(from, step, all_squares);
    }
    return reached;
}

constexpr void add_line_attacks(AttackTables& tables, Bitboard on_first_rank) {
    Bitboard on_a_file = 0;
    for (const Square square : SquaresOf(on_first_rank)) {
        on_a_file |= bit(square_at(0, file_of(square)));
    }
    for (int place = 0; place < 8; ++place) {
        tables.across[place][across_index(on_first_rank)] =
            both_ways(square_at(place, 0), {1, 0}, on_first_rank) * file_mask(0);
        tables.upward[place][upward_index(on_a_file)] = both_ways(square_at(0, place), {0, 1}, on_a_file);
    }
}

constexpr AttackTables make_attack_tables() {
    AttackTables tables{};
    for (const Square from : SquaresOf(all_squares)) {
        tables.knight[index(from)] = leaps(from, knight_steps);
        tables.king[index(from)] = leaps(from, king_steps);
        tables.diagonal[index(from)] = both_ways(from, {1, 1});
        tables.antidiagonal[index(from)] = both_ways(from, {1, -1});
        tables.straight[index(from)] = both_ways(from, {1, 0}) | both_ways(from, {0, 1});
    }
    for (Bitboard inner = 0; inner < 64; ++inner) {
        add_line_attacks(tables, inner << 1);
    }
    return tables;
}

constexpr BySquare<BySquare<Bitboard>> make_between_table() {
    BySquare<BySquare<Bitboard>> table{};
    for (const Square from : SquaresOf(all_squares)) {
        for (const Step step : king_steps) {
            for (const Square to : SquaresOf(ray(from, step, 0))) {
                table[index(from)][index(to)] = ray(from, step, bit(to)) ^ bit(to);
            }
        }
    }
    return table;
}

}  // namespace

constinit const AttackTables attack_tables = make_attack_tables();
constinit const BySquare<BySquare<Bitboard>> between_table = make_between_table();

}  // namespace parlor::chess::detail
