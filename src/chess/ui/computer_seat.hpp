#pragma once

#include "chess/play/computer_player.hpp"
#include "chess/ui/background_search.hpp"
#include "chess/ui/live_match.hpp"

namespace parlor::chess {

/// The computer's part in a match: it moves, answers offers of a draw, and stands in for an engine that
/// fails.
class ComputerSeat : public QObject {
    Q_OBJECT

public:
    ComputerSeat(LiveMatch& match, const EngineShelf& engines);

    /// Drops whatever it was doing, and does what the match now asks of it, if anything.
    void attend();
    /// Drops whatever it was doing, and ends any outside engine.
    void leave();
    bool busy() const { return search_.busy(); }

    /// How soon a reply may be shown, for a player that needs no time to follow it.
    void set_least_reply_time(std::chrono::milliseconds time) { least_reply_time_ = time; }

signals:
    void busyChanged();
    /// The stand-in has taken over.
    void engineFailed(const QString& engine, parlor::chess::Chess::Fault fault);

private:
    void act_on(const SearchResult& result);
    void stand_in(const EngineFault& fault);
    std::optional<EngineSpec> engine_spec() const;

    LiveMatch& match_;
    const EngineShelf& engines_;
    /// A quicker reply would be hard to follow.
    std::chrono::milliseconds least_reply_time_{400};
    /// Only the search's thread uses it, so it must outlive that.
    ComputerPlayer player_;
    BackgroundSearch search_;
};

}  // namespace parlor::chess
