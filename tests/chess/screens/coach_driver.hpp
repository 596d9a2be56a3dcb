#pragma once

#include <algorithm>
#include <stdexcept>

#include "chess/screens/coached_games.hpp"
#include "chess/screens/practice/answer_job.hpp"
#include "chess/screens/practice/practice_views.hpp"
#include "chess/screens/review/review_job.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {

/// Starts at chess's menu, with a coach that is in a hurry.
class CoachDriver : public AppDriver {
public:
    explicit CoachDriver(storage::Entries stored = {}) : AppDriver({.game = "chess"}, std::move(stored)) {
        hurry<chess::ReviewRequest>();
        hurry<chess::AnswerRequest>();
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

    void tap_move(chess::Square from, chess::Square to) {
        choose("board", index(from));
        choose("board", index(to));
    }

    void type_move(const std::string& move) {
        send(input::Edit{"typeMove", ""});
        type("moveField", move);
        press("moveField");
    }

    chess::GameReview review() const { return view<chess::GameReview>(); }
    chess::PuzzlePage puzzle() const { return view<chess::PuzzlePage>(); }

    std::ptrdiff_t count_stored(std::string_view collection) const {
        return std::ssize(storage::Store(host.stored).list(std::string(collection)));
    }
};

inline storage::Entries with_losses(LostGames games) {
    storage::Store store;
    store_losses(store, games);
    return store.entries();
}

inline const chess::ChessSquare& square_of(const chess::ChessBoard& board, chess::Square square) {
    return board.squares.at(index(square));
}

}  // namespace parlor::testing
