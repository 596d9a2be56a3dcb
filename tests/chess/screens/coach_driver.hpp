#pragma once

#include <stdexcept>

#include "chess/saves/forms.hpp"
#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/chess_driver.hpp"
#include "chess/screens/coached_games.hpp"
#include "chess/screens/practice/answer_job.hpp"
#include "chess/screens/practice/practice_views.hpp"
#include "chess/screens/review/review_job.hpp"

namespace parlor::testing {

/// Starts at chess's menu, with a coach that is in a hurry.
class CoachDriver : public chess::test::ChessDriver {
public:
    explicit CoachDriver(const storage::Changes& stored = {}) : ChessDriver(stored) {
        hurry<chess::ReviewRequest>();
        hurry<chess::AnswerRequest>();
        hurry<chess::study::ThreatRequest>();
    }

    template <class Request>
    void hurry() {
        host.job_table.add<Request>([](Request request, const JobContext& context) {
            request.nodes = hurried_nodes;
            return run_job(request, context);
        });
    }

    template <class Request>
    void make_fail() {
        host.job_table.add<Request>([](const Request&, const JobContext&) ->
                                    typename Request::Reply { throw std::runtime_error("out of memory"); });
    }

    /// From the menu.
    void paste_game(std::string pgn) {
        host.clipboard = std::move(pgn);
        press("openPgn");
        press("paste");
    }

    void step_key(input::KeyName name) { send(input::KeyPress{"steps", name}); }

    std::vector<chess::ReviewMoment> moments() const {
        std::vector<chess::ReviewMoment> found;
        const auto page = view<ui::PlainPage>();
        for (const ui::AnyView& block : page.blocks) {
            if (const auto* moment = block.as<chess::ReviewMoment>()) {
                found.push_back(*moment);
            }
        }
        return found;
    }
    /// From the menu.
    void review_latest() { press_all({"library", "game1", "more", "review"}); }

    chess::BoardPage review() const { return view<chess::BoardPage>(); }
    /// The analysis board's first of that type.
    template <class Block>
    Block block() const {
        const chess::BoardPage page = review();
        for (const ui::AnyView& each : page.blocks) {
            if (const auto* found = each.as<Block>()) {
                return *found;
            }
        }
        throw std::runtime_error("there is no " + std::string(Block::type_name));
    }
    chess::CoachRemark remark() const { return block<chess::CoachRemark>(); }
    chess::PuzzlePage puzzle() const { return view<chess::PuzzlePage>(); }

    std::size_t puzzles_stored() const {
        return storage::Store(host.stored).count(chess::puzzles_collection);
    }
};

inline const chess::ChessSquare& square_of(const chess::ChessBoard& board, chess::Square square) {
    return board.squares.at(index(square));
}

}  // namespace parlor::testing
