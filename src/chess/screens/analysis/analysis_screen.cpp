#include "chess/screens/analysis/analysis_screen.hpp"

#include <algorithm>

#include "chess/screens/analysis/analysis_menu.hpp"
#include "chess/screens/analysis/tree_text.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/board/marks.hpp"
#include "chess/screens/board/move_feedback.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace study {
namespace {

/// Of a line that ends in nothing definite.
constexpr std::size_t plies_of_best_play = 6;

}  // namespace

AnalysisScreen::AnalysisScreen(ChessModule& chess, std::shared_ptr<OpenGame> game, bool over_summary)
    : Screen(chess.context()),
      chess_(chess),
      game_(std::move(game)),
      over_summary_(over_summary),
      flipped_(game_->kept().own_side == Color::Black),
      input_(*this, [this](Move move) { play(move); }),
      explorer_(chess),
      notes_(context().text, *game_) {
    input_.listen({.on_touch = [this](Square square) { return change_promotion(square); },
                   .on_mark = [this](Square from, Square to) { draw(from, to); },
                   .on_step = [this](input::KeyName key) { step(key); }});
}

std::string AnalysisScreen::bookmark() const {
    const library::GamePlace& place = game_->kept().place;
    return place.id.empty() || !place.pack.empty() ? "" : "chess/game/" + place.id;
}

void AnalysisScreen::activated() {
    game_->refresh();
    follow();
}

void AnalysisScreen::interrupted() {
    focused_ = false;
    rest();
}

void AnalysisScreen::refocused() {
    focused_ = true;
    if (is_top()) {
        follow();
    }
}

void AnalysisScreen::back() {
    if (input_.back()) {
        return;
    }
    if (line_) {
        return_to_game();
        follow();
    } else if (panel_ != Panel::Coach) {
        choose_panel(Panel::Coach);
    } else {
        close();
    }
}

void AnalysisScreen::rest() {
    if (line_) {
        line_->pause();
    }
    advancing_.stop();
    engine_.stop();
    coach_.stop();
    explorer_.stop();
}

void AnalysisScreen::follow() {
    const Game& game = game_->game();
    input_.offer(line_ ? line_->shown().position : game.position());
    input_.set_drawing(notes_.is_drawing());
    notes_.follow();
    coach_.follow(game);
    const bool live = context().settings.get(live_evaluation);
    if (!live || line_) {
        engine_.clear();
    }
    if (!focused_ || !is_top() || line_) {
        return;
    }
    if (live) {
        engine_.follow(game);
    }
    if (live && !game_->is_reviewed(game_->here()) && game.status() != Status::Threefold) {
        coach_.judge_last_move();
    }
    if (coach_.shows_threat()) {
        coach_.find_threat();
    }
    if (panel_ == Panel::Explorer) {
        explorer_.follow(game);
    }
}

std::optional<AnalysisScreen::Judged> AnalysisScreen::judged() const {
    if (game_->review_of(game_->here()) != nullptr) {
        const ReviewedGame& reviewed = *game_->reviewed();
        return Judged{*reviewed.review(), reviewed.game(), static_cast<std::size_t>(game_->node().ply - 1)};
    }
    if (const coach::Review* review = coach_.review();
        review != nullptr && context().settings.get(live_evaluation)) {
        return Judged{*review, coach_.ending(), review->moves.size() - 1};
    }
    return std::nullopt;
}

void AnalysisScreen::go_to(NodeId id) {
    advancing_.stop();
    return_to_game();
    const bool moved = id != game_->here();
    game_->go_to(id);
    follow();
    if (!moved) {
        return;
    }
    const Game& game = game_->game();
    const text::Translator& text = context().text;
    ui::Effects& effects = context().effects;
    effects.say(id == MoveTree::root
                    ? to_move_text(text, game.position().side_to_move())
                    : move_words(text, game.positions()[game.moves().size() - 1], game.moves().back()));
    effects.say(comment_text(*game_));
    for (const Mark& mark : game_->node().notes.marks) {
        effects.say(mark_words(text, mark));
    }
    if (const auto verdict = remark(); verdict && !grade_mark(verdict->grade).empty()) {
        effects.say(verdict->title);
        effects.say(verdict->text);
        effects.say(verdict->aside);
    }
}

void AnalysisScreen::go_to_ply(int ply) {
    const std::vector<NodeId>& nodes = game_->reviewed_nodes();
    go_to(nodes[std::min<std::size_t>(ply, nodes.size() - 1)]);
}

void AnalysisScreen::step(input::KeyName key) {
    using enum input::KeyName;
    const MoveTree::Node& node = game_->node();
    if (line_ && (key == Left || key == Right)) {
        if (!line_->step(key == Right)) {
            return_to_game();
            follow();
        }
    } else if (key == Left) {
        go_to(node.parent);
    } else if (key == Right) {
        go_to(node.children.empty() ? game_->here() : node.children.front());
    } else if (key == Home || key == End) {
        go_to(key == Home ? MoveTree::root : game_->tree().end_of_line(game_->here()));
    }
}

void AnalysisScreen::play(Move move) {
    std::vector<Move> moves = line_ ? line_->moves() : std::vector<Move>{};
    moves.push_back(move);
    sound_move(context().effects, (line_ ? line_->shown() : game_->shown()).position, move, false,
               Jails::Hidden);
    go_to(game_->add_line(line_ ? game_->node().parent : game_->here(), moves));
}

void AnalysisScreen::play_line(const std::vector<Move>& line) {
    advance_to(game_->add_line(game_->here(), line));
}

void AnalysisScreen::advance_to(NodeId end) {
    if (end == game_->here()) {
        return;
    }
    const NodeId next = game_->tree().path_to(end)[game_->node().ply];
    sound_move(context().effects, game_->game().position(), game_->tree()[next].move, false, Jails::Hidden);
    go_to(next);
    advancing_.start(line_pace, [this, end] { advance_to(end); });
}

bool AnalysisScreen::change_promotion(Square square) {
    advancing_.stop();
    if (line_) {
        line_->pause();
    }
    const MoveTree::Node node = game_->node();
    if (line_ || !node.move.promotion() || square != node.move.to()) {
        return false;
    }
    using enum PieceType;
    constexpr std::array order{Queen, Knight, Rook, Bishop, Queen};
    const Move other =
        Move::promoting(node.move.from(), square, *(std::ranges::find(order, *node.move.promotion()) + 1));
    NodeId changed = game_->here();
    game_->edit([&](MoveTree& tree) {
        const bool led = tree[node.parent].children.front() == game_->here();
        const NodeId added = tree.play(node.parent, other);
        // One that has notes or a sequel stays, beside the other.
        if (node.children.empty() && node.notes == Notes{}) {
            if (led) {
                tree.promote(added);
            }
            tree.remove(game_->here());
        }
        changed = added;
        return node.parent;
    });
    go_to(game_->tree().contains(changed) ? changed : game_->here());
    return true;
}

void AnalysisScreen::draw(Square from, Square to) {
    if (line_) {
        return;
    }
    advancing_.stop();
    const Mark mark{from, to, notes_.pen()};
    game_->edit_notes([&](Notes& notes) { toggle_mark(notes.marks, mark); });
    context().effects.say(std::ranges::count(game_->node().notes.marks, mark) > 0
                              ? mark_words(context().text, mark)
                              : tr("erased"));
}

void AnalysisScreen::change_tree(const ui::Handler& change, const std::string& said) {
    advancing_.stop();
    return_to_game();
    change();
    follow();
    context().effects.say(said);
}

std::vector<NodeId> AnalysisScreen::mistakes() const {
    std::vector<NodeId> found;
    std::ranges::copy_if(game_->reviewed_nodes(), std::back_inserter(found), [this](NodeId id) {
        const coach::MoveReview* move = game_->review_of(id);
        return move != nullptr && move->why && move->mover == game_->kept().own_side.value_or(move->mover);
    });
    return found;
}

void AnalysisScreen::go_to_mistake(bool forward) {
    const std::vector<NodeId> nodes = mistakes();
    if (nodes.empty()) {
        return;
    }
    const MoveTree& tree = game_->tree();
    NodeId from = game_->here();
    while (!game_->is_reviewed(from)) {
        from = tree[from].parent;
    }
    const auto ply_of = [&](NodeId id) { return tree[id].ply; };
    if (forward) {
        const auto next = std::ranges::upper_bound(nodes, ply_of(from), {}, ply_of);
        go_to(next == nodes.end() ? nodes.front() : *next);
    } else {
        const auto here = std::ranges::lower_bound(nodes, ply_of(from), {}, ply_of);
        go_to(here == nodes.begin() ? nodes.back() : *(here - 1));
    }
}

std::vector<Move> AnalysisScreen::line_for(Showing showing) const {
    const Judged shown = *judged();
    const coach::MoveReview& move = shown.move();
    if (move.why && move.why->is_punishment() == (showing == Showing::Punishment)) {
        return move.why->line;
    }
    if (move.praise && move.praise->gain) {
        return move.praise->gain->line;
    }
    std::vector<Move> best = shown.review.positions[shown.ply].line;
    best.resize(std::min(best.size(), plies_of_best_play));
    return best;
}

void AnalysisScreen::show_next_line() {
    const auto shown = judged();
    if (!shown) {
        return;
    }
    Showing next = showing_ == Showing::BestPlay ? Showing::Game : Showing::BestPlay;
    if (showing_ == Showing::Game && shown->move().why && shown->move().why->is_punishment()) {
        next = Showing::Punishment;
    }
    advancing_.stop();
    return_to_game();
    coach_.drop_threat();
    showing_ = next;
    context().effects.say(remark()->title);
    if (next != Showing::Game) {
        line_.emplace(context(), game_->game(), game_->node().ply - 1, line_for(next),
                      [this](const Position& position) { input_.offer(position); });
    }
    follow();
}

void AnalysisScreen::return_to_game() {
    showing_ = Showing::Game;
    line_.reset();
}

void AnalysisScreen::toggle_threat() {
    return_to_game();
    choose_panel(Panel::Coach);
    if (coach_.shows_threat()) {
        coach_.drop_threat();
    } else {
        coach_.find_threat();
        context().effects.say(coach_.threat().text);
    }
}

void AnalysisScreen::choose_panel(Panel panel) {
    panel_ = panel;
    if (panel != Panel::Coach) {
        coach_.drop_threat();
    }
    advancing_.stop();
    return_to_game();
    notes_.set_drawing(false);
    explorer_.stop();
    follow();
}

void AnalysisScreen::open_summary() {
    return_to_game();
    if (over_summary_) {
        close();
    } else {
        open_review(chess_, game_);
    }
}

void AnalysisScreen::open_menu() {
    return_to_game();
    open<AnalysisMenu>(chess_, *game_,
                       AnalysisMenu::Listener{.on_flip = [this] { flipped_ = !flipped_; },
                                              .on_threat = [this] { toggle_threat(); },
                                              .on_review = [this] { open_summary(); },
                                              .on_type_move = [this] { input_.start_typing(); }});
}

}  // namespace study

void open_analysis(ChessModule& chess, library::KeptGame game, const std::optional<Position>& shown) {
    auto opened = std::make_shared<study::OpenGame>(chess, std::move(game));
    const std::vector<Position>& positions = opened->kept().pgn.game.positions();
    const auto found = shown ? std::ranges::find(positions, shown->key(), &Position::key) : positions.end();
    if (found != positions.end() && found != positions.begin()) {
        const study::MoveTree& tree = opened->tree();
        opened->go_to(tree.path_to(tree.end_of_line(study::MoveTree::root))[found - positions.begin() - 1]);
    }
    chess.context().stack.open<study::AnalysisScreen>(chess, std::move(opened));
}

}  // namespace parlor::chess
