#pragma once

#include "screens/screen.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// Today's board: the streak, the way in, and afterwards the result.
class DailyScreen : public ui::Screen {
public:
    explicit DailyScreen(WordMongerModule& game) : Screen(game.context()), game_(game) {}

    std::string title() const override { return tr("daily board"); }
    ui::AnyView render(ui::Controls& controls) override;
    void activated() override { watch_the_date(); }
    void deactivated() override { date_timer_.stop(); }

private:
    const DailyLog& log() const { return game_.records().daily_log(); }
    const std::optional<RunProgress>& saved() const { return game_.records().in_progress(Mode::Daily); }
    /// Today's try once it is finished, or else one that has just ended past midnight.
    std::optional<DailyTry> result(Date today) const;

    ui::FiguresBlock figures(Moment now) const;
    void add_result(ui::Blocks& blocks, ui::Controls& controls, const DailyTry& day);
    /// 0 until it has been worked out.
    int par_on(Date date) const;
    void work_out_par();
    std::string advice(Date today) const;
    std::vector<ui::Control> footer(ui::Controls& controls, Date today);
    std::string level_line(const DailyTry& day, std::size_t index) const;
    std::string words_line(int edition) const;
    std::string share_text(const DailyTry& day) const;
    void watch_the_date();

    WordMongerModule& game_;
    ui::JobSlot par_job_{context().jobs};
    ui::Timer date_timer_{context().timers};
};

}  // namespace parlor::wordmonger
