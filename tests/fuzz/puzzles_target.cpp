#include "chess/learn/puzzles/puzzle_import.hpp"
#include "chess/learn/puzzles/puzzle_set.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"

namespace parlor::fuzz {

bool fuzz_puzzles(std::string_view input) {
    chess::learn::PuzzleSieve sieve({0, 10'000}, {});
    sieve.feed(input);
    sieve.finish(true);
    const auto puzzles = chess::learn::puzzles_in(sieve.take_table());
    require(std::ssize(puzzles) == sieve.tally().added, "every puzzle that is added reads back");
    for (const chess::learn::Puzzle& puzzle : puzzles) {
        require(line_of(puzzle).has_value(), "an imported puzzle can be played", puzzle.fen);
    }
    return sieve.tally().fault == chess::learn::ImportFault::None && sieve.tally().faulty == 0;
}

}  // namespace parlor::fuzz
