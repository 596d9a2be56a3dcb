#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "screens/context.hpp"
#include "wordmonger/saves/score_table.hpp"

namespace parlor::wordmonger {

/// One mode's score table, kept in the store.
class HighScores {
public:
    HighScores(ui::Context& context, Mode mode, WordLanguage language);

    const ScoreTable& table() const { return loaded_.table; }
    /// Why all or part of the stored table could not be read.
    const std::optional<storage::FormError>& load_error() const { return loaded_.error; }

    /// Enters a finished run under the last used name.
    void add(const State& finished);
    /// The place, from 1, of the run last given to `add`. Nothing if it missed the table.
    std::optional<int> latest_rank() const;
    /// The name on the latest entry.
    std::string latest_name() const;
    /// Names the latest entry, and the runs to come.
    void rename_latest(std::string_view typed);

private:
    void save();

    ui::Context& context_;
    Mode mode_;
    WordLanguage language_;
    LoadedScores loaded_;
    bool last_run_placed_ = false;
};

}  // namespace parlor::wordmonger
