#pragma once

// A run on screen: its board and the readouts around it. A share runs from 0 to 1.

#include "wordmonger/screens/game/board_views.hpp"
#include "wordmonger/screens/journey/journey_views.hpp"
#include "wordmonger/screens/tutorial/lesson_view.hpp"

namespace parlor::wordmonger {

struct ScoreHeader {
    std::string level;
    /// For counting up to `score`.
    int points = 0;
    std::string score;
    std::string spoken_score;
    /// Empty in a run without a clock.
    std::string clock;
    std::string spoken_clock;
    std::optional<ui::Control> pause;
    double cleared_share = 0;
    std::string tiles_left;
    /// The most pressing danger, or else a score to aim for.
    std::string urgency;
    bool critical = false;
    bool rocket_armed = false;

    PARLOR_FIELDS(ScoreHeader, level, points, score, spoken_score, clock, spoken_clock, pause, cleared_share,
                  tiles_left, urgency, critical, rocket_armed)
};

struct BonusCard {
    /// A press shows the meaning in the word line.
    std::string key;
    std::string spoken;
    std::string caption;
    /// For a small window, which shows `timing` in place of `meaning`.
    std::string short_caption;
    /// Empty while there is no bonus word.
    std::string word;
    std::string meaning;
    /// How long until the word leaves, or the next one comes.
    std::string timing;

    PARLOR_FIELDS(BonusCard, key, spoken, caption, short_caption, word, meaning, timing)
};

/// The colour of a piece of news.
PARLOR_ENUM(NewsTint, Plain, Good, Bad, Notable, Frost, Rocket)

/// The line above the board: the word so far with its points, or a hint, or the latest news.
struct WordLine {
    std::string headline;
    NewsTint tint = NewsTint::Plain;
    std::string detail;
    /// What the headline means, if it is a word and there is no detail.
    std::string meaning;
    std::string points;
    /// How the points come about.
    std::string sum;
    /// Goes up with each piece of news, which then slides in.
    int news_count = 0;

    PARLOR_FIELDS(WordLine, headline, tint, detail, meaning, points, sum, news_count)
};

struct RecentWord {
    int key = 0;
    std::string word;
    std::string meaning;
    std::string points;

    PARLOR_FIELDS(RecentWord, key, word, meaning, points)
};

struct RecentWords {
    /// Newest first.
    std::vector<RecentWord> words;
    std::string empty_text;

    PARLOR_FIELDS(RecentWords, words, empty_text)
};

struct PowerGauge {
    std::string name;
    std::string reading;
    double share = 0;

    PARLOR_FIELDS(PowerGauge, name, reading, share)
};

struct PowerMeters {
    PowerGauge word_power;
    PowerGauge speed_power;
    std::string hattrick;
    std::string spoken_hattrick;
    /// How many long words have been played in a row, and how many make a hattrick.
    int long_words = 0;
    int long_words_needed = 0;
    std::string best_word;

    PARLOR_FIELDS(PowerMeters, word_power, speed_power, hattrick, spoken_hattrick, long_words,
                  long_words_needed, best_word)
};

/// What a run without a clock has in place of the power meters, and any run while its level can be ended.
struct RunBar {
    std::vector<ui::Control> buttons;

    PARLOR_FIELDS(RunBar, buttons)
};

/// A short celebration, beside the board.
struct Cheer {
    std::string text;
    /// From 1 to 3, in proportion to the feat.
    int size = 1;
    /// Goes up with each, which then springs in.
    int count = 0;

    PARLOR_FIELDS(Cheer, text, size, count)
};

struct RunView {
    /// The picture behind it all.
    std::string scene;
    ScoreHeader header;
    BonusCard bonus;
    /// On a journey, in place of the bonus card.
    std::optional<GoalCard> goal;
    WordLine line;
    RecentWords recent;
    PowerMeters powers;
    std::optional<RunBar> bar;
    std::optional<Cheer> cheer;
    LetterBoard board;
    std::optional<TutorialLesson> lesson;

    PARLOR_FIELDS(RunView, scene, header, bonus, goal, line, recent, powers, bar, cheer, board, lesson)
};

struct WordMongerGameView {
    RunView run;

    PARLOR_FIELDS(WordMongerGameView, run)
};

/// A replay being watched, over the controls that pace it.
struct PlaybackView {
    RunView run;
    double played_share = 0;
    ui::Control back;
    ui::Control play_or_pause;
    std::vector<ui::Control> speeds;

    PARLOR_FIELDS(PlaybackView, run, played_share, back, play_or_pause, speeds)
};

}  // namespace parlor::wordmonger
