#pragma once

#include <functional>
#include <optional>

#include "chess/play/match.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// Finds a hint when asked, and holds it until it is cleared.
class HintSearch {
public:
    HintSearch(ui::Context& context, std::function<void(Move)> on_found)
        : context_(context), on_found_(std::move(on_found)) {}

    /// Does nothing while a search is running.
    void start(const Match& match);
    /// Stops a search, and keeps a hint that has been found.
    void cancel() { job_.cancel(); }
    void clear();

    std::optional<Move> move() const { return move_; }

private:
    ui::Context& context_;
    std::function<void(Move)> on_found_;
    ui::JobSlot job_{context_.jobs};
    std::optional<Move> move_;
};

}  // namespace parlor::chess
