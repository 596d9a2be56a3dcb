#pragma once

#include <bitset>
#include <map>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "synth/instrument.hpp"

namespace parlor::synth {

/// A score's text sorted into its settings and sections, with the bars still unread. It points into the text.
struct Sheet {
    struct Part {
        const Instrument* instrument = nullptr;
        float level_db = 0;
        float pan = 0;
    };
    using Bars = std::vector<std::string_view>;
    /// The bars of each part by its name, and those of the harmony under `chords`.
    using Section = std::map<std::string_view, Bars>;

    float beats_per_minute = 120;
    float beats_per_bar = 4;
    /// The share of a beat that its first step takes.
    float swing = 0.5F;
    float level_db = 0;
    /// The pitch classes in the key, from C.
    std::bitset<12> key = std::bitset<12>().set();
    std::map<std::string_view, Part> parts;
    /// Each chord's pitches, from the bass up.
    std::map<std::string_view, std::vector<int>> chords;
    std::map<std::string_view, Section> sections;
    /// The sections in the order played.
    std::vector<std::string_view> form;
};

/// An error quotes the line at fault.
Result<Sheet> read_sheet(std::string_view text);

}  // namespace parlor::synth
