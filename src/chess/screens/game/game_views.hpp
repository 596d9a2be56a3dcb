#pragma once

#include "chess/screens/board/board_views.hpp"

namespace parlor::chess {

/// A time, as it is shown and as a screen reader says it.
struct TimeReading {
    std::string key;
    std::string text;
    std::string spoken;

    PARLOR_FIELDS(TimeReading, key, text, spoken)
};

struct ChessClock {
    TimeReading reading;
    /// It is this side's turn.
    bool lit = false;
    bool low = false;

    PARLOR_FIELDS(ChessClock, reading, lit, low)
};

/// A captured piece. In a crowded jail it stands for all of its kind, and has their count.
struct Prisoner {
    int key = 0;
    std::string art;
    std::string count;

    PARLOR_FIELDS(Prisoner, key, art, count)
};

/// One side of the match: a row with its shield and caption, and the jail of its captures.
struct ChessPlayer {
    std::string key;
    bool white = false;
    std::string caption;
    /// The computer's. Empty for a human.
    std::string level;
    /// Shown while the side is `lit`: on its turn, or once it has won.
    std::string shield;
    bool lit = false;
    bool thinking = false;
    std::optional<ChessClock> clock;
    /// Its lead in material, such as "+3". Empty if it has none.
    std::string lead;
    std::vector<Prisoner> prisoners;
    /// The prisoners and the lead.
    std::string jail_spoken;
    /// For one of the castle's nine, in place of the shield.
    std::string portrait;
    /// What it is saying, in place of the caption and the level.
    std::string remark;

    PARLOR_FIELDS(ChessPlayer, key, white, caption, level, shield, lit, thinking, clock, lead, prisoners,
                  jail_spoken, portrait, remark)
};

PARLOR_ENUM(BannerKind, None, Castled, Past, Check, Mate)

/// Names what the last move did, or says that the board shows an earlier position.
struct ChessBanner {
    BannerKind kind = BannerKind::None;
    std::string text;

    PARLOR_FIELDS(ChessBanner, kind, text)
};

struct OpeningName {
    std::string name;
    /// For where the whole name does not fit.
    std::string family;

    PARLOR_FIELDS(OpeningName, name, family)
};

struct ChessGameView {
    /// At the top of the board, and at its foot.
    ChessPlayer upper;
    ChessPlayer lower;
    ChessBoard board;
    ChessBanner banner;
    /// What the coach advises, if it has been asked.
    std::string hint;
    OpeningName opening;
    TimeReading time_played;
    MoveSteps steps;
    /// The result covers the foot of a tall window, so the board moves clear of it.
    bool under_result = false;
    std::vector<ui::Control> actions;
    /// Takes the place of the actions.
    std::optional<MoveEntry> entry;

    PARLOR_FIELDS(ChessGameView, upper, lower, board, banner, hint, opening, time_played, steps, under_result,
                  actions, entry)
};

}  // namespace parlor::chess
