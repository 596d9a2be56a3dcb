#include "wordmonger/screens/trophies/trophies.hpp"

#include <algorithm>

#include "wordmonger/rules/score.hpp"
#include "wordmonger/saves/feats.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::array<Trophy, trophy_count> trophy_list{{
    {text::mark("first hundred"), Measure::Words, 100, "bronze"},
    {text::mark("chatterbox"), Measure::Words, 2000, "gold"},
    {text::mark("collector"), Measure::Vocabulary, 250, "bronze"},
    {text::mark("walking dictionary"), Measure::Vocabulary, 2000, "gold"},
    {text::mark("long shot"), Measure::WordLength, 6, "bronze"},
    {text::mark("wall to wall"), Measure::WordLength, 7, "silver"},
    {text::mark("century"), Measure::WordPoints, 100, "bronze"},
    {text::mark("jackpot"), Measure::WordPoints, 300, "gold"},
    {text::mark("rare bird"), Measure::WordQuality, 4, "silver"},
    {text::mark("three in a row"), Measure::Hattricks, 1, "bronze"},
    {text::mark("hat maker"), Measure::Hattricks, 25, "gold"},
    {text::mark("as requested"), Measure::BonusWords, 1, "bronze"},
    {text::mark("bounty hunter"), Measure::BonusWords, 25, "silver"},
    {text::mark("steady hands"), Measure::Bombs, 10, "bronze"},
    {text::mark("bomb squad"), Measure::Bombs, 200, "gold"},
    {text::mark("clean sweep"), Measure::ClearedBoards, 1, "silver"},
    {text::mark("getting warm"), Measure::Level, 5, "bronze"},
    {text::mark("survivor"), Measure::Level, 10, "silver"},
    {text::mark("high flyer"), Measure::Score, 5000, "gold"},
    {text::mark("a good week"), Measure::Streak, 7, "silver"},
    {text::mark("a daily ritual"), Measure::Streak, 30, "gold"},
    {text::mark("up to par"), Measure::Pars, 1, "silver"},
    {text::mark("on the road"), Measure::Stars, 30, "bronze"},
    {text::mark("stargazer"), Measure::Stars, 180, "gold"},
    {text::mark("friendly rival"), Measure::Challenges, 1, "bronze"},
}};

int best_classic(Records& records, int ScoreEntry::* figure) {
    int best = 0;
    for (const ScoreEntry& entry : records.scores(Mode::Classic).table().entries()) {
        best = std::max(best, entry.*figure);
    }
    return best;
}

int days_at_par(const Records& records) {
    const Marks marks = records.marks();
    int days = 0;
    for (const auto& [date, day] : records.daily_log().tries()) {
        const int par = marks.value(feat::par_on + date_text(date));
        days += par > 0 && day.points() >= par ? 1 : 0;
    }
    return days;
}

}  // namespace

std::span<const Trophy> all_trophies() {
    return trophy_list;
}

int amount_of(Measure measure, Records& records) {
    const Marks marks = records.marks();
    switch (measure) {
        case Measure::Words:
            return marks.value(feat::words);
        case Measure::Vocabulary:
            return records.vocabulary();
        case Measure::WordLength:
            return marks.value(feat::word_length);
        case Measure::WordPoints:
            return marks.value(feat::word_points);
        case Measure::WordQuality:
            return quality_factor({.quality_tenths = marks.value(feat::word_quality)});
        case Measure::Hattricks:
            return marks.value(feat::hattricks);
        case Measure::BonusWords:
            return marks.value(feat::bonus_words);
        case Measure::Bombs:
            return marks.value(feat::bombs);
        case Measure::ClearedBoards:
            return marks.value(feat::cleared_boards);
        case Measure::Level:
            return best_classic(records, &ScoreEntry::level);
        case Measure::Score:
            return best_classic(records, &ScoreEntry::points);
        case Measure::Streak:
            return records.daily_log().best_streak();
        case Measure::Pars:
            return days_at_par(records);
        case Measure::Stars:
            return records.journey().total_stars();
        case Measure::Challenges:
            break;
    }
    return marks.value(feat::challenges_won);
}

TrophySet earned_trophies(Records& records) {
    TrophySet earned;
    for (std::size_t index = 0; index < trophy_count; ++index) {
        earned[index] = amount_of(trophy_list[index].measure, records) >= trophy_list[index].needed;
    }
    return earned;
}

std::string task_of(const Trophy& trophy, const text::Translator& text) {
    const int needed = trophy.needed;
    switch (trophy.measure) {
        case Measure::Words:
            return text.tr("Play {0} words.", needed);
        case Measure::Vocabulary:
            return text.tr("Play {0} different words.", needed);
        case Measure::WordLength:
            return text.tr("Play a word of {0} letters.", needed);
        case Measure::WordPoints:
            return text.tr("Score {0} points with one word.", needed);
        case Measure::WordQuality:
            return text.tr("Play a word of quality {0}.", needed);
        case Measure::Hattricks:
            return text.trn("Score {0} hattrick.", "Score {0} hattricks.", needed);
        case Measure::BonusWords:
            return text.trn("Play {0} bonus word.", "Play {0} bonus words.", needed);
        case Measure::Bombs:
            return text.tr("Defuse {0} bombs.", needed);
        case Measure::ClearedBoards:
            return text.tr("Clear every tile of a level.");
        case Measure::Level:
            return text.tr("Reach level {0} in a classic run.", needed);
        case Measure::Score:
            return text.tr("Score {0} in a classic run.", needed);
        case Measure::Streak:
            return text.tr("Play the daily board {0} days in a row.", needed);
        case Measure::Pars:
            return text.tr("Reach par on a daily board.");
        case Measure::Stars:
            return text.tr("Earn {0} stars on the journey.", needed);
        case Measure::Challenges:
            break;
    }
    return text.tr("Beat the score of a challenge.");
}

}  // namespace parlor::wordmonger
