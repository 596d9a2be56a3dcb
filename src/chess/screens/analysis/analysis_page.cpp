// What the analysis screen shows.

#include <algorithm>

#include "chess/coach/practice/puzzle.hpp"
#include "chess/screens/analysis/analysis_menu.hpp"
#include "chess/screens/analysis/analysis_screen.hpp"
#include "chess/screens/analysis/play_on_dialog.hpp"
#include "chess/screens/analysis/tree_text.hpp"
#include "chess/screens/board/marks.hpp"
#include "chess/screens/library/held_games.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::study {

void AnalysisScreen::redraw_moves() {
    const ReviewedGame* reviewed = game_->reviewed();
    const std::pair source(game_->revision(), reviewed != nullptr && reviewed->review() != nullptr);
    if (source != std::exchange(drawn_, source)) {
        outline_ = outline_of(context().text, *game_);
        moves_ = line_of(*game_);
    }
}

ui::AnyView AnalysisScreen::render(ui::Controls& controls) {
    redraw_moves();
    const MoveTree& tree = game_->tree();
    controls.on_choose(outline_.key, tree.id_limit(), [this](NodeId id) {
        if (game_->tree().contains(id)) {
            go_to(id);
        }
    });
    controls.on_press("previousMistake", [this] { go_to_mistake(false); });
    controls.on_press("nextMistake", [this] { go_to_mistake(true); });
    const auto choose_ply = [this](int ply) {
        const MoveTree& moves = game_->tree();
        go_to(ply == 0 ? MoveTree::root : moves.path_to(moves.end_of_line(game_->here()))[ply - 1]);
    };
    BoardPage page{.board = input_.board(controls, line_ ? line_->shown() : game_->shown(), look()),
                   .bar = bar(),
                   .tools = tools(controls),
                   .outline = outline_,
                   .lists_moves = panel_ == Panel::Moves,
                   .steps = moves_.steps(context().text, controls, game_->node().ply, choose_ply,
                                         [this](input::KeyName key) { step(key); }),
                   .entry = input_.entry(controls)};
    page.steps->forward.focused = true;
    switch (panel_) {
        case Panel::Coach:
            page.blocks = coach_blocks(controls);
            page.buttons = coach_buttons(controls);
            break;
        case Panel::Moves:
            page.buttons = edit_buttons(controls);
            break;
        case Panel::Explorer:
            page.blocks = explorer_.blocks(controls, [this](Move move) { play(move); });
            page.buttons = {controls.button({.key = "gamesFromHere", .label = tr("games with this position")},
                                            [this] { open_library(chess_, game_->game().position()); })};
            break;
        case Panel::Notes:
            page.blocks = notes_.blocks(controls);
            page.buttons = {
                controls.button({.key = "draw",
                                 .label = notes_.is_drawing() ? tr("stop drawing") : tr("draw arrows"),
                                 .primary = notes_.is_drawing()},
                                [this] {
                                    notes_.set_drawing(!notes_.is_drawing());
                                    follow();
                                }),
                undo_button(controls)};
            break;
    }
    return page;
}

BoardLook AnalysisScreen::look() const {
    BoardLook look;
    if (line_) {
        look.flipped = flipped_;
        return look;
    }
    const Notes& notes = game_->node().notes;
    // The coach's one arrow, or else the engine's, and neither among arrows that were drawn.
    const bool has_room = notes.marks.empty() && !notes_.is_drawing();
    if (coach_.shows_threat()) {
        coach_.add_threat_arrow(look);
    } else if (const auto shown = judged()) {
        look = has_room && panel_ == Panel::Coach ? verdict_look(shown->move())
                                                  : BoardLook{.grade = grade_of(shown->move())};
    }
    if (has_room && look.arrows.empty() && !coach_.shows_threat()) {
        engine_.add_arrows(look);
    }
    if (std::string sign = move_sign(notes); !sign.empty()) {
        look.grade = grade_at(*game_, game_->here());
        look.badge_text = std::move(sign);
    }
    add_marks(look, context().text, notes.marks);
    look.flipped = flipped_;
    return look;
}

std::optional<EvaluationBar> AnalysisScreen::bar() const {
    std::optional<coach::Evaluation> evaluation = engine_.evaluation();
    if (const auto shown = judged(); shown && (!evaluation || line_ || game_->is_reviewed(game_->here()))) {
        // The best line keeps the worth of the position that it starts from.
        evaluation = shown->review.positions[shown->ply + (showing_ == Showing::BestPlay ? 0 : 1)].evaluation;
    } else if (game_->is_reviewed(game_->here()) && !game_->reviewed()->evaluations().empty()) {
        evaluation = game_->reviewed()->evaluations()[game_->node().ply];
    }
    if (!evaluation) {
        return std::nullopt;
    }
    const std::string score = score_text(context().text, *evaluation);
    return EvaluationBar{white_share(*evaluation), flipped_,
                         score.empty() ? tr("checkmate") : tr("evaluation {0}", score)};
}

std::vector<ui::Control> AnalysisScreen::tools(ui::Controls& controls) {
    const auto tab = [&](const char* key, std::string label, const char* icon, Panel panel) {
        return controls.button(
            {.key = key, .label = std::move(label), .icon = icon, .chosen = panel_ == panel},
            [this, panel] { choose_panel(panel_ == panel ? Panel::Coach : panel); });
    };
    return {
        tab("movesPanel", tr("moves and side lines"), "icons/branches", Panel::Moves),
        tab("explorerPanel", tr("explorer"), "icons/book", Panel::Explorer),
        tab("notesPanel", tr("notes and arrows"), "icons/edit", Panel::Notes),
        controls.button({.key = "more", .label = tr("menu"), .icon = "icons/menu"}, [this] { open_menu(); })};
}

std::optional<CoachRemark> AnalysisScreen::remark() const {
    const text::Translator& text = context().text;
    const ReviewedGame* reviewed = game_->is_reviewed(game_->here()) ? game_->reviewed() : nullptr;
    const int ply = game_->node().ply;
    if (coach_.shows_threat()) {
        return coach_.threat();
    }
    if (showing_ != Showing::Game) {
        const bool punishment = showing_ == Showing::Punishment;
        return CoachRemark{punishment ? tr("what goes wrong") : tr("the best play"),
                           line_ ? line_->moves_so_far() : "", true,
                           punishment ? grade_of(judged()->move()) : MoveGrade::Right};
    }
    if (reviewed != nullptr && reviewed->review() == nullptr) {
        return reviewed->excuse();
    }
    if (reviewed != nullptr) {
        return ply > 0 ? reviewed->remark(ply - 1) : reviewed->brief();
    }
    if (ply == 0 || !context().settings.get(live_evaluation)) {
        return std::nullopt;
    }
    if (game_->game().status() == Status::Threefold) {
        return CoachRemark{move_text(*game_, game_->here()),
                           text.tr("The same position came up three times."), true};
    }
    return judged() ? coach_.verdict() : CoachRemark{move_text(*game_, game_->here()), "…", true};
}

/// What the game itself says of the position shown.
ui::CardBlock AnalysisScreen::written_card() const {
    const text::Translator& text = context().text;
    ui::CardBlock card{.tone = ui::Tone::Usual};
    const auto add = [&](std::string words, ui::Tone tone, bool small) {
        if (!words.empty()) {
            card.blocks.emplace_back(ui::TextBlock{std::move(words), tone, small});
        }
    };
    if (game_->here() != MoveTree::root) {
        add(remark() ? "" : move_text(*game_, game_->here()), ui::Tone::Strong, false);
    } else if (!remark()) {
        const library::KeptGame& kept = game_->kept();
        const PgnHeading heading = heading_of(kept.pgn);
        const bool named = !heading.white.empty() || !heading.black.empty();
        add(named ? library::players_text(text, kept)
                  : to_move_text(text, game_->game().position().side_to_move()),
            ui::Tone::Strong, false);
        add(dotted(heading.occasion, heading.result), ui::Tone::Usual, true);
        add(game_->node().children.empty()
                ? tr("Move the pieces of either side. What you try is kept in the library.")
                : "",
            ui::Tone::Usual, true);
        add(warnings_text(text, kept.pgn), ui::Tone::Warning, true);
    }
    add(comment_text(*game_), ui::Tone::Strong, true);
    return card;
}

ui::Blocks AnalysisScreen::fork_blocks(ui::Controls& controls) {
    constexpr std::size_t moves_in_a_row = 3;
    ui::Blocks rows;
    const std::vector<NodeId>& choices = game_->node().children;
    for (std::size_t first = 0; choices.size() > 1 && first < choices.size(); first += moves_in_a_row) {
        ui::ButtonsBlock row;
        for (std::size_t place = first; place < std::min(choices.size(), first + moves_in_a_row); ++place) {
            row.buttons.push_back(controls.button(
                {.key = "fork" + std::to_string(place), .label = move_text(*game_, choices[place])},
                [this, id = choices[place]] { go_to(id); }));
        }
        rows.emplace_back(std::move(row));
    }
    return rows;
}

ui::Blocks AnalysisScreen::coach_blocks(ui::Controls& controls) {
    ui::Blocks blocks;
    const auto said = remark();
    const bool is_aside = line_ || coach_.shows_threat();
    if (ui::CardBlock card = written_card(); !card.blocks.empty() && !is_aside) {
        blocks.emplace_back(std::move(card));
    }
    if (said) {
        blocks.emplace_back(*said);
    }
    if (auto lines = engine_.view(controls, [this](const std::vector<Move>& line) { play_line(line); })) {
        blocks.emplace_back(std::move(*lines));
    }
    if (const ReviewedGame* reviewed = game_->reviewed()) {
        blocks.emplace_back(reviewed->graph(controls,
                                            game_->is_reviewed(game_->here()) ? game_->node().ply : -1,
                                            [this](int ply) { go_to_ply(ply); }));
    }
    if (is_aside) {
        return blocks;
    }
    if (std::string clocks = clocks_text(context().text, *game_); !clocks.empty()) {
        blocks.emplace_back(ui::TextBlock{.text = std::move(clocks), .small = true});
    }
    std::ranges::move(fork_blocks(controls), std::back_inserter(blocks));
    if (said && !said->aside.empty()) {
        blocks.emplace_back(ui::TextBlock{said->aside, ui::Tone::Warning, true});
    }
    return blocks;
}

std::vector<ui::Control> AnalysisScreen::coach_buttons(ui::Controls& controls) {
    const auto shown = judged();
    const bool is_bad = shown && shown->move().why;
    const std::array labels{tr("show me"), tr("best move"), tr("return")};
    const auto show_button = [&] {
        return controls.button({.key = "showMe",
                                .label = labels[static_cast<std::size_t>(showing_)],
                                .enabled = shown.has_value()},
                               [this] { show_next_line(); });
    };
    const Position position = game_->game().position();
    const auto threat_button = [&] {
        return controls.button({.key = "threat",
                                .label = coach_.shows_threat() ? tr("return") : tr("threat"),
                                .enabled = position.has_legal_move()},
                               [this] { toggle_threat(); });
    };
    if (game_->reviewed() != nullptr) {
        const auto try_again = [this] {
            const Judged bad = *judged();
            return_to_game();
            open_second_try(chess_, coach::puzzle_at(bad.game, bad.review, bad.ply));
        };
        return {
            show_button(),
            is_bad && !coach_.shows_threat()
                ? controls.button({.key = "secondTry", .label = tr("try again"), .primary = true}, try_again)
                : threat_button(),
            controls.button(
                {.key = "nextMistake", .label = tr("next mistake"), .enabled = !mistakes().empty()},
                [this] { go_to_mistake(true); })};
    }
    const bool has_moves = !game_->kept().pgn.game.moves().empty();
    return {has_moves ? controls.button({.key = "review", .label = tr("review"), .primary = true},
                                        [this] { open_summary(); })
                      : controls.button({.key = "editPosition", .label = tr("set up")},
                                        [this, position] { open_position_editor(chess_, position); }),
            threat_button(),
            is_bad
                ? show_button()
                : controls.button({.key = "playOn", .label = tr("play on"), .enabled = is_playable(position)},
                                  [this, position] { open<PlayOnDialog>(chess_, position); })};
}

ui::Control AnalysisScreen::undo_button(ui::Controls& controls) {
    return controls.button({.key = "undoEdit", .label = tr("undo"), .enabled = game_->can_undo()}, [this] {
        change_tree([this] { game_->undo(); }, tr("The last change is undone."));
    });
}

std::vector<ui::Control> AnalysisScreen::edit_buttons(ui::Controls& controls) {
    const NodeId id = game_->here();
    const auto promote = [id](MoveTree& tree) {
        tree.promote(id);
        return id;
    };
    const auto remove = [id](MoveTree& tree) {
        tree.remove(id);
        return tree[id].parent;
    };
    return {controls.button(
                {.key = "promote",
                 .label = trc("a side line", "promote"),
                 .enabled = game_->tree().side_line_of(id).has_value()},
                [this, promote] { change_tree([&] { game_->edit(promote); }, tr("The line is promoted.")); }),
            controls.button(
                {.key = "deleteMoves",
                 .label = tr("delete"),
                 .spoken = tr("delete from this move on"),
                 .enabled = id != MoveTree::root},
                [this, remove] { change_tree([&] { game_->edit(remove); }, tr("The moves are deleted.")); }),
            undo_button(controls)};
}

}  // namespace parlor::chess::study
