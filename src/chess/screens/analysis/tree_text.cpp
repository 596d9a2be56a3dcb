#include "chess/screens/analysis/tree_text.hpp"

#include <algorithm>

#include "chess/notation/text.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/review/review_text.hpp"
#include "text/direction.hpp"

namespace parlor::chess::study {
namespace {

constexpr std::size_t moves_in_a_row = 24;
/// On each side of the one on the board.
constexpr std::ptrdiff_t rows_in_reach = 40;
/// The card has the whole of it.
constexpr std::size_t longest_listed_comment = 400;

/// From 1 to 6, or 0 for none.
int move_glyph(const Notes& notes) {
    const auto found = std::ranges::find_if(notes.glyphs, [](int glyph) { return glyph >= 1 && glyph <= 6; });
    return found == notes.glyphs.end() ? 0 : *found;
}

/// Counted from White's first move of the game, which is 0.
int half_move_of(const MoveTree& tree, NodeId id) {
    const Position& start = tree.start();
    return 2 * (start.fullmove_number() - 1) + index(start.side_to_move()) + tree[id].ply - 1;
}

std::string signed_move(const OpenGame& game, NodeId id) {
    const MoveTree::Node& node = game.tree()[id];
    std::string text = move_glyph(node.notes) == 0 ? marked_move(node.san, grade_at(game, id)) : node.san;
    for (const int glyph : node.notes.glyphs) {
        text += "\u2009" + glyph_sign(glyph);
    }
    return text;
}

std::string listed_comment(const std::string& comment) {
    const std::string_view kept = first_bytes(comment, longest_listed_comment);
    return text::shown_as_written(kept) + (kept.size() < comment.size() ? "…" : "");
}

void add_rows(std::vector<TreeRow>& rows, const OpenGame& game, NodeId first, int depth) {
    const MoveTree& tree = game.tree();
    bool new_row = true;
    for (NodeId id = first;; id = tree[id].children.front()) {
        const MoveTree::Node& node = tree[id];
        if (new_row) {
            rows.push_back({.key = id, .depth = depth, .preface = listed_comment(node.notes.preface)});
        }
        rows.back().moves.push_back({id, move_text(game, id, new_row), grade_at(game, id)});
        rows.back().comment = listed_comment(node.notes.comment);
        new_row = !node.notes.comment.empty() || rows.back().moves.size() >= moves_in_a_row;
        if (const auto& rivals = tree[node.parent].children; rivals.front() == id) {
            for (const NodeId rival : std::span(rivals).subspan(1)) {
                add_rows(rows, game, rival, depth + 1);
                new_row = true;
            }
        }
        if (node.children.empty()) {
            return;
        }
    }
}

}  // namespace

MoveGrade grade_at(const OpenGame& game, NodeId id) {
    using enum MoveGrade;
    constexpr std::array by_glyph{Sound, Right, Mistake, Right, Blunder, Right, Inaccuracy};
    const int glyph = move_glyph(game.tree()[id].notes);
    const coach::MoveReview* review = game.review_of(id);
    return glyph == 0 && review != nullptr ? grade_of(*review) : by_glyph[glyph];
}

std::string move_sign(const Notes& notes) {
    return move_glyph(notes) == 0 ? "" : glyph_sign(move_glyph(notes));
}

std::string move_text(const OpenGame& game, NodeId id, bool numbered) {
    const int half_move = half_move_of(game.tree(), id);
    const bool white = half_move % 2 == 0;
    const std::string number = std::to_string(half_move / 2 + 1) + (white ? ".\u00a0" : "…\u00a0");
    return (white || numbered ? number : "") + signed_move(game, id);
}

std::string comment_text(const OpenGame& game) {
    return text::shown_as_written(game.node().notes.all_words());
}

std::string clocks_text(const text::Translator& text, const OpenGame& game) {
    std::array<std::string, colors.size()> clocks;
    for (const NodeId id : {game.node().parent, game.here()}) {
        if (const std::string& clock = game.tree()[id].notes.clock; id != MoveTree::root && !clock.empty()) {
            const int side = half_move_of(game.tree(), id) % 2;
            // "0:02:58" is shown as "2:58".
            const std::size_t idle = clock.starts_with("0:0") ? 3 : clock.starts_with("0:") ? 2 : 0;
            clocks[side] = side_name(text, colors[side]) + " " + clock.substr(idle);
        }
    }
    return dotted(clocks[0], clocks[1]);
}

MoveOutline outline_of(const text::Translator& text, const OpenGame& game) {
    std::vector<TreeRow> rows;
    if (const auto& firsts = game.tree()[MoveTree::root].children; !firsts.empty()) {
        add_rows(rows, game, firsts.front(), 0);
    }
    const auto shown = std::ranges::find_if(rows, [&](const TreeRow& row) {
        return std::ranges::count(row.moves, game.here(), &TreeMove::key) > 0;
    });
    // It moves in steps, so that the rows do not shift with every move.
    const std::ptrdiff_t middle =
        shown == rows.end() ? 0 : (shown - rows.begin()) / rows_in_reach * rows_in_reach;
    return {"tree",
            text.tr("moves and side lines"),
            text.tr("Drag a piece, or type a move such as e4."),
            {rows.begin() + std::max<std::ptrdiff_t>(0, middle - rows_in_reach / 2),
             rows.begin() + std::min(std::ssize(rows), middle + rows_in_reach * 3 / 2)},
            game.here()};
}

NotatedMoves line_of(const OpenGame& game) {
    std::vector<ListedMove> moves;
    for (const NodeId id : game.tree().path_to(game.tree().end_of_line(game.here()))) {
        moves.push_back({signed_move(game, id), game.tree()[id].ply, grade_at(game, id)});
    }
    return {game.tree().start(), std::move(moves)};
}

}  // namespace parlor::chess::study
