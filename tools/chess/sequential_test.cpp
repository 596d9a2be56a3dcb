#include "tools/chess/sequential_test.hpp"

#include <cmath>

#include <fmt/format.h>

namespace parlor::chess::tools {
namespace {

/// The logarithm of 0.95 / 0.05.
constexpr double enough_evidence = 2.944;

double expected_score(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

double SequentialTest::evidence(const Tally& tally) const {
    // A win and a loss more, or a few equal results would have no variance and settle everything.
    const Tally padded{tally.wins + 1, tally.draws, tally.losses + 1};
    const double low = expected_score(low_elo);
    const double high = expected_score(high_elo);
    return padded.games() * (high - low) * (2 * padded.score() - low - high) / (2 * padded.variance());
}

std::optional<bool> SequentialTest::verdict(const Tally& tally) const {
    const double ratio = evidence(tally);
    return std::abs(ratio) < enough_evidence ? std::nullopt : std::optional(ratio > 0);
}

std::string describe(const SequentialTest& test, const Tally& tally) {
    const std::optional<bool> passed = test.verdict(tally);
    const std::string_view decided = passed == true ? "passed" : "failed";
    return fmt::format(
        "sequential test of {:+} against {:+} Elo: {}, log-likelihood ratio {:.2f} (bounds ±{:.2f})",
        test.low_elo, test.high_elo, passed ? decided : "undecided", test.evidence(tally), enough_evidence);
}

}  // namespace parlor::chess::tools
