#pragma once

#include <array>
#include <string>
#include <vector>

#include "robustness/player.hpp"

namespace parlor::testing {

/// What the player has, as one line of text. It starts from what the application loaded, and from then on
/// follows the games on screen and never the store, so it says what a reopened application ought to have.
class Ledger : public QObject {
public:
    /// `tell` gets the first line and each change, before the change can have reached the disk.
    Ledger(const AppDriver& app, std::function<void(const std::string&)> tell);

private:
    void follow(const chess::Match& match);
    void follow(const wordmonger::Run& run);
    void update();

    std::function<void(const std::string&)> tell_;
    std::string told_;

    /// By `chess::Mode`.
    std::array<std::string, 2> matches_;
    std::size_t results_ = 0;
    std::string last_finished_;

    std::string run_;
    int words_ = 0;
    std::vector<int> scores_;
};

}  // namespace parlor::testing
