#include "chess/coach/annotation.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "chess/coach/reasons/wording.hpp"

namespace parlor::chess::coach {
namespace {

constexpr std::size_t variation_plies = 8;
constexpr int brilliant_nag = 3;
constexpr std::string_view eval_command = "[%eval ";
/// Ends the comment of a bad move whose better move the game gives already.
constexpr std::string_view own_line_remark = " See the variation.";
/// By `index(Color)`.
constexpr std::array<std::string_view, 2> accuracy_tags{"WhiteAccuracy", "BlackAccuracy"};

struct Mark {
    int nag;
    std::string_view heading;
};

/// For each `MoveVerdict`. A move that is ok is marked only if it is praised.
constexpr std::array marks{Mark{1, "Good move."}, Mark{6, "Inaccuracy."}, Mark{2, "Mistake."},
                           Mark{4, "Blunder."}};

/// Whether a glyph passes judgement on the move, as ! and ?! do. A move can have only one.
bool judges_move(int nag) {
    return nag >= 1 && nag <= 6;
}

bool is_accuracy_tag(const PgnTag& tag) {
    return std::ranges::find(accuracy_tags, tag.name) != accuracy_tags.end();
}

std::string eval_comment(const Evaluation& evaluation) {
    if (evaluation.mate_in) {
        return fmt::format("{}#{}{}]", eval_command, evaluation.centipawns < 0 ? "-" : "",
                           *evaluation.mate_in);
    }
    return fmt::format("{}{:.2f}]", eval_command, evaluation.centipawns / 100.0);
}

/// Undoes what `add_review` did for a marked move.
void remove_verdict(PgnNote& note) {
    if (note.comments.empty() || !note.comments.front().starts_with(eval_command)) {
        return;
    }
    for (const Mark& mark : marks) {
        if (const std::string comment = note.comments.front();
            comment.find(fmt::format("] {} ", mark.heading)) != std::string::npos) {
            note.comments.erase(note.comments.begin());
            std::erase(note.nags, mark.nag);
            if (mark.nag != marks.front().nag && !note.variations.empty() &&
                !comment.ends_with(own_line_remark)) {
                note.variations.erase(note.variations.begin());
            }
            return;
        }
    }
}

/// A move can have only one evaluation, so any other program's goes too.
void remove_evals(std::vector<std::string>& comments) {
    for (std::string& comment : comments) {
        const std::size_t start = comment.find(eval_command);
        if (const std::size_t end = comment.find(']', start); end != std::string::npos) {
            comment.erase(start, end + 1 - start);
        }
    }
    std::erase_if(comments, [](const std::string& comment) {
        return comment.find_first_not_of(' ') == std::string::npos;
    });
}

PgnVariation better_line(const Analysis& best) {
    PgnVariation better{.moves = best.line};
    if (!best.evaluation.mate_in) {
        better.moves.resize(std::min(better.moves.size(), variation_plies));
    }
    return better;
}

void add_review(PgnNote& note, const Position& position, const Review& review, std::size_t ply) {
    const Evaluation& after = review.positions[ply + 1].evaluation;
    if (after.mate_in == 0) {
        return;
    }
    std::string comment = eval_comment(after);
    const MoveReview& move = review.moves[ply];
    if (move.why || move.praise) {
        const Mark& mark = marks[static_cast<std::size_t>(move.verdict)];
        comment += fmt::format(
            " {} {}", mark.heading,
            move.why ? Voice().blame(position, *move.why) : Voice().praise(position, *move.praise));
        // The game's own "!!" says more than "!".
        if (move.why || std::ranges::find(note.nags, brilliant_nag) == note.nags.end()) {
            std::erase_if(note.nags, judges_move);
            note.nags.insert(note.nags.begin(), mark.nag);
        }
    }
    const auto starts_with_best = [&](const PgnVariation& line) {
        return !line.moves.empty() && line.moves.front() == move.best;
    };
    if (move.why && std::ranges::any_of(note.variations, starts_with_best)) {
        comment += own_line_remark;
    } else if (move.why) {
        note.variations.insert(note.variations.begin(), better_line(review.positions[ply]));
    }
    note.comments.insert(note.comments.begin(), std::move(comment));
}

}  // namespace

PgnGame annotated(PgnGame game, const Review& review) {
    if (game.tag("Annotator").empty()) {
        std::erase_if(game.tags, [](const PgnTag& tag) { return tag.name == "Annotator"; });
        game.tags.push_back({"Annotator", "Parlor"});
    }
    const bool reviewed_before = std::erase_if(game.tags, is_accuracy_tag) > 0;
    for (const Color side : colors) {
        if (const auto accuracy = review.accuracy[index(side)]) {
            game.tags.push_back({std::string(accuracy_tags[index(side)]), fmt::format("{:.1f}", *accuracy)});
        }
    }
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        PgnNote& note = game.notes[ply + 1];
        if (reviewed_before) {
            remove_verdict(note);
        }
        remove_evals(note.comments);
        add_review(note, game.game.positions()[ply], review, ply);
    }
    return game;
}

}  // namespace parlor::chess::coach
