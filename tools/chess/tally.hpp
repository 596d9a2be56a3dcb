#pragma once

#include <string>

namespace parlor::chess::tools {

/// One engine's results. `score`, `variance` and `margin` need at least one game.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    /// From 0 to 1.
    double score() const;
    /// Of one game's score.
    double variance() const;
    /// Half the width of the score's 95% interval, by the normal approximation over independent games.
    double margin() const;

    bool operator==(const Tally&) const = default;
};

/// The rating lead that predicts `score`: infinite from 0 down and from 1 up.
double elo_difference(double score);

/// Such as "+60 =20 -20, score 70.0% ± 7.8%, Elo +147 (+86 to +218)".
std::string describe(const Tally& tally);

/// A proportion, with its 95% Wilson interval.
struct Share {
    int hits = 0;
    int total = 0;

    void add(bool hit);
    double rate() const;
};

/// Such as "45 of 50, 90.0% (78.6% to 95.7%)".
std::string describe(const Share& share);

}  // namespace parlor::chess::tools
