#include "wordmonger/play/challenge.hpp"

#include <algorithm>
#include <array>

#include "base/checksum.hpp"
#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/rules/journey/plan.hpp"

namespace parlor::wordmonger {
namespace {

/// Crockford's base 32.
constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::uint64_t code_base = code_digits.size();

// A code is a digit each for its own version, the rules, the edition, the language with the two flags, and
// the mode; then four for the points, as many as the deal needs, and the check.
constexpr int code_version = 1;
constexpr std::size_t heading_digits = 5;
constexpr std::size_t points_digits = 4;
constexpr std::size_t check_digits = 3;
constexpr std::size_t most_deal_digits = 13;
constexpr int most_code_points = (1 << 20) - 1;
constexpr int brisk_flag = 8;
constexpr int rigged_flag = 16;
constexpr std::size_t group_length = 5;

/// The lowest `width` digits, or all if `width` is 0.
std::string in_digits(std::uint64_t number, std::size_t width) {
    std::string digits;
    while (width == 0 ? number > 0 || digits.empty() : digits.size() < width) {
        digits.insert(digits.begin(), code_digits[number % code_base]);
        number /= code_base;
    }
    return digits;
}

std::uint64_t from_digits(std::string_view digits) {
    std::uint64_t number = 0;
    for (const char digit : digits) {
        number = number * code_base + code_digits.find(digit);
    }
    return number;
}

std::string check_of(std::string_view digits) {
    return in_digits(Random(checksum({digits})).next(), check_digits);
}

std::string digits_in(std::string_view text) {
    text.remove_prefix(text.find_last_of(":=") + 1);
    std::string digits;
    for (const char typed : text) {
        const char capital = is_lower_case_letter(typed) ? static_cast<char>(typed - 'a' + 'A') : typed;
        if (capital == 'O') {
            digits += '0';
        } else if (capital == 'I' || capital == 'L') {
            digits += '1';
        } else if (std::string_view("- .\t\r\n").find(capital) == std::string_view::npos) {
            digits += capital;
        }
    }
    return digits;
}

/// `digits` have passed their check, so what is unknown in them is a later release's.
Result<Challenge, CodeError> read_digits(std::string_view digits) {
    const auto digit = [&](std::size_t place) {
        return static_cast<int>(from_digits(digits.substr(place, 1)));
    };
    const int language = digit(3) % brisk_flag;
    if (digit(0) != code_version || language >= std::ssize(word_languages) ||
        digit(4) >= static_cast<int>(Mode::Challenge) ||
        digits.size() > heading_digits + points_digits + most_deal_digits) {
        return refuse(CodeError::Newer);
    }
    const Challenge challenge{
        .played_as = static_cast<Mode>(digit(4)),
        .language = static_cast<WordLanguage>(language),
        .rules_version = digit(1),
        .edition = digit(2),
        .brisk = (digit(3) & brisk_flag) != 0,
        .rigged = (digit(3) & rigged_flag) != 0,
        .deal = from_digits(digits.substr(heading_digits + points_digits)),
        .points = static_cast<int>(from_digits(digits.substr(heading_digits, points_digits)))};
    const bool lacks_board =
        challenge.played_as == Mode::Journey && (challenge.deal == 0 || challenge.deal > last_board);
    if (find_rules(challenge.rules_version) == nullptr ||
        find_edition(challenge.edition, challenge.language) == nullptr || lacks_board) {
        return refuse(CodeError::Newer);
    }
    return challenge;
}

}  // namespace

Challenge Challenge::of(const Replay& replay) {
    const Variant& variant = replay.variant;
    return {.played_as = variant.like.value_or(replay.mode),
            .language = replay.language,
            .rules_version = replay.rules_version,
            .edition = replay.lexicon_edition,
            .brisk = variant.brisk,
            .rigged = replay.lesson_commands.has_value(),
            .deal = variant.terms ? static_cast<std::uint64_t>(variant.terms->board) : replay.seed,
            .points = std::min(replay.points, most_code_points)};
}

std::string challenge_code(const Challenge& challenge) {
    const int flags = static_cast<int>(challenge.language) + (challenge.brisk ? brisk_flag : 0) +
                      (challenge.rigged ? rigged_flag : 0);
    std::string digits;
    for (const int part : {code_version, challenge.rules_version, challenge.edition, flags,
                           static_cast<int>(challenge.played_as)}) {
        digits += in_digits(static_cast<std::uint64_t>(part), 1);
    }
    digits +=
        in_digits(static_cast<std::uint64_t>(challenge.points), points_digits) + in_digits(challenge.deal, 0);
    digits += check_of(digits);
    std::string code;
    for (std::size_t start = 0; start < digits.size(); start += group_length) {
        code += (code.empty() ? "" : "-") + digits.substr(start, group_length);
    }
    return code;
}

Result<Challenge, CodeError> parse_challenge(std::string_view text) {
    if (text.size() > longest_challenge_text) {
        return refuse(CodeError::TooLong);
    }
    const std::string digits = digits_in(text);
    if (digits.empty()) {
        return refuse(CodeError::Empty);
    }
    if (digits.size() <= heading_digits + points_digits + check_digits ||
        digits.find_first_not_of(code_digits) != std::string::npos) {
        return refuse(CodeError::Mistyped);
    }
    const std::string_view body = std::string_view(digits).substr(0, digits.size() - check_digits);
    if (!digits.ends_with(check_of(body))) {
        return refuse(CodeError::Mistyped);
    }
    return read_digits(body);
}

}  // namespace parlor::wordmonger
