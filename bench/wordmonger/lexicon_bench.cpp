#include <string_view>

#include <benchmark/benchmark.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/shrunk_lexicon.hpp"
#include "wordmonger/lexicon/word_files.hpp"

namespace parlor::wordmonger {
namespace {

void load_lexicon(benchmark::State& state) {
    const auto bytes = expand_lexicon(built_in_word_file("en-2.lexicon"));
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(PackedLexicon::load(bytes));
    }
    state.counters["bytes"] = static_cast<double>(bytes.size());
    state.counters["words"] = static_cast<double>(english_lexicon().word_count());
}
BENCHMARK(load_lexicon)->Unit(benchmark::kMicrosecond);

void find_word(benchmark::State& state) {
    const Lexicon& lexicon = english_lexicon();
    const auto words = lexicon.bonus_words();
    std::size_t next = 0;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(lexicon.find(words[next++ % words.size()]));
    }
}
BENCHMARK(find_word);

/// Opens the dictionary afresh each time, as its callers do.
void define_word(benchmark::State& state) {
    const auto words = english_lexicon().bonus_words();
    std::size_t next = 0;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(english_dictionary().define(words[next++ % words.size()]));
    }
    state.counters["bytes"] = static_cast<double>(built_in_word_file("en-2.dictionary").size());
}
BENCHMARK(define_word);

/// Counts possible words as the end of a level does, giving up at 800.
void count_possible_words(benchmark::State& state, std::string_view tiles) {
    constexpr int enough_words = 800;
    const Lexicon& lexicon = english_lexicon();
    const LetterCounts letters = parse_letters(tiles).value();
    int count = 0;
    for ([[maybe_unused]] auto _ : state) {
        count = 0;
        lexicon.for_each_spellable(letters,
                                   [&](std::string_view, WordInfo) { return ++count < enough_words; });
    }
    state.counters["words"] = count;
}
BENCHMARK_CAPTURE(count_possible_words, twenty_tiles, "eeeaaiionrtlsudgbmfw")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(count_possible_words, twenty_awkward_tiles, "uqzxjkvwfhbcmpgdlnrt")
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(count_possible_words, twelve_tiles, "eaiontrdgvfu")->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace parlor::wordmonger
