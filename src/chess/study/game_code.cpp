#include "chess/study/game_code.hpp"

#include <algorithm>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"

namespace parlor::chess::study {
namespace {

Result<Position> start_in(std::string_view code) {
    static const Position usual = Position::initial();
    if (code.empty()) {
        return usual;
    }
    const bool shuffled = code.starts_with('x');
    std::string fen(code.substr(shuffled ? 1 : 0));
    std::ranges::replace(fen, '_', ' ');
    std::ranges::replace(fen, '.', '/');
    return parse_fen(fen, shuffled ? Variant::Chess960 : Variant::Standard);
}

/// It is strict, and so much quicker than reading any notation.
std::optional<Move> coded_move(const Position& position, std::string_view word) {
    const auto from = parse_square(word.substr(0, 2));
    if (!from) {
        return word == "0000" && position.may_pass() ? std::optional(null_move) : std::nullopt;
    }
    for (const Move move : position.legal_moves()) {
        if (move.from() == *from && to_uci(move, position.variant()) == word) {
            return move;
        }
    }
    return std::nullopt;
}

}  // namespace

std::string game_code(const Game& game) {
    const Variant variant = game.start().variant();
    std::string code;
    if (game.start() != Position::initial()) {
        code = (variant == Variant::Chess960 ? "x" : "") + to_fen(game.start());
        std::ranges::replace(code, ' ', '_');
        std::ranges::replace(code, '/', '.');
    }
    code += '~';
    for (const Move move : game.moves()) {
        code += (code.ends_with('~') ? "" : ".") + to_uci(move, variant);
    }
    return code;
}

Result<void> replay_code(std::string_view code,
                         const std::function<bool(const Position&, std::optional<Move>)>& visit) {
    const std::size_t tilde = code.find('~');
    if (tilde == std::string_view::npos) {
        return fail("it is cut short");
    }
    auto position = start_in(code.substr(0, tilde));
    if (!position) {
        return refuse(position.error());
    }
    for (std::string_view rest = code.substr(tilde + 1); !rest.empty();) {
        const std::string_view word = take_until(rest, '.');
        const auto move = coded_move(*position, word);
        if (!move) {
            return fail("{} is not a legal move", quote(word));
        }
        if (!visit(*position, move)) {
            return {};
        }
        position = position->play_or_pass(*move);
    }
    visit(*position, std::nullopt);
    return {};
}

Result<Game> read_game_code(std::string_view code) {
    std::optional<Game> game;
    const auto add = [&](const Position& position, std::optional<Move> move) {
        if (!game) {
            game.emplace(position);
        }
        return move && game->play_or_pass(*move);
    };
    return replay_code(code, add).map([&] { return std::move(*game); });
}

}  // namespace parlor::chess::study
