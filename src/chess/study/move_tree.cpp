#include "chess/study/move_tree.hpp"

#include <algorithm>

#include "chess/notation/san.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/pgn_error.hpp"

namespace parlor::chess::study {
namespace {

void read_comments(Notes& notes, const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
        notes.read_comment(comment);
    }
}

std::vector<std::string> comments_of(const Notes& notes) {
    const std::string comment = notes.written_comment();
    return comment.empty() ? std::vector<std::string>{} : std::vector{comment};
}

}  // namespace

MoveTree::MoveTree(const PgnGame& game)
    : heading_{.tags = game.tags, .result = game.result, .award = game.award}, start_(game.game.start()) {
    graft(root, start_, game.game.moves(), game.notes);
    if (const auto opening = game.notes.find(0); opening != game.notes.end()) {
        read_comments(notes(root), opening->second.comments);
    }
}

/// Returns the node of the first move.
NodeId MoveTree::graft(NodeId from, Position position, std::span<const Move> moves, const PgnNotes& notes) {
    const NodeId first = id_limit();
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const NodeId id = add(from, position, moves[ply]);
        if (const auto note = notes.find(ply + 1); note != notes.end()) {
            nodes_[id].notes.glyphs = note->second.nags;
            read_comments(nodes_[id].notes, note->second.comments);
            for (const PgnVariation& variation : note->second.variations) {
                const NodeId head =
                    variation.moves.empty() ? id : graft(from, position, variation.moves, variation.notes);
                if (const auto preface = variation.notes.find(0); preface != variation.notes.end()) {
                    for (const std::string& comment : preface->second.comments) {
                        nodes_[head].notes.preface = tidy_comment(nodes_[head].notes.preface + " " + comment);
                    }
                }
                read_comments(nodes_[id].notes, variation.comments_after);
            }
        }
        position = position.play_or_pass(moves[ply]);
        from = id;
    }
    return first;
}

NodeId MoveTree::add(NodeId parent, const Position& before, Move move) {
    const NodeId id = id_limit();
    nodes_.push_back(
        {.move = move, .san = to_san(before, move), .parent = parent, .ply = nodes_[parent].ply + 1});
    nodes_[parent].children.push_back(id);
    return id;
}

PgnVariation MoveTree::line_from(NodeId first) const {
    PgnVariation line;
    if (!nodes_[first].notes.preface.empty()) {
        line.notes[0].comments = {nodes_[first].notes.preface};
    }
    for (NodeId id = first;; id = nodes_[id].children.front()) {
        const Node& node = nodes_[id];
        line.moves.push_back(node.move);
        PgnNote note{node.notes.glyphs, comments_of(node.notes), {}};
        if (const auto& rivals = nodes_[node.parent].children; rivals.front() == id) {
            for (const NodeId rival : std::span(rivals).subspan(1)) {
                note.variations.push_back(line_from(rival));
            }
        }
        if (note != PgnNote{}) {
            line.notes[line.moves.size()] = std::move(note);
        }
        if (node.children.empty()) {
            return line;
        }
    }
}

PgnGame MoveTree::to_pgn() const {
    PgnGame game = heading_;
    game.game = game_to(end_of_line(root));
    if (!nodes_[root].children.empty()) {
        game.notes = line_from(nodes_[root].children.front()).notes;
    }
    if (auto comments = comments_of(nodes_[root].notes); !comments.empty()) {
        game.notes[0].comments = std::move(comments);
    }
    game.result = forced_result(game.game).value_or(game.result);
    return game;
}

bool MoveTree::contains(NodeId id) const {
    if (id < 0 || id >= id_limit()) {
        return false;
    }
    return std::ranges::all_of(path_to(id), [this](NodeId step) {
        return std::ranges::count(nodes_[nodes_[step].parent].children, step) > 0;
    });
}

std::vector<NodeId> MoveTree::path_to(NodeId id) const {
    std::vector<NodeId> path(nodes_[id].ply);
    for (; id != root; id = nodes_[id].parent) {
        path[nodes_[id].ply - 1] = id;
    }
    return path;
}

Game MoveTree::game_to(NodeId id) const {
    Game game(start_);
    for (const NodeId step : path_to(id)) {
        game.play_or_pass(nodes_[step].move);
    }
    return game;
}

NodeId MoveTree::end_of_line(NodeId id) const {
    while (!nodes_[id].children.empty()) {
        id = nodes_[id].children.front();
    }
    return id;
}

std::optional<NodeId> MoveTree::child_with(NodeId parent, Move move) const {
    const auto& children = nodes_[parent].children;
    const auto found = std::ranges::find(children, move, [this](NodeId child) { return nodes_[child].move; });
    return found == children.end() ? std::nullopt : std::optional(*found);
}

std::optional<NodeId> MoveTree::side_line_of(NodeId id) const {
    for (; id != root; id = nodes_[id].parent) {
        if (nodes_[nodes_[id].parent].children.front() != id) {
            return id;
        }
    }
    return std::nullopt;
}

NodeId MoveTree::play(NodeId from, Move move) {
    const auto known = child_with(from, move);
    return known ? *known : add(from, game_to(from).position(), move);
}

void MoveTree::promote(NodeId id) {
    if (const auto head = side_line_of(id)) {
        auto& rivals = nodes_[nodes_[*head].parent].children;
        const auto place = std::ranges::find(rivals, *head);
        std::rotate(rivals.begin(), place, place + 1);
        // Only a side line has a place for words before its first move.
        Notes& moved = notes(*head);
        moved.read_comment(std::exchange(moved.preface, {}) + " " + std::exchange(moved.comment, {}));
    }
}

void MoveTree::remove(NodeId id) {
    auto& rivals = nodes_[nodes_[id].parent].children;
    if (rivals.size() > 1 && rivals.front() == id) {
        promote(rivals[1]);
    }
    std::erase(rivals, id);
}

bool MoveTree::fits_pgn() const {
    int plies = 0;
    for (std::vector<std::pair<NodeId, int>> waiting{{root, 0}}; !waiting.empty();) {
        const auto [id, depth] = waiting.back();
        waiting.pop_back();
        if (depth > max_pgn_variation_depth || plies++ > max_pgn_plies) {
            return false;
        }
        for (const NodeId child : nodes_[id].children) {
            waiting.emplace_back(child, child == nodes_[id].children.front() ? depth : depth + 1);
        }
    }
    return true;
}

void MoveTree::set_tag(const std::string& name, const std::string& value) {
    std::erase_if(heading_.tags, [&](const PgnTag& tag) { return equal_ignoring_case(tag.name, name); });
    heading_.tags.push_back({name, value});
}

}  // namespace parlor::chess::study
