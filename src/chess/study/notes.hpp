#pragma once
// What can be written on a move: words, glyphs, a clock time, and arrows and circles.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "chess/rules/square.hpp"

namespace parlor::chess::study {

enum class Pen { Green, Red, Yellow, Blue };

/// An arrow, or a circle if it ends where it starts.
struct Mark {
    Square from;
    Square to;
    Pen pen = Pen::Green;

    bool is_circle() const { return from == to; }
    bool operator==(const Mark&) const = default;
};

/// Adds a mark, recolours the one on the same squares, or removes it if it is there already. Circles come
/// first.
void toggle_mark(std::vector<Mark>& marks, Mark mark);

struct Notes {
    /// On one line, without commands.
    std::string comment;
    /// What a side line says before its first move.
    std::string preface;
    std::vector<int> glyphs;
    std::vector<Mark> marks;
    /// The mover's time left, as PGN has it: "0:02:58".
    std::string clock;
    /// Those that only other programs read, such as "[%eval 0.3]".
    std::vector<std::string> commands;

    /// The preface and the comment, as one text.
    std::string all_words() const;

    /// Adds a PGN comment, and takes its commands apart from its words.
    void read_comment(std::string_view text);
    /// The PGN comment that holds all but the preface and the glyphs. Empty if there is nothing.
    std::string written_comment() const;

    /// A move has one glyph for its worth, and one for the position that it leads to.
    void toggle_glyph(int glyph);

    bool operator==(const Notes&) const = default;
};

/// With single spaces, and nothing that a PGN comment cannot hold.
std::string tidy_comment(std::string_view text);

/// "0:02:58" for "2:58" or "178". Nothing if it is not a time of under 100 hours.
std::optional<std::string> read_clock(std::string_view text);

/// "!?" for 5, "+−" for 18, and "$140" for one with no common sign.
std::string glyph_sign(int glyph);

}  // namespace parlor::chess::study
