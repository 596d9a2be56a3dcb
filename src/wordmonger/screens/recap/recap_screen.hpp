#pragma once

#include "screens/screen.hpp"
#include "wordmonger/screens/recap/recap_job.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// The words played and missed in a level or a run, each on the board as it stood.
class RecapScreen : public ui::Screen {
public:
    /// Without a level, it covers the whole run.
    RecapScreen(WordMongerModule& game, Replay replay, std::optional<int> level);

    std::string title() const override { return level_ ? tr("level {0}", *level_) : tr("recap"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void look_through();
    const std::vector<RecapEntry>& entries() const { return shows_missed_ ? lists_.missed : lists_.played; }
    std::vector<ui::Control> actions(ui::Controls& controls);
    ui::Control tab(ui::Controls& controls, bool missed);
    std::string empty_message() const;
    RecapRow row(ui::Controls& controls, int index);
    RecapBoard board(const RecapEntry& entry) const;

    WordMongerModule& game_;
    Replay replay_;
    std::optional<int> level_;
    /// Why there can be no recap; empty if there can.
    std::string problem_;
    bool job_failed_ = false;
    RecapLists lists_;
    bool shows_missed_ = true;
    int chosen_row_ = 0;
    ui::JobSlot job_{context().jobs};
};

}  // namespace parlor::wordmonger
