#include "chess/screens/learn/learning.hpp"

#include <algorithm>

#include "chess/learn/puzzles/puzzle_set.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/practice.hpp"
#include "host/shelved_file.hpp"
#include "store/shelf.hpp"

namespace parlor::chess::learn {
namespace {

constexpr int least_in_a_theme = 30;

std::string day_feat(std::chrono::local_days day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("day/{:04}-{:02}-{:02}", int(date.year()), unsigned(date.month()),
                       unsigned(date.day()));
}

std::string start_feat(const Start& start) {
    return fmt::format("start/{}", start.first_lesson);
}

}  // namespace

std::span<const Start> starts() {
    using text::mark;
    static constexpr auto all = std::to_array<Start>({
        {mark("I am new to chess"), mark("start with how the pieces move"), "rook", 500},
        {mark("I know the rules"), mark("start with reading moves"), "notation", 800},
        {mark("I play now and then"), mark("start with tactics"), "fork", 1200},
        {mark("I play a lot"), mark("start with endgames"), "active-king", 1600},
    });
    return all;
}

void Learning::reload() {
    record_.emplace(context().store);
    puzzles_.clear();
    rate();
}

std::chrono::local_days Learning::day_of(Timestamp time) const {
    return std::chrono::floor<std::chrono::days>(context().host.local(time));
}

void Learning::note_feat(const std::string& name, int score) {
    record().note_feat(name, {context().host.now(), score});
    note_day();
}

void Learning::note_day() {
    if (!record().feat(day_feat(today()))) {
        record().note_feat(day_feat(today()), {context().host.now()});
    }
}

bool Learning::was_done_today(std::string_view feat) const {
    const auto done = record().feat(feat);
    return done && day_of(done->time) == today();
}

int Learning::days_in_a_row() const {
    int days = record().feat(day_feat(today())) ? 1 : 0;
    for (auto day = today(); record().feat(day_feat(day -= std::chrono::days(1)));) {
        ++days;
    }
    return days;
}

const Start* Learning::start() const {
    const auto time_of = [this](const Start& start) {
        const auto chosen = record().feat(start_feat(start));
        return chosen ? std::optional(chosen->time) : std::nullopt;
    };
    const Start& latest = *std::ranges::max_element(starts(), {}, time_of);
    return time_of(latest) ? &latest : nullptr;
}

void Learning::set_start(const Start& start) {
    Timestamp time = context().host.now();
    // The latest answer stands, even if the clock has gone back.
    for (const Start& other : starts()) {
        time =
            std::max(time, record().feat(start_feat(other)).value_or(Feat{}).time + std::chrono::seconds(1));
    }
    record().note_feat(start_feat(start), {time});
    rate();
}

const Lesson* Learning::next_lesson() const {
    const std::vector<Lesson>& lessons = built_in_lessons();
    const auto first =
        start() == nullptr ? lessons.begin() : std::ranges::find(lessons, start()->first_lesson, &Lesson::id);
    const auto found =
        std::find_if(first, lessons.end(), [this](const Lesson& each) { return !is_done(each); });
    return found == lessons.end() ? nullptr : &*found;
}

const Drill* Learning::next_drill() const {
    const auto found =
        std::ranges::find_if(built_in_drills(), [this](const Drill& each) { return !is_done(each); });
    return found == built_in_drills().end() ? nullptr : &*found;
}

std::span<const Puzzle> Learning::puzzles() {
    if (!puzzles_.empty()) {
        return puzzles_;
    }
    puzzles_ = puzzles_in(built_in_puzzle_table());
    built_in_ = puzzles_.size();
    unreadable_ = 0;
    for (const auto& [name, pack] : context().store.list(puzzle_packs_collection)) {
        const auto table = read_shelved(context().host.files(), shelved_file(context().store, name));
        unreadable_ += table ? 0 : decode_puzzle_pack(pack).value_or(0);
        std::ranges::move(puzzles_in(table.value_or("")), std::back_inserter(puzzles_));
    }
    themes_.clear();
    for (const ThemeCard& theme : theme_cards()) {
        if (std::ranges::count_if(puzzles_, [&](const Puzzle& each) { return each.has_theme(theme.id); }) >=
            least_in_a_theme) {
            themes_.push_back(&theme);
        }
    }
    return puzzles_;
}

void Learning::add_imported(const std::string& table) {
    if (const auto count = static_cast<int>(std::ranges::count(table, '\n')); count > 0) {
        context().store.put({puzzle_packs_collection, storage::shelve(context().store, table)},
                            encode_puzzle_pack(count));
        puzzles_.clear();
    }
}

void Learning::remove_imported() {
    for (const auto& [name, pack] : context().store.list(puzzle_packs_collection)) {
        context().store.commit(
            {{{puzzle_packs_collection, name}, std::nullopt}, {storage::shelf_key(name), std::nullopt}});
    }
    puzzles_.clear();
}

void Learning::note_attempt(const Puzzle& puzzle, bool solved, bool rated) {
    record().note_attempt(puzzle.id, {context().host.now(), solved, rated, puzzle.rating, puzzle.themes});
    note_day();
    rate();
}

Learning::Tally Learning::tally_of(std::string_view theme) const {
    Tally tally;
    for (const auto& [id, attempt] : record().attempts()) {
        if (has_theme(attempt.themes, theme)) {
            ++tally.tried;
            tally.solved += attempt.solved ? 1 : 0;
        }
    }
    return tally;
}

void Learning::rate() {
    ratings_ = puzzle_ratings(record().attempts(), (start() == nullptr ? starts()[1] : *start()).rating);
}

void Learning::keep_miss(RefutationRequest miss) {
    misses_.push_back(std::move(miss));
    if (!miss_job_.running()) {
        look_at_next_miss();
    }
}

void Learning::look_at_next_miss() {
    if (misses_.empty()) {
        return;
    }
    const RefutationRequest miss = std::move(misses_.front());
    misses_.pop_front();
    miss_job_.start(
        miss,
        [this, game = miss.game](const RefutationReply& reply) {
            if (const auto& found = reply.refutation) {
                const Move lead_in = game.moves().back();
                coach::record_attempt(context().store,
                                      {.position = game.position(),
                                       .lead_in = Move(lead_in.from(), lead_in.destination()),
                                       .played = found->wrong,
                                       .best = found->best,
                                       .reply = found->reply,
                                       .from_game = false},
                                      false, context().host.now());
            }
            look_at_next_miss();
        },
        [this](const std::string& /*cause*/) { look_at_next_miss(); });
}

}  // namespace parlor::chess::learn
