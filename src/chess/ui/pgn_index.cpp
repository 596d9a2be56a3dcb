#include "chess/play/pgn_index.hpp"

#include <algorithm>

namespace parlor::chess {

PgnIndex::PgnIndex(const Source& source)
    : for_games_(source()),
      scanner_([this, text = source()](const std::stop_token& stop) { scan(*text, stop); }) {}

PgnIndex::Progress PgnIndex::progress() const {
    const std::lock_guard lock(mutex_);
    return progress_;
}

Result<PgnGame, PgnError> PgnIndex::game(int place) {
    std::unique_lock lock(mutex_);
    const PgnBookmark bookmark = bookmarks_.at(place);
    lock.unlock();
    for_games_->clear();
    auto game = PgnReader(*for_games_, bookmark).next();
    if (!game) {
        PgnError gone{};
        gone.kind = PgnError::Kind::Unreadable;
        gone.message = "the file has changed since it was opened";
        return refuse(std::move(gone));
    }
    return std::move(*game);
}

void PgnIndex::scan(std::istream& text, const std::stop_token& stop) {
    PgnReader reader(text);
    for (bool more = true; more && !stop.stop_requested();) {
        const PgnBookmark start = reader.bookmark();
        const auto game = reader.next();
        more = game.has_value();
        const std::lock_guard lock(mutex_);
        if (game) {
            bookmarks_.push_back(start);
            ++progress_.games;
            progress_.faulty += game->has_value() ? 0 : 1;
        }
        progress_.bytes = start.offset;
        progress_.finished = !more;
    }
}

std::string pasted_as_pgn(std::string text) {
    constexpr std::string_view padding = " \t\r\n\"";
    const auto first = text.find_first_not_of(padding);
    if (first == std::string::npos) {
        return text;
    }
    const std::string_view line =
        std::string_view(text).substr(first, text.find_last_not_of(padding) + 1 - first);
    // A few slashes are enough: a mistyped FEN should be told what is wrong with it as a FEN.
    const std::string_view placement = line.substr(0, line.find(' '));
    const bool is_fen =
        line.find_first_of("\n[\"") == std::string_view::npos && std::ranges::count(placement, '/') >= 4;
    return is_fen ? fmt::format("[SetUp \"1\"][FEN \"{}\"] *", line) : text;
}

}  // namespace parlor::chess
