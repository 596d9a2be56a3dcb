#include "chess/engine/strong/network/kernels.hpp"

#include <algorithm>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace parlor::chess::strong {
namespace {

void plain_add_inputs(Row& sum, const Row& start, const Row* rows, std::span<const Input> inputs) {
    Row total = start;
    for (const Input input : inputs) {
        for (std::size_t unit = 0; unit < network_width; ++unit) {
            total.units[unit] =
                static_cast<std::int16_t>(total.units[unit] + input.times * rows[input.row].units[unit]);
        }
    }
    sum = total;
}

int plain_output(const Row& part, const Row& rest, const Row& weights) {
    int total = 0;
    for (std::size_t unit = 0; unit < network_width; ++unit) {
        const auto sum = static_cast<std::int16_t>(part.units[unit] + rest.units[unit]);
        const int activity = std::clamp(sum >> activity_shift, 0, highest_activity);
        total += activity * activity * weights.units[unit];
    }
    return total;
}

using Lanes128 [[gnu::vector_size(16)]] = std::uint16_t;
using Lanes256 [[gnu::vector_size(32)]] = std::uint16_t;

/// The whole sum stays in registers. It is compiled for the instructions of the function that it is put in.
template <class Lanes>
[[gnu::always_inline]] inline void add_inputs_in(Row& sum, const Row& start, const Row* rows,
                                                 std::span<const Input> inputs) {
    constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
    constexpr std::size_t vectors = network_width / lanes;
    std::array<Lanes, vectors> total;
#pragma GCC unroll 16
    for (std::size_t place = 0; place < vectors; ++place) {
        std::memcpy(&total[place], &start.units[place * lanes], sizeof(Lanes));
    }
    for (const Input input : inputs) {
#pragma GCC unroll 16
        for (std::size_t place = 0; place < vectors; ++place) {
            Lanes weights;
            std::memcpy(&weights, &rows[input.row].units[place * lanes], sizeof(Lanes));
            total[place] += weights * static_cast<std::uint16_t>(input.times);
        }
    }
#pragma GCC unroll 16
    for (std::size_t place = 0; place < vectors; ++place) {
        std::memcpy(&sum.units[place * lanes], &total[place], sizeof(Lanes));
    }
}

#if defined(__x86_64__)

[[gnu::target("avx2")]] void avx2_add_inputs(Row& sum, const Row& start, const Row* rows,
                                             std::span<const Input> inputs) {
    add_inputs_in<Lanes256>(sum, start, rows, inputs);
}

[[gnu::target("avx2")]] __m256i load_from(const Row& row, std::size_t unit) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(&row.units[unit]));
}

[[gnu::target("avx2")]] int avx2_output(const Row& part, const Row& rest, const Row& weights) {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i highest = _mm256_set1_epi16(highest_activity);
    __m256i total = zero;
    for (std::size_t unit = 0; unit < network_width; unit += 16) {
        const __m256i sum = _mm256_add_epi16(load_from(part, unit), load_from(rest, unit));
        const __m256i activity =
            _mm256_min_epi16(_mm256_max_epi16(_mm256_srai_epi16(sum, activity_shift), zero), highest);
        total = _mm256_add_epi32(
            total, _mm256_madd_epi16(_mm256_mullo_epi16(activity, activity), load_from(weights, unit)));
    }
    const __m128i four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

#elif defined(__aarch64__)

int neon_output(const Row& part, const Row& rest, const Row& weights) {
    const int16x8_t zero = vdupq_n_s16(0);
    const int16x8_t highest = vdupq_n_s16(highest_activity);
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = low;
    for (std::size_t unit = 0; unit < network_width; unit += 8) {
        const int16x8_t sum = vaddq_s16(vld1q_s16(&part.units[unit]), vld1q_s16(&rest.units[unit]));
        const int16x8_t activity = vminq_s16(vmaxq_s16(vshrq_n_s16(sum, activity_shift), zero), highest);
        const int16x8_t square = vmulq_s16(activity, activity);
        const int16x8_t weight = vld1q_s16(&weights.units[unit]);
        low = vmlal_s16(low, vget_low_s16(square), vget_low_s16(weight));
        high = vmlal_high_s16(high, square, weight);
    }
    return vaddvq_s32(vaddq_s32(low, high));
}

#elif defined(__wasm_simd128__)

int wasm_output(const Row& part, const Row& rest, const Row& weights) {
    const v128_t zero = wasm_i16x8_splat(0);
    const v128_t highest = wasm_i16x8_splat(highest_activity);
    v128_t total = zero;
    for (std::size_t unit = 0; unit < network_width; unit += 8) {
        const v128_t sum =
            wasm_i16x8_add(wasm_v128_load(&part.units[unit]), wasm_v128_load(&rest.units[unit]));
        const v128_t activity =
            wasm_i16x8_min(wasm_i16x8_max(wasm_i16x8_shr(sum, activity_shift), zero), highest);
        total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(wasm_i16x8_mul(activity, activity),
                                                           wasm_v128_load(&weights.units[unit])));
    }
    return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
           wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

#endif

}  // namespace

std::vector<Kernels> available_kernels() {
    std::vector<Kernels> kernels{{"plain", plain_add_inputs, plain_output}};
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        kernels.push_back({"AVX2", avx2_add_inputs, avx2_output});
    }
#elif defined(__aarch64__)
    kernels.push_back({"NEON", add_inputs_in<Lanes128>, neon_output});
#elif defined(__wasm_simd128__)
    kernels.push_back({"WebAssembly SIMD", add_inputs_in<Lanes128>, wasm_output});
#endif
    return kernels;
}

}  // namespace parlor::chess::strong
