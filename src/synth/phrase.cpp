#include "synth/phrase.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <system_error>
#include <utility>

#include <fast_float/fast_float.h>

#include "synth/score.hpp"

namespace parlor::synth {
namespace {

constexpr float accent_force = 1.25F;
constexpr float ghost_force = 0.6F;
constexpr int most_steps = 256;

/// The browser's standard library reads no fractions.
bool read_all(std::string_view text, float& number) {
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

bool read_all(std::string_view text, int& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size();
}

Result<Tone> read_tone(std::string_view text) {
    if (text == "x") {
        return Tone{.kind = Tone::Kind::Drum, .pitch = static_cast<int>(pitch_of_a4)};
    }
    if (text[0] >= '1' && text[0] <= '9' && text.find_first_not_of('\'', 1) == std::string_view::npos) {
        const int octaves = static_cast<int>(text.size()) - 1;
        return Tone{.kind = Tone::Kind::ChordVoice, .pitch = 12 * octaves, .voice = text[0] - '1'};
    }
    const std::size_t arrow = text.find('>');
    const auto from = read_pitch(text.substr(0, arrow));
    const auto to = arrow == std::string_view::npos ? from : read_pitch(text.substr(arrow + 1));
    if (!from || !to) {
        return refuse(from ? to.error() : from.error());
    }
    return Tone{.pitch = *from, .glide_semitones = *to - *from};
}

Result<Stroke> read_stroke(std::string_view word) {
    Stroke stroke;
    std::string_view rest = word;
    if (rest.ends_with('!') || rest.ends_with('?')) {
        stroke.force = rest.ends_with('!') ? accent_force : ghost_force;
        rest.remove_suffix(1);
    }
    if (const std::size_t colon = rest.find(':'); colon != std::string_view::npos) {
        if (!read_all(rest.substr(colon + 1), stroke.steps) || stroke.steps < 1 ||
            stroke.steps > most_steps) {
            return fail("the length in '{}' is not from 1 to {} steps", word, most_steps);
        }
        rest = rest.substr(0, colon);
    }
    if (rest == "-") {
        return stroke;
    }
    for (const std::string_view text : split(rest, "+")) {
        const auto tone = read_tone(text);
        if (!tone) {
            return refuse(tone.error());
        }
        stroke.tones.push_back(*tone);
    }
    if (stroke.tones.empty()) {
        return fail("'{}' has no pitch", word);
    }
    return stroke;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

Result<float> read_number(std::string_view text) {
    float number = 0;
    if (!read_all(text, number) || !std::isfinite(number)) {
        return fail("'{}' is not a number", text);
    }
    return number;
}

Result<int> read_pitch(std::string_view text) {
    constexpr std::string_view letters = "C.D.EF.G.A.B";
    const bool altered = text.size() == 3 && (text[1] == '#' || text[1] == 'b');
    if ((text.size() != 2 && !altered) || text[0] < 'A' || text[0] > 'G' || text.back() < '0' ||
        text.back() > '8') {
        return fail("'{}' is not a pitch", text);
    }
    const int natural = 12 * (text.back() - '0' + 1) + static_cast<int>(letters.find(text[0]));
    return natural + (text[1] == '#' ? 1 : 0) - (text[1] == 'b' ? 1 : 0);
}

Result<std::vector<Stroke>> read_phrase(std::string_view text) {
    std::vector<Stroke> strokes;
    for (const std::string_view word : split(text)) {
        auto stroke = read_stroke(word);
        if (!stroke) {
            return refuse(stroke.error());
        }
        strokes.push_back(std::move(*stroke));
    }
    return strokes;
}

}  // namespace parlor::synth
