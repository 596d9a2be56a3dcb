#include "chess/rules/chess960.hpp"

#include <vector>

namespace parlor::chess {

Position chess960_start(int number) {
    Setup setup{.variant = Variant::Chess960};
    std::vector<int> free_files{0, 1, 2, 3, 4, 5, 6, 7};
    const auto place = [&](PieceType type, int file) {
        std::erase(free_files, file);
        for (const Color color : colors) {
            setup.board.put(square_at(file, relative_rank(color, 0)), {color, type});
            setup.board.put(square_at(file, relative_rank(color, 1)), {color, PieceType::Pawn});
        }
    };

    place(PieceType::Bishop, 2 * (number % 4) + 1);
    place(PieceType::Bishop, 2 * (number / 4 % 4));
    place(PieceType::Queen, free_files[number / 16 % 6]);

    // The ten pairs of the five files left, in order: 01, 02, 03, 04, 12 and so on.
    int first = 0;
    int gap = number / 96;
    for (; gap >= 4 - first; ++first) {
        gap -= 4 - first;
    }
    place(PieceType::Knight, free_files[first]);
    place(PieceType::Knight, free_files[first + gap]);

    for (const PieceType type : {PieceType::Rook, PieceType::King, PieceType::Rook}) {
        place(type, free_files.front());
    }
    setup.castling_rooks = setup.board.pieces(PieceType::Rook);
    return *Position::from_setup(setup);
}

}  // namespace parlor::chess
