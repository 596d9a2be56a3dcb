#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>

#include <unistd.h>

#include "base/random.hpp"
#include "chess/pgn/pgn_writer.hpp"

namespace parlor::chess {

/// A temporary file of seeded random games.
class GamesFile {
public:
    explicit GamesFile(std::int64_t games) {
        std::ofstream out(path_, std::ios::binary);
        Random random(1);
        for (std::int64_t number = 1; number <= games; ++number) {
            PgnGame made{.tags = {{"Event", "Benchmark"}, {"Round", std::to_string(number)}}};
            while (std::ssize(made.game.moves()) < plies_per_game && made.game.position().has_legal_move()) {
                const MoveList moves = made.game.position().legal_moves();
                made.game.play(random.pick(moves));
            }
            out << write_pgn(made);
        }
    }
    GamesFile(const GamesFile&) = delete;
    GamesFile& operator=(const GamesFile&) = delete;
    ~GamesFile() { std::remove(path_.c_str()); }

    const std::string& path() const { return path_; }

private:
    static constexpr int plies_per_game = 80;

    std::string path_ = std::filesystem::temp_directory_path() / fmt::format("parlor-bench-{}.pgn", getpid());
};

}  // namespace parlor::chess
