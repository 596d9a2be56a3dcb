#include "chess/screens/analysis/open_game.hpp"

#include "chess/pgn/pgn_error.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/screens/library/game_library.hpp"

namespace parlor::chess::study {
namespace {

constexpr std::size_t edits_undone = 50;

}  // namespace

OpenGame::OpenGame(ChessModule& chess, library::KeptGame game)
    : chess_(chess), kept_(std::move(game)), stored_(stored()), tree_(kept_.pgn) {
    go_to(MoveTree::root);
    if (coach::load_review(chess.context().store, kept_.pgn.game)) {
        begin_review([] {}).start();
    }
}

std::optional<std::string> OpenGame::stored() const {
    return chess_.context().store.get({single_games_collection, kept_.place.id});
}

void OpenGame::refresh() {
    const auto before = std::exchange(stored_, stored());
    if (auto edited = stored_ == before ? std::nullopt : chess_.library().open({kept_.place.id})) {
        kept_ = std::move(*edited);
        tree_ = MoveTree(kept_.pgn);
        history_.clear();
        go_to(MoveTree::root);
        match_review();
    }
}

void OpenGame::go_to(NodeId id) {
    if (id != std::exchange(here_, id)) {
        last_field_.clear();
    }
    game_ = tree_.game_to(id);
    shown_ = TrackedPosition(game_);
    ++revision_;
}

void OpenGame::edit(const std::function<NodeId(MoveTree&)>& change, std::string_view field) {
    MoveTree changed = tree_;
    const NodeId next = change(changed);
    if (!changed.fits_pgn() || write_pgn(changed.to_pgn()).size() > max_pgn_game_bytes) {
        chess_.context().effects.notify(chess_.context().text.tr(
            "A game holds at most 20,000 plies and 4 MiB, with side lines 256 deep."));
        return;
    }
    if (field.empty() || field != last_field_) {
        history_.push_back({std::move(tree_), here_});
    }
    if (history_.size() > edits_undone) {
        history_.pop_front();
    }
    tree_ = std::move(changed);
    go_to(next);
    last_field_ = field;
    save();
}

NodeId OpenGame::add_line(NodeId from, std::span<const Move> line) {
    for (; !line.empty() && tree_.child_with(from, line.front()); line = line.subspan(1)) {
        from = *tree_.child_with(from, line.front());
    }
    NodeId last = from;
    if (!line.empty()) {
        edit([&](MoveTree& tree) {
            for (const Move move : line) {
                last = tree.play(last, move);
            }
            return here_;
        });
    }
    return tree_.contains(last) ? last : from;
}

void OpenGame::edit_notes(const std::function<void(Notes&)>& change, std::string_view field) {
    edit(
        [&](MoveTree& tree) {
            change(tree.notes(here_));
            return here_;
        },
        field);
}

void OpenGame::undo() {
    tree_ = std::move(history_.back().tree);
    go_to(history_.back().here);
    history_.pop_back();
    last_field_.clear();
    save();
}

void OpenGame::save() {
    kept_.pgn = tree_.to_pgn();
    if (kept_.match && kept_.match->game() != kept_.pgn.game) {
        kept_.match.reset();
    }
    chess_.library().keep(kept_);
    stored_ = stored();
    match_review();
}

ReviewedGame& OpenGame::begin_review(ui::Handler on_ready) {
    reviewed_.emplace(chess_, kept_, std::move(on_ready));
    match_review();
    return *reviewed_;
}

void OpenGame::end_review() {
    if (reviewed_ && reviewed_->review() == nullptr) {
        reviewed_.reset();
        match_review();
    }
}

void OpenGame::match_review() {
    reviewed_nodes_.clear();
    ++revision_;
    for (std::optional<NodeId> id = MoveTree::root; reviewed_ && id;) {
        const std::vector<Move>& moves = reviewed_->game().moves();
        const std::size_t ply = reviewed_nodes_.size();
        reviewed_nodes_.push_back(*id);
        id = ply < moves.size() ? tree_.child_with(*id, moves[ply]) : std::nullopt;
    }
}

bool OpenGame::is_reviewed(NodeId id) const {
    const int ply = tree_[id].ply;
    return ply < std::ssize(reviewed_nodes_) && reviewed_nodes_[ply] == id;
}

const coach::MoveReview* OpenGame::review_of(NodeId id) const {
    const bool judged = id != MoveTree::root && is_reviewed(id) && reviewed_->review() != nullptr;
    return judged ? &reviewed_->review()->moves[tree_[id].ply - 1] : nullptr;
}

}  // namespace parlor::chess::study
