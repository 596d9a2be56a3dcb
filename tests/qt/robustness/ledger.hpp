#pragma once

#include <array>
#include <string>
#include <vector>

#include "chess/play/match.hpp"
#include "qt/robustness/player.hpp"

namespace parlor::testing {

/// What the player has, as one line of text. It starts from what the data folder holds once the application
/// has opened it, and from then on follows the games on screen and never the store. So it says what a
/// reopened application ought to have.
class Ledger : public QObject {
public:
    /// `tell` gets the first line and each change, before the change can have reached the disk. Any chess
    /// that comes on screen is taken to be in `mode`.
    Ledger(const WindowDriver& app, chess::Mode mode, std::function<void(const std::string&)> tell);

    bool has_match() const { return !matches_.at(static_cast<std::size_t>(mode_)).empty(); }
    bool has_run() const { return !run_.empty(); }

private:
    void follow(const chess::ChessGameView& match);
    void follow(const wordmonger::RunView& run);
    void end_run();
    void update();

    chess::Mode mode_;
    std::function<void(const std::string&)> tell_;
    std::string told_;

    /// By `chess::Mode`.
    std::array<std::string, 2> matches_;
    std::size_t results_ = 0;
    std::array<std::string, 2> last_finished_;

    std::string run_;
    int points_ = 0;
    int words_ = 0;
    std::vector<int> scores_;
};

}  // namespace parlor::testing
