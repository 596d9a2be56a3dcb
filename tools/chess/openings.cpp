#include "tools/chess/openings.hpp"

#include <istream>
#include <numeric>
#include <string>

#include "base/line_reader.hpp"
#include "chess/engine/book.hpp"
#include "chess/engine/strong/engine.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess::tools {

std::vector<Game> book_openings(Random& random) {
    std::vector<Game> games;
    for (const BookLine& line : own_book().lines()) {
        if (line.weight > 0) {
            games.push_back(line.game);
        }
    }
    random.shuffle(games);
    return games;
}

Game random_opening(Random& random) {
    constexpr int fewest_random_plies = 2;
    constexpr int most_random_plies = 6;
    Game game = random.pick(own_book().lines()).game;
    for (int plies = random.between(0, static_cast<int>(game.moves().size())); plies > 0; --plies) {
        game.undo();
    }
    for (int plies = random.between(fewest_random_plies, most_random_plies); plies > 0; --plies) {
        if (const MoveList moves = game.position().legal_moves(); !moves.empty()) {
            game.play(random.pick(moves));
        }
    }
    return game;
}

std::vector<Game> level_openings(Random& random, int count) {
    constexpr int most_centipawns = 130;
    strong::Engine engine({.hash_megabytes = 1});
    const std::atomic<bool> never = false;
    std::vector<Game> games;
    while (std::ssize(games) < count) {
        Game game = random_opening(random);
        const auto lines = engine.search({game.position(), {}, {.soft_nodes = 1500}}, never);
        if (game.status() == Status::Ongoing && std::abs(lines.front().score.centipawns) <= most_centipawns) {
            games.push_back(std::move(game));
        }
    }
    return games;
}

Result<std::vector<Game>> read_openings(std::istream& in, Variant variant) {
    std::vector<Game> games;
    for (LineReader lines(in); const auto read = lines.next();) {
        const std::size_t number = lines.number();
        if (!*read) {
            return fail("line {}: {}", number, read->error().message);
        }
        const std::string& line = **read;
        if (line.starts_with('#') || split_words(line).empty()) {
            continue;
        }
        const auto position = parse_fen(line.substr(0, line.find(';')), variant);
        if (!position) {
            return fail("line {}: {}", number, position.error().message);
        }
        if (const Status ending = status(*position); ending != Status::Ongoing) {
            return fail("line {}: the game is already over ({})", number, name(ending));
        }
        games.emplace_back(*position);
    }
    if (games.empty()) {
        return fail("there is no position");
    }
    return games;
}

Game bare_king_ending(Piece piece, Random& random) {
    std::vector<int> squares(square_count);
    std::iota(squares.begin(), squares.end(), 0);
    while (true) {
        random.shuffle(squares);
        Setup setup{.side_to_move = piece.color};
        setup.board.put(static_cast<Square>(squares[0]), piece);
        setup.board.put(static_cast<Square>(squares[1]), {Color::White, PieceType::King});
        setup.board.put(static_cast<Square>(squares[2]), {Color::Black, PieceType::King});
        if (const auto position = Position::from_setup(setup)) {
            return Game(*position);
        }
    }
}

}  // namespace parlor::chess::tools
