#pragma once

#include <optional>
#include <string>

#include "tools/chess/tally.hpp"

namespace parlor::chess::tools {

/// Wald's sequential probability ratio test, between two beliefs about the first engine's lead. If either is
/// true, the other is chosen one time in twenty.
struct SequentialTest {
    double low_elo = 0;
    double high_elo = 0;

    /// The logarithm of how much likelier the results are with the high lead than with the low, by the normal
    /// approximation.
    double evidence(const Tally& tally) const;

    /// Whether the lead is the high one. Nothing while more games are needed.
    std::optional<bool> verdict(const Tally& tally) const;
};

/// Such as "sequential test of +0 against +10 Elo: passed, log-likelihood ratio 2.97 (bounds ±2.94)".
std::string describe(const SequentialTest& test, const Tally& tally);

}  // namespace parlor::chess::tools
