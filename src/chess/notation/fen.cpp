#include "chess/notation/fen.hpp"

#include <algorithm>
#include <vector>

#include "chess/notation/text.hpp"

namespace parlor::chess {
namespace {

Color color_of_letter(char letter) {
    return is_upper(letter) ? Color::White : Color::Black;
}
char letter_for(Color color, char letter) {
    return color == Color::White ? to_upper(letter) : to_lower(letter);
}

Result<void> read_rank(std::string_view text, int rank, Board& board) {
    int file = 0;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '8') {
            file += letter - '0';
        } else if (const auto type = parse_piece_letter(letter)) {
            if (file < 8) {
                board.put(square_at(file, rank), {color_of_letter(letter), *type});
            }
            ++file;
        } else {
            return fail("rank {}, {}, has something other than pieces and digits 1 to 8", rank + 1,
                        quote(text));
        }
        if (file > 8) {
            return fail("rank {} has more than 8 squares", rank + 1);
        }
    }
    if (file < 8) {
        return fail("rank {} has {} squares instead of 8", rank + 1, file);
    }
    return {};
}

Result<void> read_board(std::string_view text, Setup& setup) {
    if (const auto ranks = std::ranges::count(text, '/') + 1; ranks != 8) {
        return fail("the board needs 8 ranks and has {}", ranks);
    }
    for (int rank = 7; rank >= 0; --rank) {
        const std::size_t slash = text.find('/');
        if (auto read = read_rank(text.substr(0, slash), rank, setup.board); !read) {
            return read;
        }
        text.remove_prefix(slash + 1);
    }
    return {};
}

Result<void> read_side(std::string_view text, Setup& setup) {
    if (text != "w" && text != "b" && text != "W" && text != "B") {
        return fail("the side to move is {} instead of 'w' or 'b'", quote(text));
    }
    setup.side_to_move = to_lower(text[0]) == 'w' ? Color::White : Color::Black;
    return {};
}

/// The rook that 'K' or 'Q' stands for, if there is one.
Bitboard outer_rook(const Setup& setup, Color color, bool king_side) {
    const Bitboard home = rank_mask(relative_rank(color, 0));
    if (setup.variant == Variant::Standard) {
        return home & file_mask(king_side ? 7 : 0);
    }
    const Bitboard west_of_king = setup.board.pieces(color, PieceType::King) - 1;
    const Bitboard rooks =
        setup.board.pieces(color, PieceType::Rook) & home & (king_side ? ~west_of_king : west_of_king);
    return rooks == 0 ? 0 : bit(king_side ? last_square(rooks) : first_square(rooks));
}

Result<void> read_castling(std::string_view text, Setup& setup) {
    for (const char letter : text) {
        const Color color = color_of_letter(letter);
        const char lower = to_lower(letter);
        if (lower == 'k' || lower == 'q') {
            setup.castling_rooks |= outer_rook(setup, color, lower == 'k');
        } else if (lower >= 'a' && lower <= 'h') {
            setup.castling_rooks |= bit(square_at(lower - 'a', relative_rank(color, 0)));
        } else if (letter != '-') {
            return fail("{} is not a list of castling rights", quote(text));
        }
    }
    return {};
}

Result<void> read_en_passant(std::string_view text, Setup& setup) {
    setup.en_passant = parse_square(text);
    if (!setup.en_passant && text != "-") {
        return fail("the en-passant field {} is not a square", quote(text));
    }
    return {};
}

Result<void> read_counter(std::string_view text, std::string_view what, int& counter) {
    const auto value = text == "-" ? counter : parse_integer<int>(text);
    if (!value) {
        return fail("the {} {} is not a usable number", what, quote(text));
    }
    counter = *value;
    return {};
}

/// Whether the castling field names, by file, a right that a standard game cannot have.
bool needs_chess960(Setup setup, std::string_view castling) {
    if (castling.find_first_of("ABCDEFGHabcdefgh") == std::string_view::npos || !check_possible(setup)) {
        return false;
    }
    const Bitboard standard_rooks = possible_castling_rooks(setup);
    setup.variant = Variant::Chess960;
    return possible_castling_rooks(setup) != standard_rooks;
}

/// Whether White's and Black's castling rights could come from one start, as Chess960 requires.
bool has_mirrored_rights(const Position& position) {
    const auto rook_files = [&](Color color) {
        return position.castling_rooks() >> (8 * relative_rank(color, 0)) & rank_mask(0);
    };
    const Bitboard white = rook_files(Color::White);
    const Bitboard black = rook_files(Color::Black);
    const int king_file = file_of(position.board().king(Color::White));
    const Bitboard west = file_mask(king_file) % 256 - 1;
    return white == 0 || black == 0 ||
           (king_file == file_of(position.board().king(Color::Black)) &&
            !has_several((white | black) & west) && !has_several((white | black) & ~west));
}

std::string write_board(const Board& board) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (const Square square : SquaresOf(rank_mask(rank))) {
            if (const auto piece = board.piece_at(square)) {
                text += letter_for(piece->color, piece_letter(piece->type));
            } else if (!text.empty() && text.back() >= '1' && text.back() <= '7') {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += rank > 0 ? "/" : "";
    }
    return text;
}

std::string write_castling(const Setup& setup, FenStyle style) {
    std::string text;
    for (const Color color : colors) {
        for (int file = 7; file >= 0; --file) {
            const Square rook = square_at(file, relative_rank(color, 0));
            if (contains(setup.castling_rooks, rook)) {
                const bool king_side = bit(rook) > setup.board.pieces(color, PieceType::King);
                const bool by_side =
                    style == FenStyle::XFen && outer_rook(setup, color, king_side) == bit(rook);
                const char side = king_side ? 'k' : 'q';
                text += letter_for(color, by_side ? side : file_letter(rook));
            }
        }
    }
    return text.empty() ? "-" : text;
}

}  // namespace

Result<Setup> parse_setup(std::string_view text, Variant variant) {
    constexpr std::size_t field_count = 6;
    std::vector<std::string_view> fields = split_words(text);
    if (fields.empty()) {
        return fail("the FEN is empty");
    }
    if (fields.size() > field_count) {
        return fail("{} follows the FEN's last field", quote(fields[field_count]));
    }
    const bool has_side = fields.size() > 1;
    fields.resize(field_count, "-");

    Setup setup{.variant = variant};
    return read_board(fields[0], setup)
        .and_then(
            [&] { return has_side ? read_side(fields[1], setup) : fail("the side to move is missing"); })
        .and_then([&] { return read_castling(fields[2], setup); })
        .and_then([&] { return read_en_passant(fields[3], setup); })
        .and_then([&] { return read_counter(fields[4], "halfmove clock", setup.halfmove_clock); })
        .and_then([&] { return read_counter(fields[5], "move number", setup.fullmove_number); })
        .and_then([&]() -> Result<Setup> {
            // Some programs count moves from zero.
            setup.fullmove_number += setup.fullmove_number == 0 ? 1 : 0;
            if (variant == Variant::Standard && needs_chess960(setup, fields[2])) {
                return parse_setup(text, Variant::Chess960);
            }
            return setup;
        });
}

Result<Position> parse_fen(std::string_view text, Variant variant) {
    return parse_setup(text, variant).and_then(Position::from_setup);
}

Result<Position> parse_fen_of_any_variant(std::string_view text) {
    auto standard = parse_fen(text);
    const std::vector<std::string_view> fields = split_words(text);
    if (!standard || fields.size() < 3) {
        return standard;
    }
    const auto claimed = std::ssize(fields[2]) - std::ranges::count(fields[2], '-');
    if (count(standard->castling_rooks()) == claimed) {
        return standard;
    }
    auto shuffled = parse_fen(text, Variant::Chess960);
    const bool fits =
        shuffled && count(shuffled->castling_rooks()) == claimed && has_mirrored_rights(*shuffled);
    return fits ? shuffled : standard;
}

std::string to_fen(const Setup& setup, FenStyle style) {
    return fmt::format("{} {} {} {} {} {}", write_board(setup.board),
                       setup.side_to_move == Color::White ? 'w' : 'b', write_castling(setup, style),
                       setup.en_passant ? name(*setup.en_passant) : "-", setup.halfmove_clock,
                       setup.fullmove_number);
}

std::string to_fen(const Position& position, FenStyle style) {
    return to_fen(position.setup(), style);
}

}  // namespace parlor::chess
