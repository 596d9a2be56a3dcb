#include "chess/learn/openings/repertoire.hpp"

#include <algorithm>

namespace parlor::chess::learn {

bool RepertoireLine::reaches(const Game& played) const {
    const std::size_t ply = played.moves().size();
    return ply < game.positions().size() && game.positions()[ply].key() == played.position().key();
}

std::optional<Move> RepertoireLine::move_after(const Game& played) const {
    return reaches(played) && !ends_at(played) ? std::optional(game.moves()[played.moves().size()])
                                               : std::nullopt;
}

std::optional<RepertoireLine> line_for(Color side, const Game& game) {
    if (game.start().key() != Position::initial().key() || game.start().variant() != Variant::Standard) {
        return std::nullopt;
    }
    RepertoireLine line{.side = side};
    for (const Move move : game.moves()) {
        if (line.game.moves().size() == longest_repertoire_line || !line.game.play(move)) {
            break;
        }
    }
    if (line.game.position().side_to_move() == side) {
        line.game.undo();
    }
    return line.game.moves().empty() ? std::nullopt : std::optional(std::move(line));
}

std::vector<RepertoireLine> lines_for(Color side, const study::MoveTree& tree) {
    std::vector<RepertoireLine> lines;
    for (std::vector<study::NodeId> waiting{study::MoveTree::root}; !waiting.empty();) {
        const study::NodeId id = waiting.back();
        waiting.pop_back();
        const auto& children = tree[id].children;
        if (!children.empty() && static_cast<std::size_t>(tree[id].ply) < longest_repertoire_line) {
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
        } else if (auto line = line_for(side, tree.game_to(id))) {
            lines.push_back(std::move(*line));
        }
    }
    return lines;
}

std::vector<Move> moves_after(std::span<const RepertoireLine> lines, const Game& played) {
    std::vector<Move> moves;
    for (const RepertoireLine& line : lines) {
        if (const auto move = line.move_after(played);
            move && std::ranges::find(moves, *move) == moves.end()) {
            moves.push_back(*move);
        }
    }
    return moves;
}

std::optional<Departure> departure_from(std::span<const RepertoireLine> lines, const Game& game) {
    for (Game played = game.up_to(std::min(game.moves().size(), longest_repertoire_line));;) {
        if (std::ranges::any_of(lines, [&](const RepertoireLine& line) { return line.reaches(played); })) {
            return Departure{played.moves().size(), moves_after(lines, played)};
        }
        if (!played.undo()) {
            return std::nullopt;
        }
    }
}

}  // namespace parlor::chess::learn
