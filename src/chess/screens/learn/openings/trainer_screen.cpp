#include <algorithm>

#include "chess/coach/people.hpp"
#include "chess/coach/reasons/phrases.hpp"
#include "chess/notation/san.hpp"
#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/learn/exercise_screen.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/screens/learn/openings/repertoire_words.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

bool has(std::span<const Move> moves, Move move) {
    return std::ranges::find(moves, move) != moves.end();
}

/// One of `replies`, each as often as people play it.
Move drawn_reply(std::span<const Move> replies, const study::PopularMoves& popular, Random& random) {
    Move drawn = replies.front();
    double total = 0;
    for (const study::PopularMove& each : popular.moves) {
        if (has(replies, each.move)) {
            total += each.share;
            drawn = random.unit() * total < each.share ? each.move : drawn;
        }
    }
    return drawn;
}

/// Plays the other side of the lines that are due, or of any line if none is. A move that the player has
/// never had is shown to them.
class TrainerScreen : public ExerciseScreen {
public:
    TrainerScreen(Learning& learning, Color side, const Course* course)
        : ExerciseScreen(learning), side_(side), course_(course) {}

    std::string title() const override {
        return course_ == nullptr ? tr("your repertoire") : course_->title.in(context().text);
    }

    void activated() override {
        if (wanted_.empty()) {
            begin(lines_to_set());
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        const std::ptrdiff_t due = due_count();
        return page(
            controls, {.flipped = side_ == Color::Black},
            ui::TextBlock{.text = due > 0 ? trn("{0} line due", "{0} lines due", due) : tr("no line is due"),
                          .small = true},
            buttons(controls, due > 0));
    }

private:
    std::vector<ui::Control> buttons(ui::Controls& controls, bool more_are_due) {
        if (is_rejecting()) {
            return {retry_button(controls)};
        }
        if (!finished_) {
            return {controls.button({.key = "hint", .label = tr("hint"), .enabled = is_asking()}, [this] {
                flawless_ = false;
                tell({tr("your move"), hint_at(moves_after(wanted_, game()).front())});
            })};
        }
        return {
            controls.button(
                {.key = "analyse", .label = tr("analyse")},
                [this] { open_analysis(learning().chess(), {{.game = game()}}, game().position()); }),
            controls.button({.key = "repeat", .label = tr("repeat")}, [this] { begin({{side_, game()}}); }),
            controls.button(
                {.key = "next", .label = more_are_due ? tr("next line") : tr("any line"), .primary = true},
                [this] { begin(lines_to_set()); })};
    }

    const std::vector<RepertoireLine>& all_lines() const { return learning().record().lines(side_); }

    bool is_in_scope(const RepertoireLine& line) const {
        return course_ == nullptr || line.course == course_->id;
    }
    bool is_due(const RepertoireLine& line) const {
        return is_in_scope(line) && line.schedule.is_due(context().host.now());
    }

    std::ptrdiff_t due_count() const {
        return std::ranges::count_if(all_lines(),
                                     [this](const RepertoireLine& line) { return is_due(line); });
    }

    std::vector<RepertoireLine> lines_to_set() const {
        const bool any_is_due = due_count() > 0;
        std::vector<RepertoireLine> lines;
        std::ranges::copy_if(all_lines(), std::back_inserter(lines), [&](const RepertoireLine& line) {
            return any_is_due ? is_due(line) : is_in_scope(line);
        });
        return lines;
    }

    /// Of the move that leads to `position`. Empty if no course explains it.
    std::string idea_for(const Position& position) const {
        std::string words;
        for (const Course& course : built_in_courses()) {
            const auto idea = course.ideas.find(position.key());
            const bool is_set =
                std::ranges::find(wanted_, course.id, &RepertoireLine::course) != wanted_.end();
            if (course.side == side_ && idea != course.ideas.end() && (words.empty() || is_set)) {
                words = idea->second.in(context().text);
            }
        }
        return words;
    }

    void begin(std::vector<RepertoireLine> lines) {
        wanted_ = std::move(lines);
        flawless_ = true;
        finished_ = false;
        last_idea_.clear();
        set_game(Game());
        if (side_ == Color::White) {
            resume();
        } else {
            tell({tr("white begins")});
            reply();
        }
    }

    void reply() {
        const std::vector<Move> replies = moves_after(wanted_, game());
        const auto play_soon = [this](Move move) {
            after_pause([this, move] {
                play(move, false);
                resume();
            });
        };
        if (replies.size() == 1) {
            play_soon(replies.front());
            return;
        }
        asking_people_.start(
            study::PopularMovesRequest{game(), coach::within_learnt(learning().rating())},
            [this, replies, play_soon](const study::PopularMoves& popular) {
                play_soon(drawn_reply(replies, popular, learning().chess().seeds()));
            },
            [this, replies, play_soon](const std::string& /*cause*/) {
                play_soon(learning().chess().seeds().pick(replies));
            });
    }

    void resume() override {
        const Move move = moves_after(wanted_, game()).front();
        const bool is_known = std::ranges::any_of(all_lines(), [&](const RepertoireLine& line) {
            return line.schedule.attempts > 0 && line.move_after(game()) == move;
        });
        ask();
        if (is_known && !std::exchange(corrected_, false)) {
            tell({tr("your move"), last_idea_.empty() ? tr("What do you play here?") : last_idea_});
            return;
        }
        flawless_ = false;
        point_at(move, true);
        tell({tr("play {0}", to_san(game().position(), move)), idea_for(game().position().play(move))});
    }

    void answer(Move move) override {
        const std::vector<Move> right = moves_after(wanted_, game());
        const std::string written = to_san(game().position(), move);
        if (!has(right, move)) {
            const bool is_elsewhere = has(moves_after(all_lines(), game()), move);
            corrected_ = !is_elsewhere;
            reject(move, right.front(),
                   is_elsewhere ? tr("another line this time") : tr("not in your repertoire"),
                   is_elsewhere
                       ? tr("You have {0} too, but the line to recall now has another move.", written)
                       : tr("Your repertoire has {0} here, not {1}.",
                            moves_words(context().text, game().position(), right), written));
            return;
        }
        corrected_ = false;
        play(move, true);
        const std::string idea = idea_for(game().position());
        last_idea_ = idea.empty() ? "" : trc("a move, and its idea", "{0}: {1}", written, idea);
        if (std::ranges::any_of(wanted_,
                                [this](const RepertoireLine& line) { return line.ends_at(game()); })) {
            learning().record().note_recall(side_, game(), flawless_, context().host.now());
            learning().note_day();
        }
        finished_ = moves_after(wanted_, game()).empty();
        if (finished_) {
            praise(flawless_ ? tr("you know this line") : tr("the end of the line"), last_idea_);
        } else {
            tell({written, idea});
            reply();
        }
    }

    Color side_;
    const Course* course_;
    /// The lines that this round may follow.
    std::vector<RepertoireLine> wanted_;
    bool flawless_ = true;
    bool finished_ = false;
    /// The move is to be shown, after a wrong one.
    bool corrected_ = false;
    std::string last_idea_;
    ui::JobSlot asking_people_{context().jobs};
};

}  // namespace

void open_trainer(Learning& learning, Color side, const Course* course) {
    learning.context().stack.open<TrainerScreen>(learning, side, course);
}

}  // namespace parlor::chess::learn
