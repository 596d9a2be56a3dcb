#pragma once

#include <optional>
#include <vector>

#include "chess/pgn/pgn_game.hpp"
#include "chess/study/notes.hpp"

namespace parlor::chess::study {

/// Names a node of a tree, and of its copies, for as long as the node is there.
using NodeId = int;

/// A game with all its side lines and notes, as it is edited.
class MoveTree {
public:
    /// Stands for the starting position.
    static constexpr NodeId root = 0;

    struct Node {
        Move move{};
        std::string san;
        NodeId parent = root;
        /// How many moves lead to it.
        int ply = 0;
        /// The first goes on with its line, and the others begin side lines.
        std::vector<NodeId> children;
        Notes notes;
    };

    explicit MoveTree(const PgnGame& game = {});

    /// Reading what this writes gives an equal tree.
    PgnGame to_pgn() const;

    const Node& operator[](NodeId id) const { return nodes_[id]; }
    Notes& notes(NodeId id) { return nodes_[id].notes; }
    /// Above every id.
    int id_limit() const { return static_cast<int>(nodes_.size()); }
    /// False once it has been removed.
    bool contains(NodeId id) const;

    const Position& start() const { return start_; }
    /// From the first move to `id`.
    std::vector<NodeId> path_to(NodeId id) const;
    Game game_to(NodeId id) const;
    /// Where the line through `id` ends.
    NodeId end_of_line(NodeId id) const;
    std::optional<NodeId> child_with(NodeId parent, Move move) const;
    /// The first move of the innermost side line that `id` is in. Nothing on the main line.
    std::optional<NodeId> side_line_of(NodeId id) const;

    /// The node after a legal move, which is added unless it is there.
    NodeId play(NodeId from, Move move);
    /// Makes the side line that `id` is in the line that it branched from.
    void promote(NodeId id);
    /// With all that follows it. Not the root.
    void remove(NodeId id);

    /// Whether it is within the limits of a PGN game.
    bool fits_pgn() const;

    /// Empty if there is no such tag.
    std::string tag(std::string_view name) const { return std::string(heading_.tag(name)); }
    void set_tag(const std::string& name, const std::string& value);
    void set_result(std::string result) { heading_.result = std::move(result); }

private:
    NodeId add(NodeId parent, const Position& before, Move move);
    NodeId graft(NodeId from, Position position, std::span<const Move> moves, const PgnNotes& notes);
    PgnVariation line_from(NodeId first) const;

    /// The tags and the result.
    PgnGame heading_;
    Position start_;
    std::vector<Node> nodes_{1};
};

}  // namespace parlor::chess::study
