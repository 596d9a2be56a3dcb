#pragma once

#include "chess/screens/library/game_library.hpp"
#include "screens/jobs.hpp"
#include "screens/timer.hpp"

namespace parlor::chess::library {

/// The games that a query finds: first those in the store, at once, and then those in packs, by a job.
class GameList {
public:
    GameList(ui::Context& context, GameLibrary& library) : context_(context), library_(library) {}

    /// An empty `folder` means all. `on_done` may be called before this returns.
    void find(Query query, std::string folder = {}, ui::Handler on_done = {});
    void cancel();
    bool busy() const { return job_.running() || catching_up_.running(); }

    int count() const { return count_; }
    /// In packs that could not be searched.
    int unreadable() const { return unreadable_; }
    const std::vector<Tally>& tallies() const { return tallies_; }

    /// These take a number under `count`.
    GamePlace place(int number) const;
    /// Empty if it cannot be read. It lasts until the next call.
    const std::string& card(int number);
    std::vector<GamePlace> places() const;

private:
    struct PackHits {
        std::string pack;
        /// As in `Findings`.
        std::string hits;
        int count;
    };

    void search_packs(const Query& query, const std::string& folder, const ui::Handler& on_done);
    void add(const std::string& pack, std::string hits);

    ui::Context& context_;
    GameLibrary& library_;
    ui::JobSlot job_{context_.jobs};
    ui::Timer catching_up_{context_.timers};
    std::vector<std::string> held_cards_;
    std::vector<PackHits> packs_;
    /// By number: those of packs that were last asked for.
    std::map<int, std::string> cards_;
    std::vector<Tally> tallies_;
    int count_ = 0;
    int unreadable_ = 0;
};

}  // namespace parlor::chess::library
