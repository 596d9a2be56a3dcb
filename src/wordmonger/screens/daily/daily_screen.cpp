#include "wordmonger/screens/daily/daily_screen.hpp"

#include <algorithm>

#include "wordmonger/saves/feats.hpp"
#include "wordmonger/screens/daily/daily_view.hpp"
#include "wordmonger/screens/daily/par_job.hpp"
#include "wordmonger/screens/daily/ranks.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

static_assert(last_level(Mode::Daily) == 3, "the invitation says three levels");

/// One timer for midnight would be late after the computer has slept, or its clock has been set.
constexpr std::chrono::seconds date_check_interval{5};

DatedBlocks dated_blocks(Date date, const text::Formats& formats, ui::Blocks blocks) {
    return {std::to_string(static_cast<unsigned>(std::chrono::year_month_day(date).day())),
            formats.date(date, text::DateStyle::Weekday), formats.date(date, text::DateStyle::MonthAndYear),
            std::move(blocks)};
}

}  // namespace

ui::AnyView DailyScreen::render(ui::Controls& controls) {
    const Moment now = this_moment(context().host);
    ui::Blocks blocks{figures(now)};
    if (const auto day = result(now.date())) {
        add_result(blocks, controls, *day);
    } else if (const int par = par_on(now.date()); par > 0) {
        blocks.emplace_back(
            ui::TextBlock{rank_ladder(par, context().text), ui::Tone::Strong, /*small=*/true});
    }
    blocks.emplace_back(ui::TextBlock{advice(now.date())});
    const auto tried = log().on(now.date());
    blocks.emplace_back(
        ui::TextBlock{.text = words_line(tried ? tried->edition : latest_edition_number), .small = true});
    blocks.emplace_back(ui::ButtonsBlock{
        {controls.button({.key = "pastDays", .label = tr("past days")}, [this] { open_past_days(game_); })}});
    return ui::PlainPage{.blocks = {dated_blocks(now.date(), context().host.formats(), std::move(blocks))},
                         .footer = footer(controls, now.date())};
}

std::optional<DailyTry> DailyScreen::result(Date today) const {
    const auto date = log().tried(today) ? today : game_.records().last_daily_played();
    const auto day = date ? log().on(*date) : std::nullopt;
    return day && day->finished ? day : std::nullopt;
}

ui::FiguresBlock DailyScreen::figures(Moment now) const {
    const text::Translator& text = context().text;
    std::string score = "–";
    int par = par_on(now.date());
    if (const auto day = result(now.date())) {
        par = par_on(day->started.date());
        score = text.number(day->points());
    } else if (const auto& run = saved()) {
        score = text.number(run->points);
    }
    return {{{tr("streak"), text.number(log().streak(now)), ui::Tone::Warning},
             {tr("par"), par > 0 ? text.number(par) : "–"},
             {tr("score"), score}}};
}

void DailyScreen::add_result(ui::Blocks& blocks, ui::Controls& controls, const DailyTry& day) {
    if (const int par = par_on(day.started.date()); par > 0) {
        blocks.emplace_back(ui::CardBlock{{rank_progress(day.points(), par, context().text)}});
    }
    const double total = std::max(1, day.points());
    for (std::size_t index = 0; index < day.level_points.size(); ++index) {
        blocks.emplace_back(ui::ProgressBlock{level_line(day, index), day.level_points[index] / total});
    }
    const auto copy = [this, day] {
        context().host.copy(share_text(day));
        context().effects.notify(tr("The result is on the clipboard. It gives no word away."));
    };
    blocks.emplace_back(ui::ButtonsBlock{
        {controls.button({.key = "copyResult", .label = tr("copy the result"), .primary = true}, copy)}});
}

std::string DailyScreen::advice(Date today) const {
    if (const auto& run = saved()) {
        if (run->day != today) {
            return tr("An earlier day’s try is unfinished. Starting today’s board ends it.");
        }
        return context().saving.all_saved() ? tr("Your try is saved, just as you left it.")
                                            : tr("Your try is paused, just as you left it.");
    }
    return log().tried(today) ? tr("That was today’s try. A new board comes at midnight.")
                              : tr("Three levels, and the same tiles and gems for everyone today. You have "
                                   "one try; leaving only pauses it.");
}

std::vector<ui::Control> DailyScreen::footer(ui::Controls& controls, Date today) {
    const auto main_button = [&](std::string label, bool primary, ui::Handler on_press) {
        return controls.button(
            {.key = "playDaily", .label = std::move(label), .primary = primary, .focused = true},
            std::move(on_press));
    };
    const auto start_today = [this] { open_new_run(game_, Mode::Daily); };
    const bool tried = log().tried(today);
    if (!saved()) {
        return {tried ? main_button(tr("back to the menu"), false, [this] { close(); })
                      : main_button(tr("play"), true, start_today)};
    }
    std::vector buttons{
        main_button(tr("resume"), true, [this] { open_saved_run(game_, game_.records(), Mode::Daily); })};
    if (!tried) {
        buttons.push_back(controls.button({.key = "playToday", .label = tr("today’s board")}, start_today));
    }
    return buttons;
}

std::string DailyScreen::level_line(const DailyTry& day, std::size_t index) const {
    const std::string line = tr("level {0} · {1}", index + 1, day.level_points[index]);
    return day.exploded && index + 1 == day.level_points.size() ? line + " · " + tr("boom") : line;
}

/// Scores compare only if this is the same.
std::string DailyScreen::words_line(int edition) const {
    return tr("{0} · edition {1}", words_label(context().text, game_.records().language()), edition);
}

/// It names no word and no letter, so it spoils nothing.
std::string DailyScreen::share_text(const DailyTry& day) const {
    std::string text = tr("WordMonger daily board {0}", date_text(day.started.date())) + "\n" +
                       words_line(day.edition) + "\n" + trn("{0} point", "{0} points", day.points()) + " · " +
                       trn("{0} word", "{0} words", day.words) + "\n";
    const int par = par_on(day.started.date());
    if (par > 0) {
        text += rank_name(day.points(), par, context().text) + " · " + tr("par {0}", par) + "\n";
    }
    text += result_grid(day, par > 0 ? par : std::max(1, day.points()));
    return text + trn("{0} day in a row", "{0} days in a row", log().streak(this_moment(context().host)));
}

int DailyScreen::par_on(Date date) const {
    return game_.records().marks().value(feat::par_on + date_text(date));
}

/// If that fails the page does without, and the next waking tries again.
void DailyScreen::work_out_par() {
    const Date today = this_moment(context().host).date();
    if (par_on(today) > 0 || par_job_.running()) {
        return;
    }
    Records& records = game_.records();
    par_job_.start(
        ParRequest{static_cast<int>(today.time_since_epoch().count()), std::string(code(records.language()))},
        [&records, today](DailyPar par) {
            records.marks().raise(feat::par_on + date_text(today), {par.points});
        },
        [](const std::string& /*cause*/) {});
}

/// Each waking renders the page again, for the date that it then is.
void DailyScreen::watch_the_date() {
    work_out_par();
    date_timer_.start(date_check_interval, [this] { watch_the_date(); });
}

}  // namespace parlor::wordmonger
