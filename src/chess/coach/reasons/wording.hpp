#pragma once

// The coach's sentences, for the screens, the command line and annotated PGN. Each `position` is the one
// before the move.

#include <string>

#include "chess/coach/reasons/phrases.hpp"
#include "chess/coach/reasons/praise.hpp"

namespace parlor::chess::coach {

class Voice {
public:
    /// English, for files and other programs.
    Voice() = default;
    /// The player's language, to be read beside a board.
    explicit Voice(const text::Translator& text) : text_(text), medium_(Medium::Screen) {}

    /// One sentence on why a move was bad, and a second if that is in doubt.
    std::string blame(const Position& position, const Explanation& why) const;
    std::string praise(const Position& position, const Praise& praise) const;

    /// What to look for, and with which piece. It does not give the move away.
    std::string hint_idea(const Position& position, const Explanation& hint) const;
    /// What the key move achieves: "Nc7+ forks the king on e8 and the rook on a8." Empty if that is not
    /// known.
    std::string achievement(const Position& position, const Explanation& gain) const;

private:
    std::string fault(const Position& position, const Explanation& why) const;
    /// As `fault`, but it passes no judgement of its own.
    std::string suspicion(const Position& position, const Explanation& why) const;
    /// The key move, or the line up to a later move that has the idea.
    std::string key_moves(const Position& position, const Explanation& why) const;
    std::string mate_blame(const std::string& key, const Explanation& why) const;
    std::string deed_blame(const std::string& key, const Explanation& why) const;
    std::string line_of(const Position& position, const Explanation& why) const;

    text::Translator text_;
    Medium medium_ = Medium::File;
};

}  // namespace parlor::chess::coach
