#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "wordmonger/play/replays/replay.hpp"

namespace parlor::wordmonger {

/// A message with a code or a link in it may be this long.
inline constexpr std::size_t longest_challenge_text = 500;

/// What a friend needs to play the same run, and the score to race.
struct Challenge {
    /// Never a challenge itself.
    Mode played_as = Mode::Classic;
    WordLanguage language = WordLanguage::English;
    int rules_version = 1;
    int edition = 1;
    bool brisk = false;
    /// Whether the first board was the tutorial's.
    bool rigged = false;
    /// The run's seed, or on a journey the board's number.
    std::uint64_t deal = 0;
    int points = 0;

    /// `replay` must have its beginning.
    static Challenge of(const Replay& replay);

    bool operator==(const Challenge&) const = default;
};

enum class CodeError : std::uint8_t { Empty, TooLong, Mistyped, Newer };

/// Such as "12203-00CT7-JZ4": digits and capitals without I, L, O and U, of which the last three are a check.
std::string challenge_code(const Challenge& challenge);

/// `text` is a code, or ends in one after a colon or an equals sign, as a message or a link does. Case,
/// spaces and dashes do not matter, and O, I and L are read as the digits that they look like.
Result<Challenge, CodeError> parse_challenge(std::string_view text);

}  // namespace parlor::wordmonger
