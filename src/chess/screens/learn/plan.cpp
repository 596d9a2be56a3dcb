#include "chess/screens/learn/plan.hpp"

#include <algorithm>
#include <map>

#include "chess/notation/text.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/library_forms.hpp"
#include "chess/saves/practice.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/screens/routes.hpp"

namespace parlor::chess::learn {
namespace {

constexpr int most_mistakes = 4;
constexpr int most_lines = 3;
constexpr int planned_puzzles = 5;
/// For someone who cannot solve a puzzle yet.
constexpr std::size_t first_lessons_a_day = 4;
constexpr int lesson_minutes = 2;
constexpr int drill_minutes = 3;
constexpr int puzzles_minutes = 4;

/// How many schedules were practised today, and how many are still due.
struct Workload {
    int done = 0;
    int due = 0;

    void add(const Learning& learning, const coach::Schedule& schedule) {
        const bool is_done =
            schedule.attempts > 0 && learning.day_of(schedule.last_tried) == learning.today();
        done += is_done ? 1 : 0;
        due += !is_done && schedule.is_due(learning.context().host.now()) ? 1 : 0;
    }
};

void add_mistakes(Learning& learning, std::vector<PlanTask>& plan) {
    Workload work;
    std::vector<coach::Puzzle> due;
    for (const coach::Puzzle& puzzle : coach::load_puzzles(learning.context().store).readable) {
        // A puzzle that was missed today waits for tomorrow's plan.
        if (puzzle.from_game || puzzle.schedule.attempts > 1 ||
            learning.day_of(puzzle.schedule.last_tried) != learning.today()) {
            const int due_before = work.due;
            work.add(learning, puzzle.schedule);
            due.insert(due.end(), work.due - due_before, puzzle);
        }
    }
    const int count = std::min(work.done + work.due, most_mistakes);
    due.resize(std::max(count - work.done, 0));
    if (count > 0) {
        plan.push_back(
            {learning.context().text.trn("redo {0} of your mistakes", "redo {0} of your mistakes", count),
             due.empty(), (count + 1) / 2, [&learning, due] { open_practice(learning.chess(), due); }});
    }
}

void add_lines(Learning& learning, std::vector<PlanTask>& plan) {
    Workload work;
    Color first_due = Color::Black;
    for (const Color side : colors) {
        for (const RepertoireLine& line : learning.record().lines(side)) {
            // A line that was added today waits for tomorrow's plan.
            if (line.schedule.attempts > 1 || learning.day_of(line.schedule.last_tried) != learning.today()) {
                work.add(learning, line.schedule);
            }
        }
        first_due = side == Color::White && work.due > 0 ? side : first_due;
    }
    if (const int count = std::min(work.done + work.due, most_lines); count > 0) {
        plan.push_back(
            {learning.context().text.trn("recall {0} opening line", "recall {0} opening lines", count),
             work.done >= count, (count + 1) / 2,
             [&learning, first_due] { open_trainer(learning, first_due); }});
    }
}

void add_puzzles(Learning& learning, std::span<const ThemeCard* const> themes, std::vector<PlanTask>& plan) {
    const text::Translator& text = learning.context().text;
    const auto has_fresh_puzzles = [&](const ThemeCard* theme) {
        return std::ranges::count_if(learning.puzzles(), [&](const Puzzle& puzzle) {
                   const auto tried = learning.record().attempts().find(puzzle.id);
                   return puzzle.has_theme(theme->id) &&
                          (tried == learning.record().attempts().end() ||
                           learning.day_of(tried->second.time) == learning.today());
               }) >= planned_puzzles;
    };
    const auto found = std::ranges::find_if(themes, has_fresh_puzzles);
    if (found == themes.end()) {
        return;
    }
    const ThemeCard& theme = **found;
    const auto tried =
        static_cast<int>(std::ranges::count_if(learning.record().attempts(), [&](const auto& each) {
            return has_theme(each.second.themes, theme.id) &&
                   learning.day_of(each.second.time) == learning.today();
        }));
    plan.push_back({text.trn("{0} puzzle: {1}", "{0} puzzles: {1}", planned_puzzles, text.tr(theme.label)),
                    tried >= planned_puzzles, puzzles_minutes, [&learning, &theme, tried] {
                        open_puzzles(learning, {.theme = theme.id, .count = planned_puzzles - tried});
                    }});
}

/// Those of today, and then the next ones until there are `count`.
void add_lessons(Learning& learning, std::size_t count, std::vector<PlanTask>& plan) {
    const text::Translator& text = learning.context().text;
    const std::size_t full = plan.size() + count;
    const std::size_t most_shown = plan.size() + first_lessons_a_day;
    const auto add = [&](const Lesson& lesson, bool done) {
        plan.push_back({text.tr("lesson: {0}", lesson.title.in(text)), done, lesson_minutes,
                        [&learning, &lesson] { open_lesson(learning, lesson, Ending::BackToPlan); }});
    };
    for (const Lesson& lesson : built_in_lessons()) {
        if (plan.size() < most_shown && learning.was_done_today(Learning::feat_of(lesson))) {
            add(lesson, true);
        }
    }
    const Lesson* const next = learning.next_lesson();
    for (const Lesson& lesson : built_in_lessons()) {
        if (plan.size() < full && next != nullptr && &lesson >= next && !learning.is_done(lesson)) {
            add(lesson, false);
        }
    }
    const auto of_today = std::ranges::find_if(built_in_drills(), [&](const Drill& drill) {
        return learning.was_done_today(Learning::feat_of(drill));
    });
    const bool done = of_today != built_in_drills().end();
    if (const Drill* const drill = done ? &*of_today : learning.next_drill();
        plan.size() < full && drill != nullptr) {
        plan.push_back({text.tr("endgame: {0}", drill->title.in(text)), done, drill_minutes,
                        [&learning, drill] { open_drill(learning, *drill, Ending::BackToPlan); }});
    }
}

bool is_behind(const Learning& learning, const Lesson& lesson) {
    return learning.is_done(lesson) && !learning.was_done_today(Learning::feat_of(lesson));
}

/// Puzzles may need every rule, and their answers are in notation. So a newcomer has them only from the day
/// after that lesson, which is where those who know the rules start.
bool knows_the_rules(const Learning& learning) {
    const auto notation = std::ranges::find(built_in_lessons(), starts()[1].first_lesson, &Lesson::id);
    return learning.start() != starts().data() || is_behind(learning, *notation);
}

}  // namespace

std::vector<PlanTask> todays_plan(Learning& learning, std::span<const ThemeCard* const> themes) {
    std::vector<PlanTask> plan;
    add_mistakes(learning, plan);
    add_lines(learning, plan);
    if (knows_the_rules(learning)) {
        add_puzzles(learning, themes, plan);
        add_lessons(learning, plan.size() == 1 ? 2 : 1, plan);
    } else {
        add_lessons(learning, first_lessons_a_day - plan.size(), plan);
    }
    return plan;
}

std::vector<const ThemeCard*> themes_by_weakness(Learning& learning) {
    // A miss in a game weighs more than one in a puzzle, and a solved puzzle makes up for half of that.
    constexpr int game_miss = 4;
    constexpr int puzzle_miss = 2;
    std::map<std::string, int, std::less<>> weakness;
    learning.context().store.for_each(
        insights_collection, [&](const std::string& /*name*/, const std::string& value) {
            if (const auto insight = library::decode_insight(value);
                insight && learning.day_of(insight->reviewed) != learning.today()) {
                for (const auto* themes : {&insight->missed, &insight->allowed}) {
                    std::ranges::for_each(*themes,
                                          [&](const std::string& theme) { weakness[theme] += game_miss; });
                }
            }
        });
    for (const auto& [id, attempt] : learning.record().attempts()) {
        for (const std::string_view theme : learning.day_of(attempt.time) == learning.today()
                                                ? std::vector<std::string_view>{}
                                                : split_words(attempt.themes)) {
            weakness[std::string(theme)] += attempt.solved ? -1 : puzzle_miss;
        }
    }
    const auto place_of_lesson = [](const ThemeCard* theme) {
        return std::ranges::find(built_in_lessons(), theme->id, &Lesson::theme) - built_in_lessons().begin();
    };
    std::vector<const ThemeCard*> themes(learning.themes().begin(), learning.themes().end());
    std::ranges::stable_sort(themes, {}, [&](const ThemeCard* theme) {
        return std::pair(-weakness[std::string(theme->id)], place_of_lesson(theme));
    });
    return themes;
}

}  // namespace parlor::chess::learn
