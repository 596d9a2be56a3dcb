// The game is treated as one line of a search tree. At each position only the moves that were *not* played
// are searched; the played move is worth whatever the next position is. So no move is searched twice, a move
// is judged with the hindsight of the whole game, and the searches can run in any order.

#include "chess/coach/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <utility>

#include "chess/coach/analyst.hpp"
#include "chess/coach/measures.hpp"

namespace parlor::chess::coach {
namespace {

/// A second look has this many times the nodes of the first, and one position in as many gets it.
constexpr std::size_t second_look_factor = 4;
constexpr std::size_t fewest_second_looks = 6;
/// A move that loses less than this, in points of Win%, is in no doubt.
constexpr double doubtful_drop = 3;
/// A first look is sure of a mate this short.
constexpr int certain_mate_moves = 2;

/// For each position, the best play other than the game's; for the last, simply the best.
using Alternatives = std::vector<std::optional<Analysis>>;

std::vector<Analysis> backed_up(const Game& game, const Alternatives& alternatives) {
    std::vector<Analysis> analyses(alternatives.size());
    analyses.back() = *alternatives.back();
    for (std::size_t ply = game.moves().size(); ply-- > 0;) {
        const Color mover = game.positions()[ply].side_to_move();
        const Analysis played = preceded_by(game.moves()[ply], mover, analyses[ply + 1]);
        const std::optional<Analysis>& other = alternatives[ply];
        const bool passes = game.moves()[ply] == null_move;
        analyses[ply] =
            other && (passes || prefers(mover, other->evaluation, played.evaluation)) ? *other : played;
    }
    return analyses;
}

/// How safe a move's verdict is from a deeper search, lowest for the most doubtful; nothing if it is safe.
std::optional<double> certainty(Color mover, const Evaluation& before, const Evaluation& after) {
    if (before.mate_in.has_value() != after.mate_in.has_value()) {
        // The same mate may lie just beyond the other search.
        const int moves = before.mate_in ? *before.mate_in : *after.mate_in;
        return moves > certain_mate_moves ? 0 : mistake_drop;
    }
    const double drop = win_drop(mover, before, after);
    return drop < doubtful_drop ? std::nullopt : std::optional(std::abs(drop - mistake_drop));
}

/// The positions whose searches decide the most doubtful verdicts.
std::vector<std::size_t> doubtful_positions(const Game& game, const std::vector<Analysis>& analyses) {
    const std::vector<Move>& moves = game.moves();
    std::vector<std::pair<double, std::size_t>> doubts;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (const auto level = certainty(game.positions()[ply].side_to_move(), analyses[ply].evaluation,
                                         analyses[ply + 1].evaluation)) {
            doubts.emplace_back(*level, ply);
        }
    }
    std::ranges::sort(doubts);

    std::vector<std::size_t> plies;
    for (const auto& [level, ply] : doubts) {
        // The played move's worth comes from where the best play first leaves the game.
        std::size_t source = ply + 1;
        while (source < moves.size() && analyses[source].line.front() == moves[source]) {
            ++source;
        }
        for (const std::size_t wanted : {ply, source}) {
            if (std::ranges::find(plies, wanted) == plies.end()) {
                plies.push_back(wanted);
            }
        }
        if (plies.size() >= std::max(analyses.size() / second_look_factor, fewest_second_looks)) {
            break;
        }
    }
    return plies;
}

std::optional<Analysis> alternative_at(Analyst& analyst, const Game& game, std::size_t ply,
                                       std::uint64_t nodes) {
    const auto history = std::span(game.history()).first(ply);
    if (ply == game.moves().size()) {
        return analyst.best_play(game.position(), history, nodes);
    }
    return analyst.alternative_to(game.moves()[ply], game.positions()[ply], history, nodes);
}

/// Searches `plies` on `effort.threads` threads, and replaces their alternatives.
void search_all(const Game& game, const std::vector<std::size_t>& plies, const Effort& effort,
                const std::atomic<bool>& stop, const Progress& progress, Alternatives& alternatives) {
    std::atomic<std::size_t> next = 0;
    std::mutex progress_mutex;
    double finished = 0;
    const auto work = [&](int /*worker*/) {
        Analyst analyst(stop, effort.workers);
        for (std::size_t job = next++; job < plies.size() && !stop; job = next++) {
            alternatives[plies[job]] = alternative_at(analyst, game, plies[job], effort.nodes);
            const std::scoped_lock lock(progress_mutex);
            progress(++finished / static_cast<double>(plies.size()));
        }
    };
    const int threads = effort.threads > 0 ? effort.threads : effort.workers.cores;
    effort.workers.run(std::min(threads, static_cast<int>(plies.size())), work);
}

}  // namespace

std::optional<std::vector<Analysis>> analyse(const Game& game, const Effort& effort,
                                             const std::atomic<bool>& stop, const Progress& progress) {
    const auto report = [&](double done) {
        if (progress && !stop) {
            progress(done);
        }
    };
    Alternatives alternatives(game.positions().size());
    std::vector<std::size_t> every_ply(alternatives.size());
    std::iota(every_ply.begin(), every_ply.end(), 0);
    search_all(game, every_ply, effort, stop, [&](double done) { report(done / 2); }, alternatives);
    if (stop) {
        return std::nullopt;
    }
    search_all(
        game, doubtful_positions(game, backed_up(game, alternatives)),
        {effort.nodes * second_look_factor, effort.threads, effort.workers}, stop,
        [&](double done) { report((1 + done) / 2); }, alternatives);
    if (stop) {
        return std::nullopt;
    }
    report(1);
    return backed_up(game, alternatives);
}

}  // namespace parlor::chess::coach
