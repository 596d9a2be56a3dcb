#pragma once

// Positions as they come in links, EPD lines and tags, which `parse_fen` is too strict for.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlor::chess {

struct FoundFen {
    /// With single spaces, and with the counters that EPD's "hmvc" and "fmvn" give. It may yet be a bad one.
    std::string fen;
    /// EPD's operations, each a name and its operands.
    std::vector<std::pair<std::string, std::string>> operations;
    /// Whatever else follows the position.
    std::string remark;
};

/// The position that `text` starts with, alone or in a link. It may be quoted, or labelled "FEN:".
std::optional<FoundFen> find_fen(std::string_view text);

}  // namespace parlor::chess
