#include "chess/play/job_codecs.hpp"

#include <bit>
#include <stdexcept>

#include "chess/notation/fen.hpp"

namespace parlor::json {
namespace {

struct GameFields {
    std::string fen;
    chess::Variant variant = chess::Variant::Standard;
    std::vector<chess::Move> moves;

    PARLOR_FIELDS(GameFields, fen, variant, moves)
};

}  // namespace

void Codec<chess::Move>::write(Json& json, chess::Move move) {
    json::write(json, int{std::bit_cast<std::uint16_t>(move)});
}

void Codec<chess::Move>::read(const Json& json, chess::Move& move) {
    move = std::bit_cast<chess::Move>(static_cast<std::uint16_t>(read_value<int>(json)));
}

void Codec<chess::Game>::write(Json& json, const chess::Game& game) {
    write_value(json, GameFields{to_fen(game.start()), game.start().variant(), game.moves()});
}

void Codec<chess::Game>::read(const Json& json, chess::Game& game) {
    const auto fields = read_value<GameFields>(json);
    const auto start = parse_fen(fields.fen, fields.variant);
    if (!start) {
        throw std::invalid_argument(start.error().message);
    }
    game = chess::Game(*start);
    for (const chess::Move move : fields.moves) {
        if (!game.play_or_pass(move)) {
            throw std::invalid_argument("the game has an illegal move");
        }
    }
}

}  // namespace parlor::json
