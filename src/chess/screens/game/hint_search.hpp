#pragma once

#include <optional>
#include <string>

#include "chess/coach/reasons/explanation.hpp"
#include "chess/play/match.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// The original game's hint: a short search, and its arrow at once.
inline constexpr ui::Switch classic_hints{"classic-hints", false};

struct ShownHint {
    Move move{};
    /// Until then, only the piece is shown.
    bool has_arrow = false;
    /// The idea, and then what the move achieves. Empty for a classic hint.
    std::string text;
};

/// Gives a hint in two steps, and holds it until it is cleared.
class HintSearch {
public:
    /// `on_step` is called as each step is shown.
    HintSearch(ui::Context& context, ui::Handler on_step) : context_(context), on_step_(std::move(on_step)) {}

    /// Starts a search, or goes on to the arrow. Does nothing while a search is running.
    void ask(const Match& match);
    /// Stops a search, and keeps a hint that has been found.
    void cancel() { job_.cancel(); }
    void clear();

    std::optional<ShownHint> shown(const Position& position) const;
    /// Whether the coach is at work. A classic hint comes too soon to need saying so.
    bool is_awaited() const { return job_.running() && !classic_; }

private:
    ui::Context& context_;
    ui::Handler on_step_;
    ui::JobSlot job_{context_.jobs};
    std::optional<coach::Explanation> found_;
    bool classic_ = false;
    bool has_arrow_ = false;
};

}  // namespace parlor::chess
