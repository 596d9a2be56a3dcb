#pragma once

#include <deque>

#include "chess/screens/board/tracked_position.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/review/reviewed_game.hpp"
#include "chess/study/move_tree.hpp"

namespace parlor::chess::study {

/// A game on the analysis board: its tree, the place in it, and its review. Every edit is saved in the
/// library. A review's summary and the boards that it opens share one.
class OpenGame {
public:
    OpenGame(ChessModule& chess, library::KeptGame game);

    /// As it was last edited.
    const library::KeptGame& kept() const { return kept_; }
    const MoveTree& tree() const { return tree_; }

    NodeId here() const { return here_; }
    const MoveTree::Node& node() const { return tree_[here_]; }
    /// The moves that lead here.
    const Game& game() const { return game_; }
    const TrackedPosition& shown() const { return shown_; }
    /// Rises when the tree or the place changes.
    int revision() const { return revision_; }

    void go_to(NodeId id);
    /// Takes up the edits that another board has made to the same game, so as not to save over them.
    void refresh();

    /// Goes to the node that `change` returns. A change past PGN's limits is refused, with a message. Edits
    /// that follow one another with the same `field` are undone as one.
    void edit(const std::function<NodeId(MoveTree&)>& change, std::string_view field = {});
    /// Adds legal moves after `from` as far as they are new, and returns the node of the last. It stays where
    /// it is.
    NodeId add_line(NodeId from, std::span<const Move> line);
    void edit_notes(const std::function<void(Notes&)>& change, std::string_view field = {});
    bool can_undo() const { return !history_.empty(); }
    void undo();

    /// Null until one is begun, or found stored.
    const ReviewedGame* reviewed() const { return reviewed_ ? &*reviewed_ : nullptr; }
    /// Of the main line as it is now.
    ReviewedGame& begin_review(ui::Handler on_ready);
    /// Keeps a review only if it is finished.
    void end_review();
    /// For each position of the reviewed game that the tree still has, its node.
    const std::vector<NodeId>& reviewed_nodes() const { return reviewed_nodes_; }
    bool is_reviewed(NodeId id) const;
    /// Null unless the review is finished, and has that move.
    const coach::MoveReview* review_of(NodeId id) const;

private:
    struct Earlier {
        MoveTree tree;
        NodeId here;
    };

    std::optional<std::string> stored() const;
    void save();
    void match_review();

    ChessModule& chess_;
    library::KeptGame kept_;
    /// What the store had of it when it was last loaded or saved.
    std::optional<std::string> stored_;
    MoveTree tree_;
    NodeId here_ = MoveTree::root;
    Game game_;
    TrackedPosition shown_;
    int revision_ = 0;
    std::deque<Earlier> history_;
    std::string last_field_;
    std::optional<ReviewedGame> reviewed_;
    std::vector<NodeId> reviewed_nodes_;
};

}  // namespace parlor::chess::study
