// What libFuzzer calls. PARLOR_FUZZ_TARGET names the target.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/random.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"

// Weak, so that this file also links without libFuzzer.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size,
                                                      std::size_t capacity);

namespace parlor::fuzz {
namespace {

const Target& chosen_target() {
    const char* const name = std::getenv("PARLOR_FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): never set
    const auto* const found = std::ranges::find(targets, name != nullptr ? name : "", &Target::name);
    require(found != targets.end(), "PARLOR_FUZZ_TARGET names a target");
    return *found;
}

/// Changing bytes at random mostly breaks the syntax, and seldom brings a number to the edge of its range.
std::string with_another_number(std::string text, Random random) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::array<std::uint64_t, 10> edges{
        1, 7, 50, 100, 5000, 10'000, 1'000'000'000, INT32_MAX, INT64_MAX, UINT64_MAX};
    const std::size_t start = text.find_first_of(digits, random.next() % (text.size() + 1));
    if (start != std::string::npos) {
        const std::uint64_t edge = random.pick(edges);
        const std::uint64_t number =
            random.chance(1, 2) ? edge + random.between(-1, 1) : random.next() % edge;
        text.replace(start, text.find_first_not_of(digits, start) - start, std::to_string(number));
    }
    return text;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Target& target = chosen_target();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
    Random random(seed);
    const bool is_json =
        std::string_view(reinterpret_cast<const char*>(data), size).find("\":") != std::string_view::npos;
    if (!random.chance(1, is_json ? 2 : 16)) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    return with_another_number({data, data + size}, random).copy(reinterpret_cast<char*>(data), capacity);
}

}  // namespace parlor::fuzz
