#include "tools/chess/lessons/proofreading.hpp"

#include <algorithm>

#include "chess/coach/measures.hpp"
#include "chess/learn/endgames/referee.hpp"
#include "chess/learn/lessons/step_rules.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/san.hpp"
#include "tools/chess/lessons/claims.hpp"

namespace parlor::chess::tools {
namespace {

using learn::Goal;

constexpr std::atomic<bool> never_stop = false;

/// In bytes of English: about five lines on the smallest screen.
constexpr std::size_t longest_text = 170;

class StepReader {
public:
    StepReader(const learn::Step& step, Faults& faults) : step_(step), faults_(faults) {}

    void read() {
        expect(!step_.say.empty(), "it says nothing");
        expect(step_.say.en.size() <= longest_text && step_.done.en.size() <= longest_text,
               "a text is too long");
        for (const learn::Entry& claim : step_.claims) {
            try {
                claim.expect(is_true(claim, step_, analyst_), claim.value.en + " is not true");
            } catch (const learn::ScriptFault& fault) {
                faults_.emplace_back(fault.what());
            }
        }
        if (step_.goal != Goal::Read) {
            expect(!step_.done.empty(), "it says nothing when it is done");
            expect(step_.learner == step_.position.side_to_move(), "the learner is not to move");
            play(Game(step_.position));
        }
    }

private:
    void expect(bool holds, const std::string& complaint) {
        if (!holds) {
            faults_.push_back(fmt::format("line {}: step: {}", step_.source_line, complaint));
        }
    }

    void play(const Game& game) {
        const std::vector<Move> right = right_moves(step_, game);
        expect(!right.empty(), "no move is right");
        for (const Move move : game.position().legal_moves()) {
            const bool is_right = std::ranges::find(right, move) != right.end();
            expect(is_right || step_.goal == Goal::Best || objection({}, step_, game, move),
                   "it has no answer to " + to_san(game.position(), move));
        }
        if (step_.goal == Goal::Show || step_.goal == Goal::Best) {
            weigh(game, right);
        }
        for (const Move move : right) {
            Game next = game;
            next.play(move);
            if (const auto reply = reply_in(step_, next)) {
                next.play_or_pass(*reply);
                play(next);
            }
        }
    }

    /// A right move must be sound. For `Best`, every other must be clearly worse, or mate later.
    void weigh(const Game& game, const std::vector<Move>& right) {
        const Position& position = game.position();
        const auto rival = analyst_.best_without(right, position, {}, proofreading_nodes);
        if (!rival) {
            return;
        }
        for (const Move move : right) {
            const coach::Evaluation worth =
                coach::preceded_by(move, step_.learner,
                                   analyst_.best_play(position.play(move), {}, proofreading_nodes))
                    .evaluation;
            const double lead = coach::win_drop(step_.learner, worth, rival->evaluation);
            const bool mates_sooner =
                worth.is_mate_by(step_.learner) && coach::prefers(step_.learner, worth, rival->evaluation);
            expect(step_.goal == Goal::Show ? lead > -coach::mistake_drop
                                            : lead >= coach::mistake_drop || mates_sooner,
                   fmt::format("{} leads {} by {:.0f} points of Win%", to_san(position, move),
                               to_san(position, rival->line.front()), lead));
        }
    }

    const learn::Step& step_;
    Faults& faults_;
    coach::Analyst analyst_{never_stop};
};

}  // namespace

Faults faults_in(const learn::Lesson& lesson) {
    constexpr int least_tasks = 2;
    Faults faults;
    if (lesson.title.empty() || lesson.chapter.empty() ||
        std::ranges::count_if(lesson.steps, [](const auto& step) { return step.goal != Goal::Read; }) <
            least_tasks) {
        faults.emplace_back("a lesson needs a chapter, a title and two steps that are played");
    }
    for (const learn::Step& step : lesson.steps) {
        StepReader(step, faults).read();
    }
    return faults;
}

Faults faults_in(const learn::Drill& drill) {
    constexpr std::size_t least_starts = 2;
    Faults faults;
    if (drill.title.empty() || drill.advice.empty() || drill.chapter.empty() ||
        drill.starts.size() < least_starts) {
        faults.emplace_back("a drill needs a chapter, a title, advice and two starts");
    }
    coach::Analyst analyst(never_stop);
    for (const Position& start : drill.starts) {
        Game game(start);
        game.play(analyst.best_play(start, {}, proofreading_nodes).line.at(0));
        const learn::Ruling ruling = rule_on(drill.aim, game, proofreading_nodes, never_stop);
        if (ruling.standing == learn::Standing::Slipped || ruling.achieved) {
            faults.push_back("the engine's own move ends the drill at once in " + to_fen(start));
        }
    }
    return faults;
}

Faults faults_in(const learn::Course& course) {
    constexpr std::uint64_t opening_nodes = proofreading_nodes / 4;
    Faults faults;
    if (course.title.empty() || course.about.empty() || course.lines.empty()) {
        faults.emplace_back("a course needs a title, a description and a line");
    }
    coach::Analyst analyst(never_stop);
    std::map<Key, Move> chosen;
    for (const Game& line : course.lines) {
        for (std::size_t ply = index(course.side); ply < line.moves().size(); ply += 2) {
            const Position& position = line.positions()[ply];
            const std::string move = fmt::format("{}. {}", ply / 2 + 1, to_san(position, line.moves()[ply]));
            if (chosen.emplace(position.key(), line.moves()[ply]).first->second != line.moves()[ply]) {
                faults.push_back(move + " is a second answer to one position");
            }
            if (!course.ideas.contains(line.positions()[ply + 1].key())) {
                faults.push_back(move + " is not explained");
            }
        }
        constexpr int clearly_worse = -250;
        if (analyst.best_play(line.position(), {}, opening_nodes).evaluation.centipawns_for(course.side) <
            clearly_worse) {
            faults.push_back("the learner is clearly worse in " + to_fen(line.position()));
        }
    }
    return faults;
}

}  // namespace parlor::chess::tools
