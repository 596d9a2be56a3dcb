#pragma once

// A rule's picture is five tiles across and four down. Places and sizes in it are measured in tiles.

#include "screens/block_views.hpp"
#include "wordmonger/screens/game/hazard_view.hpp"

namespace parlor::wordmonger {

struct RuleTile {
    double column = 0;
    double row = 0;
    std::string letter;
    /// 0 shows none.
    int value = 0;
    /// Of the gem under it; 1 for none.
    int multiplier = 1;
    bool selected = false;
    /// Whether the keyboard's cursor is on it.
    bool cursor = false;
    Hazard hazard = Hazard::Plain;
    int fuse_seconds = 0;
    double fuse_share = 0;

    PARLOR_FIELDS(RuleTile, column, row, letter, value, multiplier, selected, cursor, hazard, fuse_seconds,
                  fuse_share)
};

struct RuleArt {
    std::string name;
    double column = 0;
    double row = 0;
    double size = 1;
    /// Clockwise.
    double degrees = 0;

    PARLOR_FIELDS(RuleArt, name, column, row, size, degrees)
};

PARLOR_ENUM(RuleNoteKind, News, Working, Answer)

/// A line of large text across the picture.
struct RuleNote {
    double row = 0;
    std::string text;
    RuleNoteKind kind = RuleNoteKind::News;

    PARLOR_FIELDS(RuleNote, row, text, kind)
};

/// A key of the keyboard.
struct RuleKey {
    double column = 0;
    double row = 0;
    std::string label;

    PARLOR_FIELDS(RuleKey, column, row, label)
};

PARLOR_ENUM(RuleGestureKind, Swipe, Swap, Slide)

/// A gesture acted out on a row of tiles: the hand presses in column `from`, drags to `to` and lets go.
struct RuleGesture {
    RuleGestureKind kind = RuleGestureKind::Swipe;
    double row = 0;
    std::string letters;
    int from = 0;
    int to = 0;

    PARLOR_FIELDS(RuleGesture, kind, row, letters, from, to)
};

/// One page of the rules: its text, and the parts of its picture.
struct RuleSheet {
    std::string heading;
    std::vector<std::string> paragraphs;
    std::vector<RuleTile> tiles;
    std::vector<RuleArt> art;
    std::vector<RuleNote> notes;
    std::vector<RuleKey> keys;
    /// Acted out in turn, each while the paragraph with its index is stressed.
    std::vector<RuleGesture> gestures;

    PARLOR_FIELDS(RuleSheet, heading, paragraphs, tiles, art, notes, keys, gestures)
};

struct WordMongerRulesView {
    std::vector<RuleSheet> sheets;
    ui::PageTurner turner;

    PARLOR_FIELDS(WordMongerRulesView, sheets, turner)
};

}  // namespace parlor::wordmonger
