#pragma once

#include <cstdint>
#include <span>

// The files in this folder that `chess_people train` writes.
namespace parlor::chess::human {

struct Weights {
    std::span<const std::uint8_t> intuition;
    std::span<const std::uint8_t> calculation;
};

/// In the browser they are empty until they have been fetched, and a job that lacked them is run again.
Weights built_in_weights();

/// What `tabulate_first_moves` made of them. It is always there.
std::span<const std::uint8_t> built_in_first_moves();

}  // namespace parlor::chess::human
