#include "wordmonger/screens/rules/rule_sheets.hpp"

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/lexicon/quality.hpp"
#include "wordmonger/rules/score.hpp"
#include "wordmonger/rules/tiles/tile_set.hpp"
#include "wordmonger/screens/game/countdowns.hpp"

namespace parlor::wordmonger {
namespace {

using text::Translator;

/// How much of its fuse the bomb in the picture has left.
constexpr double pictured_fuse_share = 0.4;

/// The rows of the pictures that spell a word.
struct PicturedWords {
    /// The first four letters of each are the word.
    std::string_view word, keys, rush, fuse, cold;
    /// Five letters each. A swap of the second and third mends `swap`, and `slide` has its first letter last.
    std::string_view swipe, swap, slide, rare, bonus, crack;
};

/// In the order of `WordLanguage`.
constexpr std::array<PicturedWords, word_languages.size()> pictured_words{{
    {"WORDI", "KEYSO", "RUSHO", "FUSEP", "COLDN", "SWIPE", "SAWPS", "LIDES", "ZEBRA", "GLEAN", "CRACK"},
    {"LEERI", "DEDOT", "RAYOT", "FOCOP", "FRION", "TRAZO", "GRIAR", "OVERM", "ZARZA", "BRISA", "HUEVO"},
    {"MOTSI", "CLEFO", "VITEO", "FEUXP", "GELEN", "TRAIT", "TORCS", "ILERF", "KAYAK", "BRISE", "CASSE"},
}};

struct PicturedRow {
    double row;
    /// A space leaves its cell empty.
    std::string_view letters;
    /// A character for each tile: x is selected, k is selected and has the keyboard's cursor, b is a bomb, l
    /// is locked and c is cracked.
    std::string_view marks;
};

RuleTile pictured_tile(const PicturedRow& row, std::size_t column) {
    const char mark = column < row.marks.size() ? row.marks[column] : ' ';
    RuleTile tile{.column = static_cast<double>(column),
                  .row = row.row,
                  .letter = std::string(row.letters.substr(column, 1)),
                  .selected = mark == 'x' || mark == 'k',
                  .cursor = mark == 'k'};
    if (mark == 'b') {
        tile.hazard = Hazard::Bomb;
        tile.fuse_seconds = seconds_to_go(static_cast<int>(pictured_fuse_share * fuse_ticks));
        tile.fuse_share = pictured_fuse_share;
    } else if (mark == 'l') {
        tile.hazard = Hazard::Locked;
    } else if (mark == 'c') {
        tile.hazard = Hazard::Cracked;
    }
    return tile;
}

std::vector<RuleTile> pictured_tiles(std::initializer_list<PicturedRow> rows) {
    std::vector<RuleTile> tiles;
    for (const PicturedRow& row : rows) {
        for (std::size_t column = 0; column < row.letters.size(); ++column) {
            if (row.letters[column] != ' ') {
                tiles.push_back(pictured_tile(row, column));
            }
        }
    }
    return tiles;
}

RuleSheet words_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("words"),
        .paragraphs =
            {text.tr(
                 "Find a word of {0} to {1} letters in a row or a column. It can read in either direction.",
                 shortest_word, longest_word),
             text.tr("Play it, and its tiles leave while those above fall. Nothing in line? Move tiles to "
                     "make a word.")},
        .tiles = pictured_tiles({{0.5, "TEONS"}, {1.5, words.word, "xxxx"}, {2.5, "AHELG"}}),
        .art = {{.name = "wordmonger/hand", .column = 3.25, .row = 2.1, .size = 1.1}},
    };
}

RuleSheet gestures_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("gestures"),
        .paragraphs = {text.tr("Swipe across a word to play it, or tap its tiles and the last one again."),
                       text.tr("Drag a tile onto its neighbour to swap the two."),
                       text.tr("Hold a tile until it lifts, then slide it along its row or column. The right "
                               "mouse button lifts it at once.")},
        .gestures = {{.kind = RuleGestureKind::Swipe,
                      .row = 0.15,
                      .letters = std::string(words.swipe),
                      .from = 0,
                      .to = 4},
                     {.kind = RuleGestureKind::Swap,
                      .row = 1.4,
                      .letters = std::string(words.swap),
                      .from = 1,
                      .to = 2},
                     {.kind = RuleGestureKind::Slide,
                      .row = 2.65,
                      .letters = std::string(words.slide),
                      .from = 4,
                      .to = 0}},
    };
}

RuleSheet keyboard_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("keyboard"),
        .paragraphs =
            {text.tr("The arrows move the cursor. Space starts a word, the arrows stretch it, and Enter "
                     "plays it."),
             text.tr("Shift and an arrow slide the tile under the cursor. Escape drops the word, or pauses."),
             text.tr("With a screen reader, R reads the row, C the column and S the status.")},
        .tiles = pictured_tiles({{0.7, words.keys, "xxxk"}}),
        .keys = {{0, 2.3, text.tr("Shift")}, {1.7, 2.3, text.tr("Space")}, {3.4, 2.3, text.tr("Enter")}},
    };
}

/// Its picture works out the points of a word whose first letter is on a gem.
RuleSheet score_sheet(const Translator& text, std::string_view word, const Lexicon& lexicon) {
    std::vector<RuleTile> tiles = pictured_tiles({{0.8, word}});
    tiles.front().multiplier = 2;
    std::string terms;
    int sum = 0;
    for (RuleTile& tile : tiles) {
        tile.value = letter_value(to_lower_case(tile.letter).front(), lexicon.language());
        terms += (terms.empty() ? "" : " + ") + text.number(tile.value * tile.multiplier);
        sum += tile.value * tile.multiplier;
    }
    const int quality = quality_factor(lexicon.find(to_lower_case(word)).value_or(WordInfo{}));
    const std::string product =
        text.number(sum) + " × " + text.number(quality) + " = " + text.number(sum * quality);
    return {
        .heading = text.tr("score and gems"),
        .paragraphs = {text.tr("Add up the letters. A gem multiplies the letter on its cell, and stays put "
                               "when tiles move."),
                       text.tr("Then multiply by the word's quality, from {0} to {1}. The rarer the word, "
                               "the more it pays, but a word of three letters pays little.",
                               lowest_quality, highest_quality)},
        .tiles = std::move(tiles),
        .notes = {{1.8, terms, RuleNoteKind::Working}, {2.6, product, RuleNoteKind::Answer}},
    };
}

RuleSheet bonus_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("bonus word and hattrick"),
        .paragraphs = {text.tr("Now and then a bonus word is offered. Its letters are on the board: line "
                               "them up in time for {0} times the points.",
                               bonus_word_factor),
                       text.tr("A hattrick is {0} words in a row of {1} letters or more. The last pays {2} "
                               "times the points.",
                               hattrick_words, hattrick_letters, hattrick_factor)},
        .tiles = pictured_tiles({{1.5, words.bonus, "xxxxx"}}),
        .notes = {{0.4, text.tr("bonus word ×{0}", bonus_word_factor)},
                  {2.5, text.tr("hattrick ×{0}", hattrick_factor)}},
    };
}

RuleSheet levels_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("levels and rush"),
        .paragraphs =
            {text.tr(
                 "New tiles drop in until the level runs out of them. Clear every tile for {0} extra points.",
                 cleared_board_points),
             text.tr("When few words are left, rush begins: {0} seconds to play what you can. Then comes the "
                     "next level.",
                     seconds_to_go(rush_ticks))},
        .tiles = pictured_tiles({{1.6, "E  T"}, {2.6, words.rush, "xxxx"}}),
        .notes = {{0.3, text.tr("rush {0}", clock_of(rush_ticks))}},
    };
}

RuleSheet bombs_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("bombs"),
        .paragraphs = {text.tr("A bomb burns for {0} seconds. If it goes off, your run is over. Play its "
                               "letter in any word to put it out.",
                               seconds_to_go(fuse_ticks)),
                       text.tr("Words of quality 1 attract bombs, and later levels bring more.")},
        .tiles = pictured_tiles({{0.5, "ONIAT"}, {1.5, words.fuse, "  b"}, {2.5, "RLEDM"}}),
    };
}

RuleSheet locks_sheet(const Translator& text, const PicturedWords& words, const Tuning& tuning) {
    return {
        .heading = text.tr("locks"),
        .paragraphs = {text.tr(
                           "A word of {0} letters may freeze a tile, and so do {1} wrong guesses in a row.",
                           shortest_word, tuning.lock_refusals),
                       text.tr("You cannot move a locked tile or slide another past it, but you can play it "
                               "in a word. Rush opens every lock.")},
        .tiles = pictured_tiles({{0.5, "AMTIE"}, {1.5, words.cold, " l"}, {2.5, "SEBRU", "   l"}}),
    };
}

RuleSheet rocket_sheet(const Translator& text) {
    return {
        .heading = text.tr("the rocket"),
        .paragraphs =
            {text.tr("The archer counts your swaps and slides. After {0}, each one may set off a rocket.",
                     rocket_free_slides),
             text.tr("It makes two tiles change places, and then the count starts again.")},
        .tiles = pictured_tiles({{2.6, "WRROA", "x   x"}}),
        .art = {{.name = "wordmonger/archer-fired", .column = -0.1, .row = 0.15, .size = 2.3},
                {.name = "wordmonger/rocket", .column = 2.5, .row = 0.6, .size = 1.6, .degrees = 28}},
    };
}

RuleSheet chicken_sheet(const Translator& text, const PicturedWords& words) {
    return {
        .heading = text.tr("the chicken"),
        .paragraphs =
            {text.tr("She may lay an egg that cracks a tile. Scare her off with a slide through her cell, or "
                     "a word below her."),
             text.tr(
                 "A cracked tile still plays in a word. A slide or a second egg breaks it, for no points.")},
        .tiles = pictured_tiles({{2.7, words.crack, "  c"}}),
        .art = {{.name = "wordmonger/chicken-1", .column = 1.8, .row = 0.1, .size = 1.6},
                {.name = "wordmonger/egg", .column = 2.15, .row = 1.75, .size = 0.65}},
    };
}

}  // namespace

std::vector<RuleSheet> rule_sheets(const Translator& text, const Tuning& tuning, const Lexicon& lexicon) {
    const PicturedWords& words = pictured_words.at(static_cast<std::size_t>(lexicon.language()));
    return {words_sheet(text, words),    gestures_sheet(text, words),
            keyboard_sheet(text, words), score_sheet(text, words.rare, lexicon),
            bonus_sheet(text, words),    levels_sheet(text, words),
            bombs_sheet(text, words),    locks_sheet(text, words, tuning),
            rocket_sheet(text),          chicken_sheet(text, words)};
}

}  // namespace parlor::wordmonger
