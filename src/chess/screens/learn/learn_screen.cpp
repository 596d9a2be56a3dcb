#include <algorithm>
#include <set>

#include "chess/saves/practice.hpp"
#include "chess/screens/learn/learn_blocks.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/screens/learn/plan.hpp"
#include "chess/screens/learn/puzzles/puzzle_words.hpp"
#include "chess/screens/routes.hpp"
#include "screens/file_wait.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace learn {
namespace {

class LearnScreen : public ui::Screen {
public:
    explicit LearnScreen(Learning& learning) : Screen(learning.context()), learning_(learning) {
        learning.reload();
    }

    std::string title() const override { return tr("learn"); }
    std::string bookmark() const override { return "chess/learn"; }

    void activated() override {
        constexpr std::size_t shown_themes = 3;
        themes_ = themes_by_weakness(learning_);
        plan_ = todays_plan(learning_, themes_);
        themes_.resize(shown_themes);
        due_ = coach::count_due_puzzles(context().store, context().host.now());
        if (learning_.start() == nullptr && !std::exchange(has_asked_, true)) {
            ask_level();
        }
    }

    void refocused() override {
        if (is_top()) {
            activated();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        const int days = learning_.days_in_a_row();
        return LearnHome{
            .streak = days > 0 ? trn("{0} day", "{0} days", days) : "",
            .streak_spoken = trn("{0} day in a row", "{0} days in a row", days),
            .plan = plan_card(controls),
            .puzzles = puzzle_card(controls),
            .tracks = {track(controls, Track::Lessons, tr("lessons"), built_in_lessons(),
                             learning_.next_lesson()),
                       track(controls, Track::Endgames, tr("endgames"), built_in_drills(),
                             learning_.next_drill()),
                       openings_track(controls)},
            .buttons = {controls.button({.key = "practice",
                                         .label = due_ > 0 ? tr("practice · {0}", due_) : tr("practice")},
                                        [this] { open_practice(learning_.chess()); }),
                        controls.button({.key = "squares", .label = tr("squares")},
                                        [this] { open_square_drill(learning_); }),
                        controls.button({.key = "level", .label = tr("my level")}, [this] { ask_level(); })}};
    }

private:
    void ask_level() {
        open_dialog(
            [this](ui::Controls& controls) {
                ui::MenuBlock answers{.small = true};
                for (const Start& start : starts()) {
                    answers.links.push_back(
                        controls.button({.key = "start-" + std::string(start.first_lesson),
                                         .label = tr(start.label),
                                         .detail = tr(start.detail),
                                         .focused = answers.links.empty()},
                                        closing_dialog([this, &start] { learning_.set_start(start); })));
                }
                return ui::PlainDialog{.title = tr("how well do you play?"),
                                       .blocks = {answers},
                                       .buttons = {cancel_button(controls)}};
            },
            [this] {
                if (learning_.start() == nullptr) {
                    learning_.set_start(starts().front());
                }
            });
    }

    PlanCard plan_card(ui::Controls& controls) {
        PlanCard card{tr("today’s plan")};
        const auto next = std::ranges::find(plan_, false, &PlanTask::done);
        int minutes = 0;
        for (auto task = plan_.begin(); task != plan_.end(); ++task) {
            const TaskState open = task == next ? TaskState::Next : TaskState::Open;
            const TaskState state = task->done ? TaskState::Done : open;
            card.items.push_back({task->text, spoken_task(context().text, task->text, state), state});
            minutes += task->done ? 0 : task->minutes;
        }
        ui::Control onward{.key = "plan", .label = tr("done for today"), .enabled = next != plan_.end()};
        if (onward.enabled) {
            const bool has_begun = std::ranges::any_of(plan_, &PlanTask::done);
            onward.label = has_begun ? tr("continue · {0} min", minutes) : tr("start · {0} min", minutes);
            onward.detail = next->text;
            onward.primary = onward.focused = true;
        }
        card.onward = controls.button(onward, onward.enabled ? next->open : ui::Handler{});
        return card;
    }

    PuzzleCard puzzle_card(ui::Controls& controls) {
        constexpr std::size_t most_points = 30;
        const std::vector<PuzzleRating>& ratings = learning_.ratings();
        const Timestamp week_ago = context().host.now() - std::chrono::weeks(1);
        const auto this_week = std::find_if(ratings.begin() + 1, ratings.end(),
                                            [&](const PuzzleRating& each) { return each.time > week_ago; });
        const std::string rating = std::to_string(learning_.rating());
        PuzzleCard card{
            controls.button(
                {.key = "puzzles",
                 .label = tr("puzzles"),
                 .detail = this_week == ratings.end()
                               ? tr("rated, daily, timed")
                               : tr("rating {0} this week",
                                    signed_number(context().text,
                                                  learning_.rating() - std::prev(this_week)->rating)),
                 .spoken = tr("puzzles") + ", " + tr("your rating {0}", rating)},
                [this] { open_puzzle_menu(learning_); }),
            rating};
        const auto recent = std::span(ratings).last(std::min(ratings.size(), most_points));
        const auto [lowest, highest] = std::ranges::minmax(recent, {}, &PuzzleRating::rating);
        for (const PuzzleRating& point : lowest.rating < highest.rating ? recent : recent.first(0)) {
            card.course.push_back(static_cast<double>(point.rating - lowest.rating) /
                                  (highest.rating - lowest.rating));
        }
        for (const ThemeCard* theme : themes_) {
            card.themes.tiles.push_back(theme_tile(controls, learning_, *theme));
        }
        return card;
    }

    TrackRow track_row(ui::Controls& controls, Track track, ui::Control control, int done, int total) {
        constexpr std::array keys{"lessons", "endgames", "openings"};
        constexpr std::array pictures{"chess/wood-white-bishop", "chess/wood-white-king",
                                      "chess/wood-white-knight"};
        constexpr std::array pages{open_lesson_list, open_drill_list, open_repertoire};
        const auto place = static_cast<std::size_t>(track);
        const std::string count = tr("{0} of {1}", done, total);
        control.key = keys.at(place);
        control.icon = pictures.at(place);
        control.spoken = control.label + ", " + count;
        return {controls.button(std::move(control), [this, page = pages.at(place)] { page(learning_); }),
                track, count, done, total};
    }

    template <class Item>
    TrackRow track(ui::Controls& controls, Track track, std::string label, const std::vector<Item>& items,
                   const Item* next) {
        const auto done =
            std::ranges::count_if(items, [this](const Item& item) { return learning_.is_done(item); });
        return track_row(controls, track,
                         {.label = std::move(label),
                          .detail = next == nullptr ? tr("go over any of them")
                                                    : tr("next: {0}", next->title.in(context().text))},
                         static_cast<int>(done), static_cast<int>(items.size()));
    }

    TrackRow openings_track(ui::Controls& controls) {
        int due = 0;
        std::set<std::string> courses;
        for (const Color side : colors) {
            for (const RepertoireLine& line : learning_.record().lines(side)) {
                due += line.schedule.is_due(context().host.now()) ? 1 : 0;
                courses.insert(line.course);
            }
        }
        const std::string idle = courses.empty() ? tr("choose your repertoire") : tr("no line is due");
        courses.erase("");
        return track_row(
            controls, Track::Openings,
            {.label = tr("openings"), .detail = due > 0 ? trn("{0} line due", "{0} lines due", due) : idle},
            static_cast<int>(courses.size()), static_cast<int>(built_in_courses().size()));
    }

    Learning& learning_;
    std::vector<PlanTask> plan_;
    std::vector<const ThemeCard*> themes_;
    int due_ = 0;
    bool has_asked_ = false;
};

}  // namespace
}  // namespace learn

void open_learn(ChessModule& chess) {
    ui::Context& context = chess.context();
    ui::when_at_hand(context, context.text.tr("lessons and puzzles"), learn::is_material_at_hand,
                     [&chess] { chess.context().stack.open<learn::LearnScreen>(chess.learning()); });
}

}  // namespace parlor::chess
