#include "chess/notation/fen.hpp"
#include "chess/notation/fen_finder.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/notation/san.hpp"
#include "chess/notation/uci_move.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"

namespace parlor::fuzz {
namespace {

void check_fen_reads_back(const chess::Position& position) {
    for (const auto style : {chess::FenStyle::XFen, chess::FenStyle::Shredder}) {
        const std::string fen = to_fen(position, style);
        require(parse_fen(fen, position.variant()) == position, "a FEN reads back the same", fen);
    }
}

void check_move_reads_back(const chess::Position& position, chess::Move move) {
    const std::string san = to_san(position, move);
    const std::string coordinates = to_uci(move, position.variant());
    require(read_move(position, san) == move, "SAN reads back the same", san);
    require(read_move(position, coordinates) == move && parse_uci(position, coordinates) == move,
            "coordinates read back the same", coordinates);
}

bool check_fen(std::string_view text, chess::Variant variant) {
    const auto position = parse_fen(text, variant);
    if (!position) {
        return refused(position.error().message);
    }
    check_fen_reads_back(*position);
    for (const chess::Move move : position->legal_moves()) {
        check_move_reads_back(*position, move);
        check_fen_reads_back(position->play(move));
    }
    return true;
}

}  // namespace

bool fuzz_fen(std::string_view input) {
    if (const auto found = chess::find_fen(input)) {
        if (const auto position = chess::parse_fen_of_any_variant(found->fen)) {
            check_fen_reads_back(*position);
        }
    }
    check_fen(input, chess::Variant::Chess960);
    return check_fen(input, chess::Variant::Standard);
}

bool fuzz_san(std::string_view input) {
    const std::string_view fen = take_until(input, '\n');
    chess::Position position = chess::parse_fen(fen).value_or(chess::Position::initial());
    bool accepted = true;
    for (std::string_view line = take_until(input, '\n'); !line.empty();) {
        const std::string_view text = take_until(line, ',');
        const auto strict = parse_uci(position, text);
        const auto move = read_move(position, text, chess::PieceType::Queen);
        require(!strict || move == *strict, "both readers agree on coordinates", text);
        if (!move) {
            accepted = refused(move.error().message);
            continue;
        }
        require(position.legal_moves().contains(*move), "a move that is read is legal", text);
        check_move_reads_back(position, *move);
        position = position.play(*move);
    }
    return accepted;
}

}  // namespace parlor::fuzz
