// The trophies, and the player's bests and trends.

#include <algorithm>

#include "screens/screen_stack.hpp"
#include "wordmonger/saves/feats.hpp"
#include "wordmonger/screens/book/power_chart.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/word_text.hpp"
#include "wordmonger/screens/routes.hpp"
#include "wordmonger/screens/trophies/trophies.hpp"
#include "wordmonger/screens/trophies/trophy_view.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::size_t most_charted_days = 40;

class TrophiesScreen : public ui::Screen {
public:
    explicit TrophiesScreen(WordMongerModule& game) : Screen(game.context()), records_(game.records()) {}

    std::string title() const override { return shows_bests_ ? tr("your bests") : tr("trophies"); }

    ui::AnyView render(ui::Controls& controls) override {
        const auto tab = [&](const char* key, std::string label, bool bests) {
            return controls.button(
                {.key = key, .label = std::move(label), .chosen = bests == shows_bests_, .focused = !bests},
                [this, bests] { shows_bests_ = bests; });
        };
        ui::PlainPage page{.blocks = {ui::ChoiceBlock{{tab("showTrophies", tr("trophies"), false),
                                                       tab("showBests", tr("your bests"), true)}}},
                           .read_out = true};
        std::ranges::move(shows_bests_ ? bests() : trophies(), std::back_inserter(page.blocks));
        return page;
    }

private:
    ui::Blocks trophies() const {
        const auto earned = static_cast<int>(earned_trophies(records_).count());
        ui::Blocks blocks{ui::ProgressBlock{tr("{0} of {1}", earned, trophy_count),
                                            static_cast<double>(earned) / trophy_count}};
        for (const Trophy& trophy : all_trophies()) {
            const int amount = std::min(amount_of(trophy.measure, records_), trophy.needed);
            const bool done = amount == trophy.needed;
            blocks.emplace_back(
                TrophyCard{.art = "chess/trophy-" + std::string(done ? trophy.metal : "none"),
                           .name = tr(trophy.name),
                           .task = task_of(trophy, context().text),
                           .status = done ? tr("earned") : tr("{0} of {1}", amount, trophy.needed),
                           .earned = done,
                           .share = static_cast<double>(amount) / trophy.needed});
        }
        return blocks;
    }

    ui::Blocks bests() const {
        const Marks marks = records_.marks();
        const WordText words(context().text, records_.language());
        const auto count = [&](std::string name, Measure measure) {
            return ui::Figure{std::move(name), context().text.number(amount_of(measure, records_))};
        };
        const Mark best = marks.get(feat::word_points);
        const ui::FiguresBlock figures{
            .figures = {count(tr("best classic score"), Measure::Score),
                        count(tr("highest level"), Measure::Level),
                        {best_word_label(context().text, best.value), words.spelling_or_dash(best.word)},
                        {tr("longest word"), words.spelling_or_dash(marks.get(feat::word_length).word)},
                        {tr("rarest word"), words.spelling_or_dash(marks.get(feat::word_quality).word)},
                        count(tr("different words"), Measure::Vocabulary),
                        count(tr("best streak"), Measure::Streak),
                        count(tr("stars"), Measure::Stars)},
            .columns = 2};
        return {figures, trend(tr("best classic score of each day"), marks.starting_with(feat::score_on)),
                trend(tr("daily board"), daily_scores()),
                power_chart(WordBook(context().store, records_.language()).readings(), context())};
    }

    /// Each is a date and its score.
    using DatedScores = std::vector<std::pair<std::string, int>>;

    DatedScores daily_scores() const {
        DatedScores scores;
        for (const auto& [date, day] : records_.daily_log().tries()) {
            scores.emplace_back(date_text(date), day.points());
        }
        return scores;
    }

    ui::ChartBlock trend(std::string title, const DatedScores& all) const {
        ui::ChartBlock chart{.title = std::move(title),
                             .empty_text = tr("Finish a run of this kind to start this chart.")};
        if (all.empty()) {
            return chart;
        }
        const auto days = std::span(all).last(std::min(all.size(), most_charted_days));
        constexpr int step = 500;
        const int top =
            (std::ranges::max(days, {}, &DatedScores::value_type::second).second / step + 1) * step;
        const text::Translator& text = context().text;
        chart.rules = {text.number(0), text.number(top / 2), text.number(top)};
        for (const auto& [date, points] : days) {
            chart.values.push_back(static_cast<double>(points) / top);
        }
        chart.latest = text.number(days.back().second);
        chart.first_label = shown_date(context().host, days.front().first, text::DateStyle::Short);
        chart.last_label = shown_date(context().host, days.back().first, text::DateStyle::Short);
        chart.spoken = tr("{0}: from {1} on {2} to {3} on {4}.", chart.title, days.front().second,
                          chart.first_label, chart.latest, chart.last_label);
        return chart;
    }

    Records& records_;
    bool shows_bests_ = false;
};

}  // namespace

void open_trophies(WordMongerModule& game) {
    game.context().stack.open<TrophiesScreen>(game);
}

}  // namespace parlor::wordmonger
