#pragma once

#include <map>
#include <string>

#include "chess/play/match.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/records/records_cache.hpp"

namespace parlor::chess {

class MenuScreen : public ui::Screen {
public:
    /// Tells the player of an autosave that cannot be read, and keeps it from being overwritten.
    explicit MenuScreen(ChessModule& chess);

    std::string title() const override { return tr("chess"); }
    std::string bookmark() const override { return "chess"; }
    std::optional<ui::Scheme> scheme() const override { return ui::Scheme::Amber; }
    ui::AnyView render(ui::Controls& controls) override;
    void activated() override;
    void deactivated() override;

private:
    ui::Control practice_button(ui::Controls& controls);
    /// Empty if `mode` has no match in progress.
    std::string summary(Mode mode) const;
    void count_due_puzzles();
    void choose(Mode mode);
    void offer_to_resume(const Match& match);
    void start_new(Mode mode);

    ChessModule& chess_;
    std::map<Mode, Match> in_progress_;
    int due_puzzles_ = 0;
    ui::Timer recount_;
    RecordsCache records_;
};

}  // namespace parlor::chess
