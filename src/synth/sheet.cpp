#include "synth/sheet.hpp"

#include <array>
#include <set>
#include <span>
#include <utility>

#include "synth/instruments.hpp"
#include "synth/phrase.hpp"

namespace parlor::synth {
namespace {

using Words = std::span<const std::string_view>;

constexpr auto named_instruments = std::to_array<std::pair<std::string_view, const Instrument*>>({
    {"bass", &instruments::bass},
    {"bell", &instruments::bell},
    {"brass", &instruments::brass},
    {"brush", &instruments::brush},
    {"cymbal", &instruments::cymbal},
    {"electric_piano", &instruments::electric_piano},
    {"flute", &instruments::flute},
    {"harp", &instruments::harp},
    {"kick", &instruments::kick},
    {"marimba", &instruments::marimba},
    {"pad", &instruments::pad},
    {"piano", &instruments::piano},
    {"shaker", &instruments::shaker},
    {"timpani", &instruments::timpani},
    {"vibes", &instruments::vibes},
});

struct Setting {
    std::string_view name;
    float Sheet::* value;
    float lowest;
    float highest;
};

constexpr std::array settings{
    Setting{"tempo", &Sheet::beats_per_minute, 20, 400},
    Setting{"beats", &Sheet::beats_per_bar, 1, 16},
    Setting{"swing", &Sheet::swing, 0.5F, 0.75F},
    Setting{"level", &Sheet::level_db, -60, 0},
};

Result<float> read_between(std::string_view text, float lowest, float highest) {
    auto number = read_number(text);
    if (number && (*number < lowest || *number > highest)) {
        return fail("{} is not from {} to {}", text, lowest, highest);
    }
    return number;
}

class SheetReader {
public:
    Result<void> read_line(std::string_view line) {
        const auto words = split(line);
        if (words.empty() || words[0].starts_with('#')) {
            return {};
        }
        const std::string_view keyword = words[0];
        const Words rest = Words(words).subspan(1);
        if (rest.empty()) {
            return fail("nothing follows '{}'", keyword);
        }
        if (keyword.ends_with(':')) {
            return read_bars(keyword.substr(0, keyword.size() - 1), line.substr(line.find(':') + 1));
        }
        if (keyword == "key") {
            return read_key(rest);
        }
        if (keyword == "part") {
            return read_part(rest);
        }
        if (keyword == "chord") {
            return read_chord(rest);
        }
        if (keyword == "section") {
            return read_section(rest);
        }
        if (keyword == "play") {
            sheet_.form.insert(sheet_.form.end(), rest.begin(), rest.end());
            return {};
        }
        return read_setting(keyword, rest);
    }

    Sheet take() { return std::move(sheet_); }

private:
    Result<void> read_setting(std::string_view name, Words words) {
        for (const Setting& setting : settings) {
            if (setting.name == name && words.size() == 1) {
                return read_between(words[0], setting.lowest, setting.highest).map([&](float value) {
                    sheet_.*setting.value = value;
                });
            }
        }
        return fail("'{}' is not a setting with one number", name);
    }

    Result<void> read_key(Words words) {
        sheet_.key.reset();
        for (const std::string_view word : words) {
            const auto pitch = read_pitch(fmt::format("{}4", word));
            if (!pitch) {
                return fail("'{}' is not a note's name", word);
            }
            sheet_.key.set(*pitch % 12);
        }
        return {};
    }

    Result<void> read_part(Words words) {
        if (words.size() != 4) {
            return fail("a part needs a name, an instrument, a level and a pan");
        }
        const auto level_db = read_between(words[2], -60, 12);
        const auto pan = read_between(words[3], -1, 1);
        if (!level_db || !pan) {
            return refuse(level_db ? pan.error() : level_db.error());
        }
        for (const auto& [name, instrument] : named_instruments) {
            if (name == words[1]) {
                sheet_.parts[words[0]] = {instrument, *level_db, *pan};
                return {};
            }
        }
        return fail("there is no instrument '{}'", words[1]);
    }

    Result<void> read_chord(Words words) {
        std::vector<int> pitches;
        for (const std::string_view word : words.subspan(1)) {
            const auto pitch = read_pitch(word);
            if (!pitch) {
                return refuse(pitch.error());
            }
            pitches.push_back(*pitch);
        }
        sheet_.chords[words[0]] = std::move(pitches);
        return {};
    }

    Result<void> read_section(Words words) {
        const bool derived = words.size() == 3 && words[1] == "like" && sheet_.sections.contains(words[2]);
        if ((words.size() != 1 && !derived) || sheet_.sections.contains(words[0])) {
            return fail("a section needs a new name, and may be 'like' an earlier one");
        }
        section_ = &sheet_.sections[words[0]];
        if (derived) {
            *section_ = sheet_.sections[words[2]];
        }
        written_.clear();
        return {};
    }

    Result<void> read_bars(std::string_view name, std::string_view text) {
        if (section_ == nullptr) {
            return fail("bars belong in a section");
        }
        if (name != "chords" && !sheet_.parts.contains(name)) {
            return fail("there is no part '{}'", name);
        }
        Sheet::Bars& bars = (*section_)[name];
        // A part's first line replaces what the section took from another; later lines continue it.
        if (written_.insert(name).second) {
            bars.clear();
        }
        for (const std::string_view bar : split(text, "|")) {
            bars.push_back(bar);
        }
        return {};
    }

    Sheet sheet_;
    Sheet::Section* section_ = nullptr;
    std::set<std::string_view> written_;
};

}  // namespace

Result<Sheet> read_sheet(std::string_view text) {
    SheetReader reader;
    for (const std::string_view line : split(text, "\n")) {
        if (const auto read = reader.read_line(line); !read) {
            return fail("{}, in the line '{}'", read.error().message, line);
        }
    }
    return reader.take();
}

}  // namespace parlor::synth
