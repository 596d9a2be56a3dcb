#pragma once

// Each target gives any bytes to one reader, and says whether it accepted them all. It throws if the reader
// breaks a promise.

#include <array>
#include <string_view>

namespace parlor::fuzz {

/// A FEN.
bool fuzz_fen(std::string_view input);
/// A line with a FEN, or anything else for the usual start, and a line of moves parted by commas.
bool fuzz_san(std::string_view input);
/// A file of games or positions.
bool fuzz_pgn(std::string_view input);
/// Such a file, packed.
bool fuzz_packed(std::string_view input);
/// What a chess GUI sends.
bool fuzz_uci(std::string_view input);
/// A store, with a line of `collection<TAB>name<TAB>value` for each entry.
bool fuzz_save(std::string_view input);
/// A replay file.
bool fuzz_replay(std::string_view input);
/// A backup file.
bool fuzz_backup(std::string_view input);

/// A table of puzzles.
bool fuzz_puzzles(std::string_view input);

struct Target {
    std::string_view name;
    bool (*run)(std::string_view input);
};

inline constexpr std::array<Target, 9> targets{{
    {"fen", fuzz_fen},
    {"san", fuzz_san},
    {"pgn", fuzz_pgn},
    {"packed", fuzz_packed},
    {"uci", fuzz_uci},
    {"save", fuzz_save},
    {"replay", fuzz_replay},
    {"backup", fuzz_backup},
    {"puzzles", fuzz_puzzles},
}};

}  // namespace parlor::fuzz
