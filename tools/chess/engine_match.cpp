#include "tools/chess/engine_match.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "tools/chess/adjudication.hpp"

namespace parlor::chess::tools {
namespace {

/// One board, with its own process for each contestant.
class MatchBoard {
public:
    explicit MatchBoard(const std::array<Contestant, 2>& contestants) : contestants_(contestants) {}

    Result<PlayedGame> play(const Fixture& fixture) {
        for (std::size_t seat = 0; seat < engines_.size(); ++seat) {
            if (const auto ready = prepare(seat, fixture.opening.start().variant()); !ready) {
                return fail("{}", ready.error().message);
            }
        }
        Game game = fixture.opening;
        Adjudicator adjudicator;
        while (game.status() == Status::Ongoing) {
            const Color mover = game.position().side_to_move();
            const std::size_t seat = mover == fixture.first_plays ? 0 : 1;
            const auto reply = engines_[seat]->search(game, contestants_[seat].limits);
            if (!reply) {
                engines_[seat].reset();
                return PlayedGame{.game = game, .winner = opposite(mover), .fault = reply.error()};
            }
            const auto ruling = adjudicator.consider(game.position(), reply->score);
            game.play(reply->move);
            if (ruling && fixture.adjudicated) {
                return PlayedGame{.game = game, .winner = ruling->winner, .ended_early = true};
            }
        }
        return PlayedGame{.game = game, .winner = game.winner()};
    }

private:
    Result<void, EngineFault> prepare(std::size_t seat, Variant variant) {
        if (engines_[seat] && engines_[seat]->new_game(variant)) {
            return {};
        }
        auto started = UciEngine::start(contestants_[seat].engine);
        if (!started) {
            return refuse(started.error());
        }
        return engines_[seat].emplace(std::move(*started)).new_game(variant);
    }

    const std::array<Contestant, 2>& contestants_;
    std::array<std::optional<UciEngine>, 2> engines_;
};

void add_game(MatchResult& result, const PlayedGame& played, Color first_plays) {
    if (!played.winner) {
        ++result.tally.draws;
    } else {
        ++(played.winner == first_plays ? result.tally.wins : result.tally.losses);
    }
    result.faults += played.fault ? 1 : 0;
}

}  // namespace

std::vector<Fixture> paired_fixtures(const std::vector<Game>& openings, int games, bool adjudicated) {
    std::vector<Fixture> fixtures;
    for (std::size_t place = 0; std::ssize(fixtures) < games; ++place) {
        fixtures.push_back({openings[place / 2 % openings.size()], colors[place % 2], adjudicated});
    }
    return fixtures;
}

std::string describe(const PlayedGame& played) {
    const std::string_view decisive = played.winner == Color::White ? "1-0" : "0-1";
    const std::string_view ending = played.ended_early ? "adjudicated" : name(played.game.status());
    return fmt::format("{} {} after {} plies", played.winner ? decisive : "1/2-1/2",
                       played.fault ? played.fault->message : ending, played.game.moves().size());
}

Result<MatchResult> play_match(const std::array<Contestant, 2>& contestants,
                               const std::vector<Fixture>& fixtures, int concurrency,
                               const std::function<void(const PlayedGame&)>& on_game,
                               const std::optional<SequentialTest>& test) {
    Result<MatchResult> result = MatchResult();
    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    const auto is_over = [&] { return !result || (test && test->verdict(result->tally).has_value()); };
    const auto work = [&] {
        MatchBoard board(contestants);
        for (std::size_t place = next++; place < fixtures.size(); place = next++) {
            auto played = board.play(fixtures[place]);
            const std::scoped_lock lock(mutex);
            if (!played) {
                result = refuse(played.error());
            }
            if (is_over()) {
                return;
            }
            played->fixture = place;
            add_game(*result, *played, fixtures[place].first_plays);
            on_game(*played);
            if (is_over()) {
                return;
            }
        }
    };
    std::vector<std::thread> workers(static_cast<std::size_t>(concurrency));
    for (std::thread& worker : workers) {
        worker = std::thread(work);
    }
    for (std::thread& worker : workers) {
        worker.join();
    }
    return result;
}

}  // namespace parlor::chess::tools
