#include "qt/robustness/ledger.hpp"

#include <fmt/ranges.h>

#include "chess/notation/san.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "qt/host/application.hpp"
#include "qt/support/test_host.hpp"
#include "support/recent_games.hpp"
#include "wordmonger/saves/autosave.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::testing {
namespace {

/// The moves, after a colon.
std::string entry_for(const chess::Match& match) {
    std::string entry = ":";
    for (std::size_t ply = 0; ply < match.game().moves().size(); ++ply) {
        entry += to_san(match.game().positions()[ply], match.game().moves()[ply]);
    }
    return entry;
}

std::string entry_for(const chess::ChessGameView& match) {
    std::string entry = ":";
    for (const chess::MovePair& pair : match.steps.moves.pairs) {
        entry += pair.white.text + pair.black.text;
    }
    return entry;
}

/// The score, and the letters in reading order.
std::string entry_for(const wordmonger::State& state) {
    std::string letters;
    for (const wordmonger::Cell cell : wordmonger::all_cells) {
        letters += state.board[cell] ? static_cast<char>(std::toupper(state.board[cell]->letter)) : '.';
    }
    return fmt::format("{}/{}", state.run.points, letters);
}

std::string entry_for(const wordmonger::RunView& run) {
    std::string letters(wordmonger::cell_count, '.');
    for (const wordmonger::BoardTile& tile : run.board.tiles) {
        letters.at(tile.cell) = tile.letter.at(0);
    }
    return fmt::format("{}/{}", run.header.points, letters);
}

}  // namespace

Ledger::Ledger(const WindowDriver& app, chess::Mode mode, std::function<void(const std::string&)> tell)
    : mode_(mode), tell_(std::move(tell)) {
    storage::Store store(stored_by(app));
    for (const chess::Mode each : {chess::Mode::SinglePlayer, chess::Mode::TwoPlayer}) {
        if (const auto match = chess::load_autosave(store, each).value()) {
            matches_.at(static_cast<std::size_t>(each)) = entry_for(*match);
        }
    }
    const std::vector<chess::MatchResult> results = chess::load_results(store).readable;
    results_ = results.size();
    for (const chess::MatchResult& result : results) {
        if (result.moves > 0) {
            last_finished_.front() = entry_for(chess::load_finished_match(store, result.id).value());
        }
    }
    if (const auto recent = chess::recent_games(store); !recent.empty()) {
        last_finished_.back() = entry_for(recent.front().match);
    }
    if (const auto saved = wordmonger::load_autosave(store, wordmonger::Mode::Classic).value()) {
        run_ = entry_for(saved->state);
        points_ = saved->state.run.points;
    }
    for (const wordmonger::BookEntry& entry : wordmonger::WordBook(store).entries()) {
        words_ += entry.count;
    }
    const wordmonger::ScoreTable table = wordmonger::load_scores(store, wordmonger::Mode::Classic).table;
    std::ranges::transform(table.entries(), std::back_inserter(scores_), &wordmonger::ScoreEntry::points);
    update();

    app.host().saves_after_drawing = true;
    connect(&app.application(), &qt::Application::updated, this, [this, &app](const ui::Update& update) {
        if (const auto* match = match_on_screen(app)) {
            follow(*match);
        } else if (const auto* run = run_on_screen(app)) {
            const bool ended = std::ranges::any_of(update.effects, [](const ui::AnyView& effect) {
                // A run's end stops the music, to make way for its fanfare.
                return effect == ui::Music{};
            });
            ended ? end_run() : follow(*run);
        }
    });
}

void Ledger::follow(const chess::ChessGameView& match) {
    std::string& in_progress = matches_.at(static_cast<std::size_t>(mode_));
    if (!is_over(match)) {
        in_progress = entry_for(match);
    } else if (!std::exchange(in_progress, "").empty()) {
        results_ += mode_ == chess::Mode::SinglePlayer ? 1 : 0;
        if (!match.steps.moves.pairs.empty()) {
            last_finished_.at(static_cast<std::size_t>(mode_)) = entry_for(match);
        }
    }
    update();
}

void Ledger::follow(const wordmonger::RunView& run) {
    if (run.board.time_passes) {
        // No test plays long enough to clear a board, so only a word adds points.
        words_ += run.header.points > std::exchange(points_, run.header.points) ? 1 : 0;
        run_ = entry_for(run);
        update();
    }
}

void Ledger::end_run() {
    run_.clear();
    if (points_ > 0) {
        scores_.push_back(points_);
        std::ranges::sort(scores_, std::greater());
        scores_.resize(std::min(scores_.size(), wordmonger::score_table_places));
    }
    update();
}

void Ledger::update() {
    const std::string line = fmt::format(
        "single={} two={} results={} finished={} run={} words={} scores={}", matches_[0], matches_[1],
        results_, last_finished_.front() + last_finished_.back(), run_, words_, fmt::join(scores_, ","));
    if (line != std::exchange(told_, line)) {
        tell_(line);
    }
}

}  // namespace parlor::testing
