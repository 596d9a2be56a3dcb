// A calendar of the daily boards, from which a past one can be played.

#include "screens/screen_stack.hpp"
#include "wordmonger/saves/feats.hpp"
#include "wordmonger/screens/daily/daily_view.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

class PastDaysScreen : public ui::Screen {
public:
    explicit PastDaysScreen(WordMongerModule& game) : Screen(game.context()), game_(game) {}

    std::string title() const override { return tr("past days"); }

    ui::AnyView render(ui::Controls& controls) override {
        const Moment now = this_moment(context().host);
        const DailyLog& log = game_.records().daily_log();
        const text::Translator& text = context().text;
        ui::PlainPage page{
            .blocks = {month(controls, now.date()),
                       ui::TextBlock{.text = tr("Red days were played on their date, and cream ones later. "
                                                "Playing a past day does not count for the streak."),
                                     .small = true},
                       ui::FiguresBlock{{{tr("streak"), text.number(log.streak(now)), ui::Tone::Warning},
                                         {tr("best streak"), text.number(log.best_streak())}}}}};
        if (game_.records().in_progress(Mode::Challenge)) {
            page.footer = {controls.button({.key = "resume", .label = tr("resume"), .primary = true}, [this] {
                open_saved_run(game_, game_.records(), Mode::Challenge);
            })};
        }
        return page;
    }

private:
    MonthGrid month(ui::Controls& controls, Date today) {
        namespace time = std::chrono;
        const text::Formats& formats = context().host.formats();
        const time::year_month_day parts(today);
        const time::year_month shown = parts.year() / parts.month() - time::months(months_ago_);
        const Date first(shown / 1);
        MonthGrid grid{.month = formats.date(first, text::DateStyle::MonthAndYear),
                       .earlier = controls.button({.key = "earlierMonth",
                                                   .label = tr("earlier month"),
                                                   .icon = "icons/back",
                                                   .enabled = months_ago_ < past_months},
                                                  [this] { ++months_ago_; }),
                       .later = controls.button({.key = "laterMonth",
                                                 .label = tr("later month"),
                                                 .icon = "icons/forward",
                                                 .enabled = months_ago_ > 0},
                                                [this] { --months_ago_; }),
                       .blanks = static_cast<int>((time::weekday(first) - time::Monday).count())};
        for (int column = 0; column < 7; ++column) {
            const Date day = first + time::days(column - grid.blanks);
            grid.weekdays.push_back(formats.graphemes(formats.date(day, text::DateStyle::Weekday)).at(0));
        }
        for (Date day = first; day <= Date(shown / time::last); day += time::days(1)) {
            const auto tried = game_.records().daily_log().on(day);
            const int number = static_cast<int>((day - first).count()) + 1;
            grid.days.push_back(
                controls.button({.key = "day" + std::to_string(number),
                                 .label = context().text.number(number),
                                 .detail = outcome_on(day),
                                 .spoken = formats.date(day, text::DateStyle::MonthAndDay),
                                 .enabled = day <= today,
                                 .primary = tried.has_value(),
                                 .chosen = !tried && late_points(day) > 0},
                                [this, day, today] { day == today ? close() : ask_to_play(day); }));
        }
        return grid;
    }

    int late_points(Date day) const {
        return game_.records().marks().value(feat::late_score_on + date_text(day));
    }

    std::string outcome_on(Date day) const {
        std::string words;
        if (const auto tried = game_.records().daily_log().on(day)) {
            words = tr("You scored {0} on the day.", tried->points());
        }
        if (const int late = late_points(day); late > 0) {
            words += (words.empty() ? "" : " ") + tr("Your best since is {0}.", late);
        }
        return words;
    }

    void ask_to_play(Date day) {
        open_dialog([this, day](ui::Controls& controls) {
            const std::string outcome = outcome_on(day);
            return ui::PlainDialog{
                .title = context().host.formats().date(day, text::DateStyle::MonthAndDay),
                .message = outcome.empty() ? tr("You have not played this board.") : outcome,
                .buttons = {
                    controls.button({.key = "playDay", .label = tr("play"), .primary = true, .focused = true},
                                    closing_dialog([this, day] { play(day); })),
                    cancel_button(controls)}};
        });
    }

    void play(Date day) {
        const Edition& edition = latest_edition(game_.records().language());
        when_at_hand(context(), edition, [this, day, &edition] {
            Replay opening =
                Replay::begin(Mode::Challenge, daily_seed(day), /*tutorial=*/false, edition.lexicon());
            opening.variant.like = Mode::Daily;
            open_run(game_, opening);
        });
    }

    WordMongerModule& game_;
    int months_ago_ = 0;
};

}  // namespace

void open_past_days(WordMongerModule& game) {
    game.context().stack.open<PastDaysScreen>(game);
}

}  // namespace parlor::wordmonger
