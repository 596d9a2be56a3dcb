#pragma once

#include "synth/instrument.hpp"

/// The instruments that the music and both games' cues share. Two partials that are almost in tune beat
/// slowly, as a piano's strings or a section of players do.
namespace parlor::synth::instruments {

// clang-format off
inline constexpr Instrument piano{
    .partials = {{{1, 0.6F, 5}, {1.0015F, 0.25F, 3}, {2.002F, 0.36F, 3}, {3.006F, 0.17F, 2},
                  {4.014F, 0.11F, 1.4F}, {5.03F, 0.06F, 1}, {6.05F, 0.04F, 0.7F}, {7.08F, 0.02F, 0.5F}}},
    .noise = {0.2F, 400, 0.8F, 0.06F},
    .attack_s = 0.005F, .release_s = 0.9F, .cutoff_hz = 3200, .room = 0.45F};

inline constexpr Instrument electric_piano{
    .partials = {{{1, 0.7F, 4}, {1.004F, 0.15F, 4}, {2, 0.3F, 2.2F}, {3, 0.14F, 1.2F}, {4, 0.06F, 0.8F},
                  {7, 0.05F, 0.3F}, {14, 0.03F, 0.1F}}},
    .attack_s = 0.004F, .release_s = 0.4F, .cutoff_hz = 4000};

inline constexpr Instrument harp{
    .partials = {{{1, 0.75F, 2.8F}, {2, 0.42F, 1.6F}, {3, 0.24F, 1}, {4.004F, 0.1F, 0.7F},
                  {5.01F, 0.09F, 0.45F}, {6.02F, 0.07F, 0.3F}, {7.03F, 0.05F, 0.2F}, {9.05F, 0.03F, 0.12F}}},
    .noise = {0.06F, 2200, 1, 0.03F},
    .attack_s = 0.003F, .release_s = 1.8F, .cutoff_hz = 4000, .room = 0.4F};

inline constexpr Instrument marimba{
    .partials = {{{1, 1, 0.9F}, {4, 0.3F, 0.25F}, {9.9F, 0.1F, 0.07F}}},
    .noise = {0.18F, 1400, 1, 0.025F},
    .release_s = 1.2F, .cutoff_hz = 6000, .room = 0.25F};

inline constexpr Instrument vibes{
    .partials = {{{1, 0.8F, 3.6F}, {1.007F, 0.14F, 3.6F}, {2, 0.05F, 1.5F}, {4, 0.22F, 0.9F}, {10, 0.05F, 0.2F}}},
    .noise = {0.05F, 1200, 1, 0.02F},
    .attack_s = 0.003F, .release_s = 0.8F, .cutoff_hz = 5000, .room = 0.4F};

inline constexpr Instrument bell{
    .partials = {{{1, 0.7F, 2.2F}, {2, 0.25F, 1.4F}, {3.01F, 0.12F, 0.8F}, {4.17F, 0.1F, 0.4F},
                  {5.43F, 0.07F, 0.25F}, {6.8F, 0.04F, 0.15F}}},
    .release_s = 2.4F, .cutoff_hz = 6500, .room = 0.5F};

inline constexpr Instrument flute{
    .partials = {{{1, 0.6F}, {2, 0.14F}, {3, 0.1F}, {4, 0.025F}, {5, 0.015F}}},
    .noise = {0.05F, 900, 3, 1.2F},
    .attack_s = 0.06F, .release_s = 0.35F, .cutoff_hz = 3500, .vibrato_semitones = 0.09F, .room = 0.5F};

inline constexpr Instrument pad{
    .partials = {{{0.998F, 0.45F}, {1.002F, 0.2F}, {1.997F, 0.14F}, {2.004F, 0.22F}, {2.995F, 0.15F},
                  {3.005F, 0.08F}, {4.003F, 0.09F}, {4.994F, 0.06F}}},
    .attack_s = 0.6F, .release_s = 1.8F, .cutoff_hz = 1400, .room = 0.7F};

/// Its upper partials carry the line on speakers too small for the fundamental.
inline constexpr Instrument bass{
    .partials = {{{1, 0.8F, 4.5F}, {2, 0.5F, 3}, {3, 0.25F, 1.8F}, {4, 0.13F, 1}, {5, 0.07F, 0.6F},
                  {6, 0.04F, 0.4F}}},
    .attack_s = 0.009F, .release_s = 0.25F, .cutoff_hz = 1100, .room = 0.06F};

inline constexpr Instrument brass{
    .partials = {{{1, 0.45F, 9}, {2, 0.4F, 9}, {3, 0.32F, 8}, {4, 0.24F, 7}, {5, 0.18F, 6}, {6, 0.13F, 5},
                  {7, 0.09F, 4}, {8, 0.06F, 3}}},
    .attack_s = 0.035F, .release_s = 0.3F, .cutoff_hz = 2100, .scoop_semitones = -0.5F,
    .vibrato_semitones = 0.05F, .room = 0.45F};

inline constexpr Instrument timpani{
    .partials = {{{1, 0.8F, 1.3F}, {1.5F, 0.45F, 1}, {1.98F, 0.3F, 0.8F}, {2.44F, 0.16F, 0.5F},
                  {2.9F, 0.1F, 0.3F}}},
    .noise = {0.7F, 1500, 0.7F, 0.1F},
    .attack_s = 0.003F, .release_s = 1.5F, .scoop_semitones = 0.8F};

inline constexpr Instrument kick{
    .partials = {{{0.14F, 1, 0.28F}, {0.29F, 0.25F, 0.12F}}},
    .attack_s = 0.003F, .scoop_semitones = 10, .room = 0.03F};

inline constexpr Instrument brush{.noise = {0.8F, 2600, 0.8F, 0.3F}, .attack_s = 0.014F, .release_s = 0.5F};

inline constexpr Instrument shaker{.noise = {0.7F, 6000, 1.8F, 0.11F}, .attack_s = 0.008F, .room = 0.15F};

inline constexpr Instrument cymbal{.noise = {0.6F, 5500, 1.2F, 2.2F}, .attack_s = 0.01F, .release_s = 3};

/// A solid piece of wood, struck or set down.
inline constexpr Instrument wood{
    .partials = {{{1, 0.8F, 0.13F}, {1.58F, 0.5F, 0.09F}, {2.41F, 0.4F, 0.07F}, {3.87F, 0.25F, 0.045F},
                  {5.6F, 0.14F, 0.03F}}},
    .noise = {0.6F, 1900, 0.9F, 0.025F},
    .attack_s = 0.0005F, .room = 0.12F};

/// An iron bar, latch or chain.
inline constexpr Instrument iron{
    .partials = {{{1, 0.5F, 0.6F}, {1.47F, 0.4F, 0.45F}, {2.09F, 0.4F, 0.5F}, {2.76F, 0.35F, 0.35F},
                  {3.93F, 0.25F, 0.25F}, {5.4F, 0.2F, 0.2F}, {7.13F, 0.12F, 0.12F}}},
    .noise = {0.4F, 3000, 1, 0.03F},
    .attack_s = 0.0005F, .release_s = 0.5F};

/// Moving air, or one surface sliding over another.
inline constexpr Instrument air{.noise = {1.5F, 880, 2.2F}, .attack_s = 0.06F, .release_s = 0.2F, .room = 0.2F};

/// A short, soft, nasal buzz for a refused action.
inline constexpr Instrument reed{
    .partials = {{{1, 0.5F}, {2, 0.15F}, {3, 0.45F}, {4, 0.12F}, {5, 0.32F}, {7, 0.22F}, {9, 0.14F}, {11, 0.08F}}},
    .attack_s = 0.008F, .release_s = 0.09F, .cutoff_hz = 1700, .room = 0.1F};
// clang-format on

}  // namespace parlor::synth::instruments
