#include "chess/ui/adviser.hpp"

#include "chess/engine/choose_move.hpp"
#include "chess/notation/san.hpp"

namespace parlor::chess {

Adviser::Adviser(LiveMatch& match) : match_(match) {
    connect(&match_, &LiveMatch::changed, this, &Adviser::withdraw);
    connect(&search_, &BackgroundSearch::busyChanged, this, &Adviser::changed);
    connect(&search_, &BackgroundSearch::found, this, &Adviser::give);
}

void Adviser::ask() {
    if (match_.value().awaits_human() && !busy()) {
        search_.start([request = match_.value().search_request()](const std::atomic<bool>& stop) {
            return choose_move(Level::Hint, request, stop);
        });
    }
}

void Adviser::withdraw() {
    search_.cancel();
    hint_.reset();
    notation_.clear();
    emit changed();
}

void Adviser::give(const SearchResult& result) {
    hint_ = result.best_move();
    notation_ = QString::fromStdString(to_san(match_.value().position(), *hint_));
    emit changed();
    match_.noteHint();
}

}  // namespace parlor::chess
