#pragma once

#include "chess/learn/lessons/step_rules.hpp"
#include "chess/learn/material.hpp"
#include "chess/learn/puzzles/puzzle_set.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/screens/coach_driver.hpp"
#include "chess/screens/learn/exercise_screen.hpp"

namespace parlor::testing {

/// On Learn's first page, having said how well it plays.
class LearnDriver : public CoachDriver {
public:
    explicit LearnDriver(const char* start = "start-fork") { press_all({"learn", start}); }

    chess::learn::LearnHome home() const { return view<chess::learn::LearnHome>(); }
    chess::CoachRemark prompt() const { return block<chess::learn::CoachPrompt>().remark; }

    std::vector<std::string> plan() const {
        std::vector<std::string> items;
        for (const auto& item : home().plan.items) {
            items.push_back(item.spoken);
        }
        return items;
    }

    void await_move() { pass(chess::learn::reply_pause); }

    void play(chess::Move move) {
        type_moves(to_uci(move));
        if (has("closeEntry")) {
            press("closeEntry");
        }
    }

    /// The line of the built-in puzzle that has just been set, found by the pieces on the board.
    chess::Game await_puzzle() {
        static const auto puzzles = chess::learn::puzzles_in(chess::learn::built_in_puzzle_table());
        const std::string board = to_fen(shown_setup());
        const auto found = std::ranges::find_if(puzzles, [&](const chess::learn::Puzzle& each) {
            return each.fen.starts_with(board.substr(0, board.find(' ') + 1));
        });
        puzzle = puzzles.at(found - puzzles.begin());
        await_move();
        return line_of(puzzle).value();
    }

    void solve(const chess::Game& line) {
        for (std::size_t ply = 1; ply < line.moves().size(); ply += 2) {
            play(line.moves()[ply]);
            await_move();
        }
    }

    /// Plays a first move that is neither the answer nor mate.
    void miss(const chess::Game& line) {
        const chess::Position& position = line.positions()[1];
        play(*std::ranges::find_if(moves_ = position.legal_moves(), [&](chess::Move move) {
            return move != line.moves()[1] && position.play(move).has_legal_move();
        }));
    }

    /// Plays every step of the lesson that is open, up to its last button.
    void take_lesson(const chess::learn::Lesson& lesson) {
        for (const chess::learn::Step& step : lesson.steps) {
            chess::Game game(step.position);
            for (bool more = step.goal != chess::learn::Goal::Read; more; await_move()) {
                game.play(right_moves(step, game).front());
                play(game.moves().back());
                const auto reply = reply_in(step, game);
                more = reply && game.play_or_pass(*reply);
            }
            if (&step != &lesson.steps.back()) {
                press("continue");
            }
        }
    }

    chess::Setup shown_setup() const {
        const chess::ChessBoard board = review().board;
        chess::Setup setup;
        for (const chess::ChessPiece& piece : board.pieces) {
            const auto square = std::ranges::find_if(board.squares, [&](const chess::ChessSquare& each) {
                return each.column == piece.column && each.row == piece.row;
            });
            const auto* const type = std::ranges::find_if(
                chess::piece_types, [&](auto each) { return piece.art.ends_with(name(each)); });
            if (!piece.captured) {
                setup.board.put(static_cast<chess::Square>(square->key),
                                {piece.white ? chess::Color::White : chess::Color::Black, *type});
            }
        }
        return setup;
    }

    chess::learn::Puzzle puzzle;

private:
    chess::MoveList moves_;
};

}  // namespace parlor::testing
