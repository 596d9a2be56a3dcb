#include "cli/chess/uci_options.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/ranges.h>

#include "chess/notation/text.hpp"

namespace parlor::chess {
namespace {

struct CheckOption {
    std::string_view name;
    bool UciOptions::* field;
};

struct SpinOption {
    std::string_view name;
    int UciOptions::* field;
    int min;
    int max;
};

constexpr std::array<CheckOption, 6> check_options{{
    {"FullTime", &UciOptions::full_time},
    {"OwnBook", &UciOptions::own_book},
    {"Ponder", &UciOptions::ponder},
    {"UCI_AnalyseMode", &UciOptions::analysing},
    {"UCI_Chess960", &UciOptions::chess960},
    {"UCI_LimitStrength", &UciOptions::limit_strength},
}};

constexpr std::array<SpinOption, 5> spin_options{{
    {"UCI_Elo", &UciOptions::elo, min_elo, max_elo},
    {"MultiPV", &UciOptions::lines, 1, 256},
    {"Hash", &UciOptions::hash_megabytes, 1, 4096},
    {"Threads", &UciOptions::threads, 1, 64},
    {"Seed", &UciOptions::seed, 0, std::numeric_limits<int>::max()},
}};

std::vector<std::string_view> level_names() {
    std::vector<std::string_view> names(opponent_levels.size());
    std::ranges::transform(opponent_levels, names.begin(), [](Level level) { return name(level); });
    names.push_back(name(Level::Hint));
    return names;
}

Result<void> set_level(UciOptions& options, const std::string& value) {
    const auto level = parse_level(value);
    if (!level) {
        return fail("Level must be one of {}, not {}", fmt::join(level_names(), ", "), quote(value));
    }
    options.level = *level;
    return {};
}

Result<void> set_check(UciOptions& options, const CheckOption& option, const std::string& value) {
    if (value != "true" && value != "false") {
        return fail("{} must be true or false, not {}", option.name, quote(value));
    }
    options.*option.field = value == "true";
    return {};
}

Result<void> set_spin(UciOptions& options, const SpinOption& option, const std::string& value) {
    const auto number = parse_integer<int>(value);
    if (!number || *number < option.min || *number > option.max) {
        return fail("{} must be from {} to {}, not {}", option.name, option.min, option.max, quote(value));
    }
    options.*option.field = *number;
    return {};
}

}  // namespace

std::vector<std::string> describe_options() {
    const UciOptions defaults;
    std::vector<std::string> lines{fmt::format("option name Level type combo default {} var {}",
                                               name(defaults.level), fmt::join(level_names(), " var "))};
    for (const CheckOption& option : check_options) {
        lines.push_back(
            fmt::format("option name {} type check default {}", option.name, defaults.*option.field));
    }
    for (const SpinOption& option : spin_options) {
        lines.push_back(fmt::format("option name {} type spin default {} min {} max {}", option.name,
                                    defaults.*option.field, option.min, option.max));
    }
    return lines;
}

Result<void> set_option(UciOptions& options, Words words) {
    const auto [name_words, value_words] = split_at(split_at(words, "name").second, "value");
    if (name_words.empty()) {
        return fail("expected 'setoption name NAME value VALUE'");
    }
    const std::string wanted = lowered(join(name_words));
    const std::string value = lowered(join(value_words));
    if (wanted == "level") {
        return set_level(options, value);
    }
    for (const CheckOption& option : check_options) {
        if (lowered(option.name) == wanted) {
            return set_check(options, option, value);
        }
    }
    for (const SpinOption& option : spin_options) {
        if (lowered(option.name) == wanted) {
            return set_spin(options, option, value);
        }
    }
    return fail("there is no option {}", quote(join(name_words)));
}

}  // namespace parlor::chess
