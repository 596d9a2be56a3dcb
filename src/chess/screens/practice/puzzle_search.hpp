#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chess/play/match.hpp"
#include "screens/block_views.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// Reviews, one after another, the finished games against the computer that have not yet given their puzzles,
/// and stores those. Destroying it stops the search; the games that are done stay done.
class PuzzleSearch {
public:
    /// `on_change` is called whenever a game is done, and when the search fails.
    PuzzleSearch(ui::Context& context, ui::Handler on_change)
        : context_(context), on_change_(std::move(on_change)) {}

    void start();

    bool running() const { return job_.running(); }
    /// How many games are left, and how far it is through all of them. Nothing unless it is running.
    std::optional<ui::ProgressBlock> progress() const;

private:
    void take_next();
    void review(const Match& match);

    ui::Context& context_;
    ui::Handler on_change_;
    std::vector<std::uint64_t> match_ids_;
    std::size_t done_ = 0;
    double share_of_game_ = 0;
    ui::JobSlot job_{context_.jobs};
};

}  // namespace parlor::chess
