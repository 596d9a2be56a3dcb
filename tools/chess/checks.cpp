#include "tools/chess/checks.hpp"

#include <algorithm>
#include <cstdlib>
#include <ostream>

#include "chess/engine/book.hpp"
#include "chess/notation/fen.hpp"
#include "tools/chess/openings.hpp"

namespace parlor::chess::tools {
namespace {

Result<int> rate_for_white(UciEngine& engine, const Game& game, const SearchLimits& limits) {
    const auto reply = engine.new_game().and_then([&] { return engine.search(game, limits); });
    if (!reply) {
        return fail("{}", reply.error().message);
    }
    if (!reply->score) {
        return fail("{} gave no score", engine.name());
    }
    const int for_mover = reply->score->centipawns;
    return game.position().side_to_move() == Color::White ? for_mover : -for_mover;
}

Result<bool> check_ending(const std::array<Contestant, 2>& contestants, PieceType piece, int starts,
                          Random& random, std::ostream& out) {
    std::vector<Fixture> fixtures;
    for (std::size_t place = 0; std::ssize(fixtures) < starts; ++place) {
        const Color attacker = colors[place % 2];
        fixtures.push_back({bare_king_ending({attacker, piece}, random), attacker});
    }
    int mates = 0;
    std::size_t longest_moves = 0;
    const auto result = play_match(contestants, fixtures, 1, [&](const PlayedGame& played) {
        if (played.game.status() == Status::Checkmate) {
            ++mates;
            longest_moves = std::max(longest_moves, (played.game.moves().size() + 1) / 2);
        } else {
            out << fmt::format("no mate from {}: {}\n", to_fen(played.game.start()), describe(played));
        }
    });
    if (!result) {
        return refuse(result.error());
    }
    out << fmt::format("{}: {} of {} mated, the longest in {} moves\n", name(piece), mates, starts,
                       longest_moves);
    return mates == starts;
}

}  // namespace

Result<bool> check_book(const Contestant& judge, int limit_centipawns, std::ostream& out) {
    auto engine = UciEngine::start(judge.engine);
    if (!engine) {
        return fail("{}", engine.error().message);
    }
    std::vector<int> ratings;
    int unsound = 0;
    for (const BookLine& line : own_book().lines()) {
        if (line.weight == 0) {
            continue;
        }
        const auto rating = rate_for_white(*engine, line.game, judge.limits);
        if (!rating) {
            return refuse(rating.error());
        }
        ratings.push_back(*rating);
        const bool sound = std::abs(*rating) <= limit_centipawns;
        unsound += sound ? 0 : 1;
        out << fmt::format("{:+5} {}{}\n", *rating, line.name, sound ? "" : "  UNSOUND");
    }
    if (ratings.empty()) {
        return fail("the book has no lines");
    }
    const auto [lowest, highest] = std::ranges::minmax(ratings);
    out << fmt::format("{} lines, {:+} to {:+} centipawns for White, {} beyond {}\n", ratings.size(), lowest,
                       highest, unsound, limit_centipawns);
    return unsound == 0;
}

Result<bool> check_endings(const std::array<Contestant, 2>& contestants, int starts, std::uint64_t seed,
                           std::ostream& out) {
    Random random(seed);
    return check_ending(contestants, PieceType::Queen, starts, random, out).and_then([&](bool queen_mates) {
        return check_ending(contestants, PieceType::Rook, starts, random, out).map([&](bool rook_mates) {
            return queen_mates && rook_mates;
        });
    });
}

}  // namespace parlor::chess::tools
