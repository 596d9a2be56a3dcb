#include "robustness/ledger.hpp"

#include <fmt/format.h>

#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"

namespace parlor::testing {
namespace {

std::string entry_for(const chess::Match& match) {
    return fmt::format("{:x}/{}/{:x}", match.state().id, match.game().moves().size(), match.position().key());
}

std::string entry_for(const wordmonger::Session& session) {
    const wordmonger::State& state = session.state();
    return fmt::format("{:x}/{}/{}/{}", state.seed, session.journal().commands.size(), state.run.words,
                       state.run.slides);
}

}  // namespace

Ledger::Ledger(const AppDriver& app, std::function<void(const std::string&)> tell) : tell_(std::move(tell)) {
    storage::Store& store = saves_of(app).store();
    chess::ChessGame& chess = chess_of(app);
    for (const chess::SavedMatch* saved : {chess.singlePlayer(), chess.twoPlayer()}) {
        if (saved->exists()) {
            matches_.at(static_cast<std::size_t>(saved->value().terms().mode)) = entry_for(saved->value());
        }
    }
    results_ = chess::load_results(store).readable.size();
    if (const auto recent = chess::recent_games(store); !recent.empty()) {
        last_finished_ = entry_for(recent.front().match);
    }

    wordmonger::PlayMode& classic = *wordmonger_of(app).classic();
    if (const std::unique_ptr<wordmonger::Run> saved(classic.savedRun()); saved) {
        run_ = entry_for(saved->session());
    }
    for (const wordmonger::BookEntry& entry : wordmonger::WordBook(store).entries()) {
        words_ += entry.count;
    }
    for (const QVariant& score : classic.scores()->entries()) {
        scores_.push_back(score.toMap()["points"].toInt());
    }
    update();

    const chess::LiveMatch* match = chess.table()->match();
    connect(match, &chess::LiveMatch::changed, this, [this, match] { follow(match->value()); });
    connect(&classic, &wordmonger::PlayMode::opened, this, [this](const wordmonger::Run* run) {
        follow(*run);
        connect(run, &wordmonger::Run::happened, this,
                [this, run, words = run->session().state().run.words]() mutable {
                    const int now = run->session().state().run.words;
                    words_ += now - std::exchange(words, now);
                    follow(*run);
                });
    });
}

void Ledger::follow(const chess::Match& match) {
    std::string& in_progress = matches_.at(static_cast<std::size_t>(match.terms().mode));
    if (!match.outcome()) {
        in_progress = entry_for(match);
    } else if (!std::exchange(in_progress, "").empty()) {
        results_ += match.terms().mode == chess::Mode::SinglePlayer ? 1 : 0;
        last_finished_ = match.game().moves().empty() ? last_finished_ : entry_for(match);
    }
    update();
}

void Ledger::follow(const wordmonger::Run& run) {
    const wordmonger::State& state = run.session().state();
    if (!state.over) {
        run_ = entry_for(run.session());
    } else if (!std::exchange(run_, "").empty() && state.run.points > 0) {
        scores_.push_back(state.run.points);
        std::ranges::sort(scores_, std::greater());
        scores_.resize(std::min(scores_.size(), wordmonger::score_table_places));
    }
    update();
}

void Ledger::update() {
    const std::string line =
        fmt::format("single={} two={} results={} finished={} run={} words={} scores={}", matches_[0],
                    matches_[1], results_, last_finished_, run_, words_, fmt::join(scores_, ","));
    if (line != std::exchange(told_, line)) {
        tell_(line);
    }
}

}  // namespace parlor::testing
