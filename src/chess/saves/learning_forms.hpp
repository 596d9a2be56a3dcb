#pragma once

// What Learn keeps in the store.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "chess/learn/openings/repertoire.hpp"
#include "chess/learn/puzzles/attempts.hpp"
#include "store/store.hpp"

namespace parlor::chess::learn {

/// Something that the player has done, under a name such as "lesson/fork" or "streak".
struct Feat {
    /// When it was last done.
    Timestamp time{};
    /// The best score, for what has one.
    int best = 0;

    bool operator==(const Feat&) const = default;
};

/// The later time, and the better score.
Feat combined(const Feat& a, const Feat& b);

std::string encode_feat(const Feat& feat);
Result<Feat> decode_feat(std::string_view text);

std::string encode_attempt(const Attempt& attempt);
Result<Attempt> decode_attempt(std::string_view text);

/// The same for any two lines with one side and the same moves.
storage::Key line_key(const RepertoireLine& line);
std::string encode_line(const RepertoireLine& line);
/// `name` is the one that it has in the store.
Result<RepertoireLine> decode_line(std::string_view name, std::string_view text);
/// By `index(Color)`.
using Repertoires = std::array<std::vector<RepertoireLine>, colors.size()>;
/// The lines that can be read.
Repertoires load_repertoires(const storage::Store& store);

/// Imported puzzles are a table on the shelf. This is kept under its name there, and holds their number.
std::string encode_puzzle_pack(int puzzles);
Result<int> decode_puzzle_pack(std::string_view text);

}  // namespace parlor::chess::learn
