#include "tools/lexicon/romance_edition.hpp"

#include <algorithm>

#include "tools/lexicon/list_file.hpp"
#include "tools/lexicon/text_file.hpp"
#include "tools/lexicon/usage_quality.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

/// One way to read some tiles: a spelling, as a form of one base.
struct Reading {
    std::string spelling;
    int usage = 0;
    std::string base;
    /// The middle usage of the base's forms, which a common word among them by chance does not raise.
    int base_usage = 0;
};

struct RomanceLists {
    /// By tiles.
    std::map<std::string, std::vector<Reading>> readings;
    /// These three are by base form, with its accents.
    std::map<std::string, std::vector<Meaning>> bonus;
    WordSet offensive;
    WordSet blocked;
    WordSet names;
    WordSet abbreviations;

    bool is_unwelcome(const std::string& base) const {
        return offensive.contains(base) || blocked.contains(base);
    }
};

/// The line is `base form=usage...`.
Result<void> add_family(std::string_view line, WordLanguage language, RomanceLists& lists) {
    const std::string base(take_field(line));
    std::vector<Reading> family;
    for (std::string_view field = take_field(line); !field.empty(); field = take_field(line)) {
        const std::string_view spelling = field.substr(0, field.find('='));
        field.remove_prefix(std::min(spelling.size() + 1, field.size()));
        const auto usage = take_number(field, "usage", 0, highest_usage);
        if (!usage) {
            return refuse(usage.error());
        }
        family.push_back({std::string(spelling), *usage, base});
    }
    std::ranges::sort(family, {}, &Reading::usage);
    for (Reading& reading : family) {
        reading.base_usage = family[(family.size() - 1) / 2].usage;
        lists.readings[tiles_of(reading.spelling, language)].push_back(reading);
    }
    return {};
}

Result<RomanceLists> read_romance_lists(const std::filesystem::path& folder, WordLanguage language) {
    RomanceLists lists;
    const auto add_bonus = [&](std::string_view line) {
        return parse_definition(line).map(
            [&](const ListedDefinition& listed) { lists.bonus[listed.forms.front()] = listed.meanings; });
    };
    return for_each_list_line(folder / "words.txt",
                              [&](std::string_view line) { return add_family(line, language, lists); })
        .and_then([&] { return for_each_list_line(folder / "bonus.txt", add_bonus); })
        .and_then([&] { return read_fields(folder / "offensive.txt", lists.offensive); })
        .and_then([&] { return read_fields(folder / "block.txt", lists.blocked); })
        .and_then([&] { return read_fields(folder / "names.txt", lists.names); })
        .and_then([&] { return read_fields(folder / "abbreviations.txt", lists.abbreviations); })
        .map([&] { return std::move(lists); });
}

/// Puts first the reading that a player most likely means: a bonus word, or else the commonest spelling.
void rank_readings(std::vector<Reading>& readings, const RomanceLists& lists) {
    std::ranges::stable_sort(readings, std::greater(), [&](const Reading& reading) {
        const bool is_base = reading.spelling == reading.base;
        return std::tuple(is_base && lists.bonus.contains(reading.base), reading.usage, is_base,
                          reading.base_usage);
    });
}

/// `readings` are ranked.
Definition define_readings(const std::string& word, const std::vector<Reading>& readings,
                           const RomanceLists& lists) {
    const Reading& first = readings.front();
    Definition definition{.base = first.base,
                          .accented = first.spelling == text_of(word) ? "" : first.spelling};
    const auto other = std::ranges::find_if(readings, [&](const Reading& reading) {
        return reading.spelling == first.spelling && reading.base != first.base &&
               !lists.is_unwelcome(reading.base);
    });
    const bool is_base = first.spelling == first.base;
    if (const auto bonus = lists.bonus.find(first.base);
        bonus != lists.bonus.end() && (is_base || other == readings.end())) {
        definition.meanings = bonus->second;
    } else if (is_base && other != readings.end()) {
        definition.base = other->base;
        definition.kind = Definition::Kind::AlsoAForm;
    }
    return definition;
}

WordSet tiles_of_all(const WordSet& spellings, WordLanguage language) {
    WordSet all;
    for (const std::string& spelling : spellings) {
        all.insert(tiles_of(spelling, language));
    }
    return all;
}

}  // namespace

Result<CompiledWords> compile_romance(const std::filesystem::path& folder, WordLanguage language) {
    auto lists = read_romance_lists(folder, language);
    if (!lists) {
        return refuse(lists.error());
    }
    const auto offends = [&](const Reading& reading) { return lists->offensive.contains(reading.base); };
    CompiledWords compiled;
    for (auto& [word, readings] : lists->readings) {
        rank_readings(readings, *lists);
        const int usage = std::ranges::max(readings, {}, &Reading::usage).usage;
        Definition definition = define_readings(word, readings, *lists);
        const bool is_bonus = lists->bonus.contains(readings.front().spelling);
        const int size =
            is_bonus ? std::min(size_from_usage(usage), largest_suggestible_size) : size_from_usage(usage);
        // An innocent verb that happens to have the form does not excuse the swear word itself.
        const bool offensive = std::ranges::all_of(readings, offends) || offends(readings.front());
        compiled.words[word] = {.quality_tenths = quality_from_usage(word, usage, language),
                                .scowl_size = size,
                                .suggestible = size <= largest_suggestible_size &&
                                               std::ranges::none_of(readings, offends) &&
                                               !lists->is_unwelcome(readings.front().base),
                                .offensive = offensive};
        if (offensive) {
            definition.kind = Definition::Kind::Offensive;
            definition.base = readings.front().base;
        }
        compiled.definitions[word] = std::move(definition);
    }
    lean_towards_plurals(compiled.words);
    cap_added_s(compiled.words);
    explain_refusals(compiled, tiles_of_all(lists->abbreviations, language), Definition::Kind::Abbreviation);
    explain_refusals(compiled, tiles_of_all(lists->names, language), Definition::Kind::Name);

    for (const auto& [base, meanings] : lists->bonus) {
        compiled.bonus.insert(tiles_of(base, language));
    }
    const auto is_base_form = [&](const std::string& word) {
        const Definition& definition = compiled.definitions.at(word);
        return !definition.meanings.empty() && spelling_of(word, definition) == definition.base;
    };
    return check_bonus_words(compiled, is_base_form).map([&] { return std::move(compiled); });
}

}  // namespace parlor::wordmonger
