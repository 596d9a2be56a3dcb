#include "chess/learn/lessons/lesson.hpp"

#include <algorithm>
#include <array>

#include "chess/notation/text.hpp"

namespace parlor::chess::learn {
namespace {

using namespace std::string_view_literals;

/// "Nc7+ Kd8 Nxa8/Nxe8": only the last move may have others beside it.
void read_moves(const Entry& entry, Step& step) {
    const auto items = entry.items();
    entry.expect(items.size() % 2 == 1, "the moves must end with the learner's");
    Position position = step.position;
    for (const std::string_view written : std::span(items).first(items.size() - 1)) {
        step.line.push_back(entry.move(position, written));
        position = position.play(step.line.back());
    }
    for (std::string_view last = items.back(); !last.empty();) {
        step.answers.push_back(entry.move(position, take_until(last, '/')));
    }
}

void read_goal(const Entry& entry, Step& step) {
    constexpr std::array goals{"read"sv, "reach"sv, "check"sv, "mate"sv, "show"sv, "best"sv};
    step.goal = static_cast<Goal>(entry.named(entry.key, goals));
    if (step.goal == Goal::Reach) {
        step.traveller = entry.square(entry.argument);
        entry.expect(contains(step.position.board().pieces(step.learner), step.traveller),
                     "no piece is there");
        for (const std::string_view target : entry.items()) {
            step.targets |= bit(entry.square(target));
        }
    } else if (step.goal == Goal::Show || step.goal == Goal::Best) {
        read_moves(entry, step);
        entry.expect(step.goal == Goal::Best || step.line.empty(), "it takes one move");
    }
}

Remark remark_in(const Entry& entry, const Position& position) {
    Remark remark{{}, std::nullopt, entry.words()};
    for (const PieceType type : piece_types) {
        if (name(type) == entry.argument) {
            remark.piece = type;
            return remark;
        }
    }
    for (const std::string_view written : split_words(entry.argument)) {
        remark.moves.push_back(entry.move(position, written));
    }
    return remark;
}

void add_to_step(const Entry& entry, Step& step) {
    if (entry.key == "say" || entry.key == "done") {
        (entry.key == "say" ? step.say : step.done) = entry.words();
    } else if (entry.key == "side") {
        step.learner = static_cast<Color>(entry.named(entry.value.en, std::array{"white"sv, "black"sv}));
    } else if (entry.key == "marks") {
        for (const std::string_view mark : entry.items()) {
            const Square from = entry.square(mark.substr(0, 2));
            if (mark.size() == 2) {
                step.marked |= bit(from);
            } else {
                step.arrows.emplace_back(from, entry.square(mark.substr(2)));
            }
        }
    } else if (entry.key == "if") {
        step.remarks.push_back(remark_in(entry, step.position));
    } else if (entry.key == "claim") {
        step.claims.push_back(entry);
    } else {
        read_goal(entry, step);
    }
}

}  // namespace

Result<std::vector<Lesson>> read_lessons(std::string_view script) {
    std::vector<Lesson> lessons;
    Words chapter;
    const auto take = [&](const Entry& entry) {
        if (entry.key == "chapter") {
            chapter = entry.words();
            return;
        }
        if (entry.key == "lesson") {
            lessons.push_back({.id = entry.value.en, .chapter = chapter});
            return;
        }
        entry.expect(!lessons.empty(), "it belongs to a lesson");
        Lesson& lesson = lessons.back();
        if (entry.key == "title") {
            lesson.title = entry.words();
        } else if (entry.key == "theme") {
            lesson.theme = entry.value.en;
        } else if (entry.key == "step") {
            const Position position = entry.position();
            lesson.steps.push_back(
                {.position = position, .learner = position.side_to_move(), .source_line = entry.line});
        } else {
            entry.expect(!lesson.steps.empty(), "it belongs to a step");
            add_to_step(entry, lesson.steps.back());
        }
    };
    return read_script(script, take).map([&] { return std::move(lessons); });
}

}  // namespace parlor::chess::learn
