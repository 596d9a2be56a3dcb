#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "screens/context.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/saves/autosave.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/journey_log.hpp"
#include "wordmonger/saves/marks.hpp"
#include "wordmonger/saves/own_words.hpp"
#include "wordmonger/saves/word_book.hpp"
#include "wordmonger/screens/records/high_scores.hpp"

namespace parlor::wordmonger {

/// Those with a score table.
inline constexpr std::array scored_modes{Mode::Classic, Mode::Daily, Mode::Relaxed};

/// While it is on, a new classic run begins with the tutorial. The game screen turns it off afterwards.
inline constexpr ui::Switch tutorial_switch{"tutorial", true};

/// While it is on, a new classic run skips its first levels.
inline constexpr ui::Switch brisk_switch{"brisk", false};

/// How far a saved run has come.
struct RunProgress {
    /// On the journey, the board.
    int level = 1;
    int points = 0;
    /// For a daily run, the day whose board it is.
    std::optional<Date> day;
};

/// All that is kept of the player's runs in one language: each mode's autosave and scores, the daily log,
/// the word book and the marks. `WordMongerModule::records()` gives it.
class Records {
public:
    Records(ui::Context& context, WordLanguage language, std::function<std::uint64_t()> next_seed);

    WordLanguage language() const { return language_; }

    const std::optional<RunProgress>& in_progress(Mode mode) const { return of(mode).progress; }
    /// Why the mode's saved run could not be read. A new run clears it.
    const std::optional<storage::FormError>& load_error(Mode mode) const { return of(mode).load_error; }

    /// Deals a run of a scored mode, and begins it. Nothing if it is the daily board, and today has had its
    /// try. The latest edition must be at hand.
    std::optional<Session> new_run(Mode mode);

    /// Saves the run that `opening` begins. The one in progress in its mode is ended, and recorded as it
    /// stands.
    Session begin(const Replay& opening, const Lexicon& lexicon);

    /// The run in progress, exactly as it was.
    std::optional<SavedRun> saved_run(Mode mode);

    /// Notes for the word book and the marks what has just happened in a run. Call `checkpoint` next.
    void note(const Session& session, const Events& events);
    /// Saves the run, its replay so far, its daily result and its words. If the run is over, it is also
    /// entered in the score table or the journey, its replay becomes the mode's last, and its autosave goes;
    /// later calls then do nothing.
    void checkpoint(const Session& session);

    HighScores& scores(Mode mode) { return of(mode).scores; }
    OwnWords own_words() const { return {context_.store, language_}; }

    Marks marks() const { return {context_.store, language_}; }

    JourneyLog journey() const { return JourneyLog(marks()); }

    /// How many different words have been played.
    int vocabulary() const;

    const DailyLog& daily_log() const { return daily_log_; }
    /// The day whose board was last played since the program started.
    std::optional<Date> last_daily_played() const { return last_daily_played_; }

private:
    struct ModeRecords {
        HighScores scores;
        std::optional<RunProgress> progress;
        std::optional<storage::FormError> load_error;
    };

    ModeRecords& of(Mode mode) { return modes_.at(static_cast<std::size_t>(mode)); }
    const ModeRecords& of(Mode mode) const { return modes_.at(static_cast<std::size_t>(mode)); }
    ModeRecords load(Mode mode) const;
    RunProgress progress_of(const State& state) const;
    void retire(Mode mode);
    void enter_result(const State& finished);

    ui::Context& context_;
    WordLanguage language_;
    std::function<std::uint64_t()> next_seed_;
    DailyLog daily_log_;
    std::optional<Date> last_daily_played_;
    WordBook book_;
    std::array<ModeRecords, mode_names.size()> modes_;
};

}  // namespace parlor::wordmonger
