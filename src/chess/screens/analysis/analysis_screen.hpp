#pragma once

#include <memory>

#include "chess/screens/analysis/explorer.hpp"
#include "chess/screens/analysis/line_player.hpp"
#include "chess/screens/analysis/live_coach.hpp"
#include "chess/screens/analysis/live_engine.hpp"
#include "chess/screens/analysis/notes_editor.hpp"
#include "chess/screens/analysis/open_game.hpp"
#include "chess/screens/board/move_history.hpp"
#include "chess/screens/board/move_input.hpp"

namespace parlor::chess::study {

/// The one board for viewing, reviewing and analysing a game. analysis_screen.cpp has what it does, and
/// analysis_page.cpp what it shows.
class AnalysisScreen : public ui::Screen {
public:
    /// Between the moves of an engine's line as it is played.
    static constexpr std::chrono::milliseconds line_pace{800};

    /// `over_summary` is whether the page under it is this game's review.
    AnalysisScreen(ChessModule& chess, std::shared_ptr<OpenGame> game, bool over_summary = false);

    /// In the reviewed game.
    void go_to_ply(int ply);
    /// Goes round the ends. In a game of the player's, it visits only theirs.
    void go_to_mistake(bool forward);
    /// Plays the line that explains the move shown, then the better one, and then returns to the game.
    void show_next_line();

    std::string title() const override { return over_summary_ ? tr("review") : tr("analysis"); }
    std::string bookmark() const override;
    ui::AnyView render(ui::Controls& controls) override;
    void activated() override;
    void deactivated() override { rest(); }
    void interrupted() override;
    void refocused() override;
    void back() override;

private:
    enum class Panel { Coach, Moves, Explorer, Notes };
    enum class Showing { Game, Punishment, BestPlay };

    /// A judged move: the `ply`th of `review`.
    struct Judged {
        const coach::Review& review;
        const Game& game;
        std::size_t ply;

        const coach::MoveReview& move() const { return review.moves[ply]; }
    };

    /// By the game's review, or else by the live coach. Nothing until one of them has judged the move shown.
    std::optional<Judged> judged() const;
    std::vector<NodeId> mistakes() const;
    std::vector<Move> line_for(Showing showing) const;

    /// Sets the input and the searches to what is on the board.
    void follow();
    void rest();
    void go_to(NodeId id);
    void step(input::KeyName key);
    void play(Move move);
    void play_line(const std::vector<Move>& line);
    void advance_to(NodeId end);
    bool change_promotion(Square square);
    void draw(Square from, Square to);
    void change_tree(const ui::Handler& change, const std::string& said);
    void return_to_game();
    void toggle_threat();
    void choose_panel(Panel panel);
    void open_summary();
    void open_menu();

    void redraw_moves();
    BoardLook look() const;
    std::optional<EvaluationBar> bar() const;
    std::vector<ui::Control> tools(ui::Controls& controls);
    std::optional<CoachRemark> remark() const;
    ui::CardBlock written_card() const;
    ui::Blocks coach_blocks(ui::Controls& controls);
    ui::Blocks fork_blocks(ui::Controls& controls);
    std::vector<ui::Control> coach_buttons(ui::Controls& controls);
    std::vector<ui::Control> edit_buttons(ui::Controls& controls);
    ui::Control undo_button(ui::Controls& controls);

    ChessModule& chess_;
    std::shared_ptr<OpenGame> game_;
    bool over_summary_;
    bool flipped_;
    bool focused_ = true;
    Panel panel_ = Panel::Coach;
    Showing showing_ = Showing::Game;
    std::optional<LinePlayer> line_;
    ui::Timer advancing_{context().timers};
    MoveInput input_;
    LiveEngine engine_{context()};
    LiveCoach coach_{context()};
    Explorer explorer_;
    NotesEditor notes_;

    // These are too slow to make on each render. They are of the game's revision, and of whether it had a
    // review.
    std::optional<std::pair<int, bool>> drawn_;
    MoveOutline outline_;
    NotatedMoves moves_;
};

}  // namespace parlor::chess::study
