#include "tools/lexicon/wordnet.hpp"

#include <algorithm>
#include <charconv>

#include "tools/lexicon/gloss.hpp"
#include "tools/lexicon/text_file.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::array part_file_names{"noun", "verb", "adj", "adv"};

/// The synsets that usage pointers name: disparagement, ethnic slur and obscenity.
constexpr std::array<std::string_view, 3> offensive_usages{"06717170", "06718862", "07124340"};

constexpr int hexadecimal = 16;

/// No longer word has a playable form, so its senses are not kept.
constexpr std::size_t longest_stem = longest_word + 2;

/// The lexicographer's file that holds units of measure.
constexpr std::string_view quantities_file = "23";

/// WordNet writes the symbols of units as words: *dal* for *dekaliter*, *gal* for *gallon*.
bool abbreviates(std::string_view word, std::string_view name) {
    if (word.size() > shortest_word || name.size() <= word.size() + 1 || name.front() != word.front()) {
        return false;
    }
    std::size_t matched = 0;
    for (const char letter : name) {
        matched += matched < word.size() && letter == word[matched] ? 1 : 0;
    }
    return matched == word.size();
}

int parse_number(std::string_view field, int base = 10) {
    int number = 0;
    std::from_chars(field.data(), field.data() + field.size(), number, base);
    return number;
}

/// Reads a synset's pointers, and lists the words that they label offensive: from 1, or 0 for all.
std::vector<int> offensive_positions(std::string_view pointers) {
    std::vector<int> positions;
    if (pointers.find(";u") == std::string_view::npos) {
        return positions;
    }
    for (int left = parse_number(take_field(pointers)); left > 0; --left) {
        const std::string_view symbol = take_field(pointers);
        const std::string_view target = take_field(pointers);
        take_field(pointers);  // the target's part of speech
        const std::string_view source = take_field(pointers).substr(0, 2);
        if (symbol == ";u" && std::ranges::count(offensive_usages, target) > 0) {
            positions.push_back(parse_number(source, hexadecimal));
        }
    }
    return positions;
}

template <class Handler>
Result<void> for_each_record(const std::filesystem::path& path, Handler handle) {
    const auto text = read_text_file(path);
    if (!text) {
        return fail("{}: install WordNet (Debian's wordnet-base) or set PARLOR_WORDNET_DIR",
                    text.error().message);
    }
    for (std::string_view rest = *text; !rest.empty();) {
        // The licence at the top of a file is indented.
        if (const std::string_view line = take_line(rest); !line.empty() && line.front() != ' ') {
            handle(line);
        }
    }
    return {};
}

/// `offensive_usages` names synsets by their offsets, and each version of WordNet has its own.
Result<void> check_version(const std::filesystem::path& data_file) {
    constexpr std::string_view wanted = "3.0";
    // The file's absence is reported when it is read.
    const std::string text = read_text_file(data_file).value_or("");
    std::string_view version = text.empty() ? wanted : "of no known version";
    for (std::string_view rest = text; rest.starts_with(' ');) {
        std::string_view line = take_line(rest);
        take_field(line);
        if (take_field(line) == "WordNet" && line.find(" Copyright") != std::string_view::npos) {
            version = take_field(line);
        }
    }
    if (version != wanted) {
        return fail(
            "{} is from WordNet {}, and the lexicon needs {}: set PARLOR_WORDNET_DIR to that version's "
            "folder",
            data_file.string(), version, wanted);
    }
    return {};
}

bool is_third_person(std::string_view form) {
    return form.ends_with('s');
}

bool is_strong_past(std::string_view form) {
    return !form.ends_with('s') && !form.ends_with("ing") && !form.ends_with("ed");
}

}  // namespace

Result<WordNet> WordNet::read(const std::filesystem::path& folder) {
    WordNet wordnet;
    for (const PartOfSpeech part : parts_of_speech) {
        const std::string name = part_file_names[static_cast<std::size_t>(part)];
        const auto add_synset = [&](std::string_view line) { wordnet.add_synset(line, part); };
        const auto add_exception = [&](std::string_view line) { wordnet.add_exception(line, part); };
        const auto rank_senses = [&](std::string_view line) { wordnet.rank_senses(line, part); };
        const auto read =
            check_version(folder / ("data." + name))
                .and_then([&] { return for_each_record(folder / ("data." + name), add_synset); })
                .and_then([&] { return for_each_record(folder / ("index." + name), rank_senses); })
                .and_then([&] { return for_each_record(folder / (name + ".exc"), add_exception); });
        if (!read) {
            return refuse(read.error());
        }
    }
    const auto add_tag_count = [&](std::string_view line) { wordnet.add_tag_count(line); };
    return for_each_record(folder / "cntlist.rev", add_tag_count).map([&] { return std::move(wordnet); });
}

/// The line is `offset file type word_count (word id)... pointer_count pointers... | gloss`.
void WordNet::add_synset(std::string_view line, PartOfSpeech part) {
    const int synset = parse_number(take_field(line));
    const std::string_view file = take_field(line);
    take_field(line);
    std::vector<std::pair<std::string_view, int>> words;
    for (int left = parse_number(take_field(line), hexadecimal); left > 0 && !line.empty(); --left) {
        const std::string_view word = take_field(line);
        // An adjective may carry a marker, as in `galore(ip)`.
        words.emplace_back(word.substr(0, word.find('(')), parse_number(take_field(line), hexadecimal));
    }
    const std::vector<int> offensive = offensive_positions(line);
    const std::string_view gloss = line.substr(std::min(line.find('|'), line.size() - 1) + 1);
    int position = 0;
    for (const auto& [word, id] : words) {
        ++position;
        if (std::ranges::all_of(word, is_lower_case_letter)) {
            const std::string spelling(word);
            Headword& entry =
                tables(part).headwords.try_emplace(spelling, Headword{spelling, part}).first->second;
            const bool labelled =
                std::ranges::any_of(offensive, [&](int at) { return at == 0 || at == position; });
            entry.offensive |= labelled;
            if (word.size() <= longest_stem &&
                (file != quantities_file || !abbreviates(word, words.front().first))) {
                entry.senses.push_back(
                    {.synset = synset,
                     .leads = position == 1,
                     .gloss = shorten_gloss(gloss),
                     .crude = labelled || reads_as_crude(gloss.substr(0, gloss.find('"')))});
            }
        } else if (part == PartOfSpeech::Noun && word.find('_') == std::string_view::npos) {
            name_senses_.insert(fmt::format("{}%1:{}:{:02}::", to_lower_case(word), file, id));
        }
    }
}

/// The line is `word type synset_count ... tagged_count synset...`, with the most used synset first.
void WordNet::rank_senses(std::string_view line, PartOfSpeech part) {
    const auto entry = tables(part).headwords.find(std::string(take_field(line)));
    if (entry == tables(part).headwords.end()) {
        return;
    }
    std::vector<int> numbers;
    take_field(line);
    const int synsets = parse_number(take_field(line));
    for (std::string_view field = take_field(line); !field.empty(); field = take_field(line)) {
        numbers.push_back(parse_number(field));
    }
    if (std::ssize(numbers) <= synsets) {
        return;
    }
    const auto first = numbers.end() - synsets;
    const int tagged = *(first - 1);
    for (Sense& sense : entry->second.senses) {
        sense.rank = static_cast<int>(std::find(first, numbers.end(), sense.synset) - first);
        // The order of unseen senses means nothing, so those that are known by another name go last.
        sense.rank += sense.rank >= tagged && !sense.leads ? synsets : 0;
    }
}

/// The line is `form stem...`. A form listed as its own stem (*seed*) only looks inflected.
void WordNet::add_exception(std::string_view line, PartOfSpeech part) {
    const std::string form(take_field(line));
    for (std::string stem(take_field(line)); !stem.empty(); stem = take_field(line)) {
        tables(part).irregular_stems[form].push_back(stem);
        tables(part).irregular_forms[stem].push_back(form);
    }
}

/// The line is `word%type:file:id:head:head_id sense_number count`; type 5 is a kind of adjective.
void WordNet::add_tag_count(std::string_view line) {
    const std::string key(take_field(line));
    take_field(line);
    const std::size_t mark = key.find('%');
    const int type = mark == std::string::npos ? 0 : parse_number(std::string_view(key).substr(mark + 1));
    if (type < 1 || type > 5 || name_senses_.contains(key)) {
        return;
    }
    auto& headwords = tables(type == 5 ? PartOfSpeech::Adjective : parts_of_speech[type - 1]).headwords;
    if (const auto entry = headwords.find(key.substr(0, mark)); entry != headwords.end()) {
        entry->second.tag_count += parse_number(take_field(line));
    }
}

std::vector<const Headword*> WordNet::headwords_of(const std::string& word) const {
    std::vector<const Headword*> found;
    for (const PartOfSpeech part : parts_of_speech) {
        std::vector<std::string> spellings = stems_of(word, part);
        std::erase(spellings, word);
        spellings.insert(spellings.begin(), word);
        for (const std::string& spelling : spellings) {
            if (const auto entry = tables(part).headwords.find(spelling);
                entry != tables(part).headwords.end()) {
                found.push_back(&entry->second);
            }
        }
    }
    return found;
}

std::vector<std::string> WordNet::stems_of(const std::string& word, PartOfSpeech part) const {
    const Part& known = tables(part);
    if (const auto irregular = known.irregular_stems.find(word); irregular != known.irregular_stems.end()) {
        return irregular->second;
    }
    // Shorter nouns and adjectives are mostly symbols and interjections: *his* is no plural of *hi*.
    const std::size_t shortest_stem = part == PartOfSpeech::Verb ? 2 : 3;
    std::vector<std::string> stems = regular_stems(word, part);
    std::erase_if(stems, [&](const std::string& stem) {
        return stem.size() < shortest_stem || !known.headwords.contains(stem);
    });
    if (part == PartOfSpeech::Verb && word.ends_with('s')) {
        // *Bees* is not from *be*, which has *is*.
        std::erase_if(stems,
                      [&](const std::string& verb) { return has_irregular_form(verb, is_third_person); });
    } else if (part == PartOfSpeech::Verb && word.ends_with("ed") && stems.size() > 1) {
        // *Singed* is from *singe*, as *sing* has *sang*; yet *dreamed* stands beside *dreamt*.
        std::erase_if(stems,
                      [&](const std::string& verb) { return has_irregular_form(verb, is_strong_past); });
    }
    return stems;
}

bool WordNet::has_irregular_form(const std::string& verb, bool (*matches)(std::string_view form)) const {
    const auto& forms = tables(PartOfSpeech::Verb).irregular_forms;
    const auto entry = forms.find(verb);
    return entry != forms.end() && std::ranges::any_of(entry->second, matches);
}

}  // namespace parlor::wordmonger
