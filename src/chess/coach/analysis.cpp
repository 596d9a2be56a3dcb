// Plans the searches of a review. The first look searches, at each position, the moves that were *not*
// played. The rest of the effort goes to the moves that `Dossier` has doubts about.

#include "chess/coach/analysis.hpp"

#include <algorithm>
#include <utility>

#include "chess/coach/appeal.hpp"
#include "chess/coach/crew.hpp"
#include "chess/coach/dossier.hpp"
#include "chess/coach/measures.hpp"
#include "chess/coach/people.hpp"
#include "chess/coach/reasons/praise.hpp"
#include "chess/engine/human/model.hpp"

namespace parlor::chess::coach {
namespace {

/// The glance that gives the first results has this share of the first look's nodes.
constexpr std::uint64_t glances_in_a_look = 64;
/// Likewise for the first look at a position that is decided.
constexpr std::uint64_t brief_looks_in_a_look = 4;
/// Likewise for `Evidence::at_first_sight`.
constexpr std::uint64_t sights_in_a_look = 8;

struct Round {
    std::uint64_t node_factor;
    /// The most moves that are tried, for each hundred in the game.
    std::size_t trials;
    /// It stops short of that many if the review's nodes would pass this share of its allowance.
    std::uint64_t allowance_percent;
    double reach;  ///< as for `Dossier::doubtful`
    double done;   ///< the share of the work that is done by its end
};

constexpr std::array rounds{Round{3, 14, 82, 10, 0.6}, Round{3, 3, 88, 6, 0.68}, Round{6, 2, 96, 3, 0.76}};
/// An appeal changes what hindsight knows, which can put earlier moves in doubt.
constexpr Round round_after_appeals{3, 3, 100, 6, 0.9};
/// A shorter game gets as many trials as one of this length.
constexpr std::size_t fewest_budgeted_plies = 80;
/// The allowance for each ply, which keeps a wild game from taking much longer than a calm one.
constexpr std::uint64_t allowed_node_percent = 280;
/// What a trial is expected to cost, as times its nodes: two searches, of positions that are slow to settle.
constexpr std::uint64_t trial_cost_factor = 3;
constexpr std::uint64_t praise_node_percent = 120;
constexpr std::uint64_t only_move_node_percent = 300;
constexpr std::uint64_t mate_node_percent = 300;
constexpr std::uint64_t runner_up_node_percent = 50;
constexpr std::uint64_t threat_node_percent = 30;
/// A second opinion can overturn an inaccuracy. On a worse move it can only cast doubt, and has fewer nodes.
constexpr std::uint64_t overturning_node_percent = 70;
constexpr std::uint64_t doubting_node_percent = 22;

/// An appeal counts as a trial with so many times the nodes. A game gets a few hearings, since one appeal can
/// move the blame to an earlier move.
constexpr std::uint64_t appeal_node_factor = 16;
constexpr int hearings = 3;
constexpr std::size_t appeals_in_a_hearing = 2;

class Inquiry {
public:
    Inquiry(const Game& game, const Effort& effort, const std::atomic<bool>& stop, const Progress& progress)
        : game_(game), effort_(effort), crew_(effort, stop, progress), dossier_(game) {}

    std::optional<std::vector<Analysis>> run() {
        const std::uint64_t brief_nodes = effort_.nodes / brief_looks_in_a_look + 1;
        if (!glance(0.01) || !look(dossier_.decided(), brief_nodes, 0.03) ||
            !look(dossier_.in_need_of_a_look(brief_nodes), effort_.nodes, 0.33) ||
            !try_moves(dossier_.accused(), effort_.nodes, 0.43)) {
            return std::nullopt;
        }
        if (!std::ranges::all_of(rounds, [&](const Round& round) { return try_again(round); })) {
            return std::nullopt;
        }
        for (int hearing = 1; hearing <= hearings; ++hearing) {
            const double done = 0.76 + 0.03 * hearing;
            if (!hear_appeals(done) || !try_moves(dossier_.accused(), effort_.nodes, done)) {
                return std::nullopt;
            }
        }
        if (!try_again(round_after_appeals) || !try_moves(outstanding(), share(praise_node_percent), 0.91) ||
            !try_moves(only_moves(), share(only_move_node_percent), 0.92)) {
            return std::nullopt;
        }
        for (auto plies = dossier_.accused(); !plies.empty(); plies = dossier_.accused()) {
            if (!try_moves(plies, effort_.nodes, 0.93)) {
                return std::nullopt;
            }
        }
        if (!seek_second_opinions(0.95) || !check_missed_mates(0.95) || !check_escapes(0.96)) {
            return std::nullopt;
        }
        std::vector<Analysis> analyses = dossier_.conclusions();
        return add_details(analyses) ? std::optional(std::move(analyses)) : std::nullopt;
    }

private:
    const Position& position(std::size_t ply) const { return game_.positions()[ply]; }
    std::span<const Key> history(std::size_t ply) const { return std::span(game_.history()).first(ply); }
    std::uint64_t share(std::uint64_t percent) const { return effort_.nodes * percent / 100 + 1; }

    std::optional<Analysis> search(Analyst& analyst, std::size_t ply, std::span<const Move> excluded,
                                   std::uint64_t nodes, std::optional<Evaluation> to_beat = {}) const {
        return ply == game_.moves().size()
                   ? analyst.best_play(position(ply), history(ply), nodes)
                   : analyst.best_without(excluded, position(ply), history(ply), nodes, to_beat);
    }

    /// Adds the search for the rival of a move, unless it has had that many nodes.
    void add_look(std::vector<Task>& tasks, std::size_t ply, std::uint64_t nodes,
                  std::optional<Evaluation> to_beat = {}) {
        if (std::exchange(dossier_[ply].nodes, nodes) != nodes) {
            tasks.emplace_back([this, ply, nodes, to_beat](Analyst& analyst) {
                const auto rest = std::span(game_.moves()).subspan(ply);
                dossier_[ply].rival = search(analyst, ply, rest.first(rest.empty() ? 0 : 1), nodes, to_beat);
            });
        }
    }

    bool glance(double done) {
        std::vector<Task> tasks;
        for (std::size_t ply = 0; ply < game_.positions().size(); ++ply) {
            add_look(tasks, ply, effort_.nodes / glances_in_a_look + 1);
        }
        return crew_.work(tasks, done) && report_evaluations();
    }

    bool look(const std::vector<std::size_t>& plies, std::uint64_t nodes, double done) {
        const std::vector<Analysis> known_later = dossier_.hindsight();
        std::vector<Task> tasks;
        for (const std::size_t ply : plies) {
            const bool has_move = ply < game_.moves().size();
            add_look(tasks, ply, nodes,
                     has_move ? std::optional(known_later[ply + 1].evaluation) : std::nullopt);
        }
        return crew_.work(tasks, done) && report_evaluations();
    }

    bool try_moves(const std::vector<std::size_t>& plies, std::uint64_t nodes, double done) {
        std::vector<Task> tasks;
        for (const std::size_t ply : plies) {
            add_look(tasks, ply, nodes);
            tasks.emplace_back([this, ply, nodes](Analyst& analyst) {
                Evidence& evidence = dossier_[ply];
                evidence.reply = search(analyst, ply + 1, {}, nodes);
                if (!evidence.at_first_sight) {
                    evidence.at_first_sight =
                        search(analyst, ply + 1, {}, effort_.nodes / sights_in_a_look + 1)->evaluation;
                }
            });
        }
        if (!crew_.work(tasks, done)) {
            return false;
        }
        std::ranges::for_each(plies, [&](std::size_t ply) { dossier_.note_trial(ply); });
        return report_evaluations();
    }

    /// Gives rivals the hindsight that the played moves have had.
    bool hear_appeals(double done) {
        const std::uint64_t nodes = effort_.nodes * appeal_node_factor;
        std::vector<std::size_t> plies = dossier_.blamed_from_afar(nodes);
        plies.resize(std::min(plies.size(), appeals_in_a_hearing));
        dossier_.note_appeals(plies, nodes);
        std::vector<Task> tasks;
        tasks.reserve(plies.size());
        for (const std::size_t ply : plies) {
            tasks.emplace_back([this, ply](Analyst& analyst) {
                hear_appeal(analyst, game_, ply, effort_.nodes, dossier_[ply]);
            });
        }
        return crew_.work(tasks, done) && report_evaluations();
    }

    bool try_again(const Round& round) {
        const std::uint64_t nodes = effort_.nodes * round.node_factor;
        std::vector<std::size_t> plies = dossier_.doubtful(round.reach);
        std::erase_if(plies, [&](std::size_t ply) { return dossier_[ply].nodes >= nodes; });
        plies.resize(std::min(plies.size(), trials_in(round)));
        return try_moves(plies, nodes, round.done);
    }

    /// One at least.
    std::size_t trials_in(const Round& round) const {
        const std::size_t plies = std::max(game_.moves().size(), fewest_budgeted_plies);
        const std::uint64_t allowed = plies * share(allowed_node_percent) * round.allowance_percent / 100;
        const std::uint64_t left = allowed - std::min(allowed, crew_.nodes_searched());
        const std::uint64_t affordable = left / (effort_.nodes * round.node_factor * trial_cost_factor + 1);
        return static_cast<std::size_t>(std::clamp<std::uint64_t>(affordable, 1, plies * round.trials / 100));
    }

    bool seek_second_opinions(double done) {
        const std::vector<Analysis> analyses = dossier_.conclusions();
        std::vector<Task> tasks;
        for (const std::size_t ply : dossier_.open_to_question()) {
            const bool is_slight = win_drop(position(ply).side_to_move(), analyses[ply].evaluation,
                                            analyses[ply + 1].evaluation) < mistake_drop;
            const std::uint64_t nodes = share(is_slight ? overturning_node_percent : doubting_node_percent);
            tasks.emplace_back([this, ply, nodes, better = analyses[ply].line.front()](Analyst& analyst) {
                double& least = dossier_[ply].least_drop;
                least = std::min(least, analyst.second_opinion(better, game_.moves()[ply], position(ply),
                                                               history(ply), nodes));
            });
        }
        return crew_.work(tasks, done);
    }

    /// A move is not blamed for missing a mate if it mates too, unseen by the search.
    bool check_missed_mates(double done) {
        const std::vector<Analysis> analyses = dossier_.conclusions();
        std::vector<Task> tasks;
        for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
            const Move played = game_.moves()[ply];
            if (played != null_move && analyses[ply].evaluation.is_mate_by(position(ply).side_to_move()) &&
                !analyses[ply + 1].evaluation.mate_in) {
                tasks.emplace_back([this, ply, played](Analyst& analyst) {
                    if (const auto mate = analyst.short_mate(position(ply), history(ply),
                                                             share(mate_node_percent), {played})) {
                        dossier_.note_mate(ply, *mate);
                    }
                });
            }
        }
        return crew_.work(tasks, done);
    }

    /// Nor for allowing a mate that the advised move allows too.
    bool check_escapes(double done) {
        const std::vector<Analysis> analyses = dossier_.conclusions();
        std::vector<Task> tasks;
        for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
            const Color attacker = opposite(position(ply).side_to_move());
            const Move advised = analyses[ply].line.front();
            if (advised != game_.moves()[ply] && analyses[ply + 1].evaluation.is_mate_by(attacker) &&
                !analyses[ply].evaluation.is_mate_by(attacker)) {
                tasks.emplace_back([this, ply, advised](Analyst& analyst) {
                    dossier_[ply].was_mated_anyway =
                        analyst
                            .short_mate(position(ply).play(advised), history(ply + 1),
                                        share(mate_node_percent))
                            .has_value();
                });
            }
        }
        return crew_.work(tasks, done);
    }

    /// The moves that would be praised as the only good ones. That says more than other praise does, so they
    /// get a retrial.
    std::vector<std::size_t> only_moves() {
        const std::vector<Analysis> analyses = dossier_.conclusions();
        std::vector<std::size_t> plies;
        for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
            const Evidence& evidence = dossier_[ply];
            Analysis best = analyses[ply];
            if (best.line.front() == game_.moves()[ply] && evidence.reply && evidence.rival &&
                evidence.nodes <= share(praise_node_percent)) {
                best.runner_up = evidence.rival->evaluation;
                const auto praise =
                    praise_for(scene_at(game_, ply), best, analyses[ply + 1].evaluation, false);
                if (praise && praise->merit == Merit::OnlyMove) {
                    plies.push_back(ply);
                }
            }
        }
        return plies;
    }

    /// The moves that look much better than any other, and have had only a first look. Taking back is no
    /// feat.
    std::vector<std::size_t> outstanding() {
        const std::vector<Analysis> analyses = dossier_.conclusions();
        std::vector<std::size_t> plies;
        for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
            const Evidence& evidence = dossier_[ply];
            const auto taken = scene_at(game_, ply).just_taken;
            const bool takes_back = taken && taken->square == game_.moves()[ply].to();
            if (evidence.rival && evidence.nodes <= effort_.nodes && !takes_back &&
                game_.moves()[ply] != null_move &&
                verdict_on(position(ply).side_to_move(), analyses[ply + 1].evaluation,
                           evidence.rival->evaluation) >= MoveVerdict::Mistake) {
                plies.push_back(ply);
            }
        }
        return plies;
    }

    /// Finds what explanations, praise and puzzles need.
    bool add_details(std::vector<Analysis>& analyses) {
        std::vector<Task> tasks;
        for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
            const Evidence& evidence = dossier_[ply];
            const Color mover = position(ply).side_to_move();
            const std::array known{analyses[ply].line.front(), game_.moves()[ply]};
            const Evaluation after = analyses[ply + 1].evaluation;
            if (known[0] == known[1] && evidence.reply && evidence.rival) {
                analyses[ply].runner_up = evidence.rival->evaluation;
            } else if (known[0] != known[1] && known[1] != null_move &&
                       verdict_on(mover, analyses[ply].evaluation, after) >= MoveVerdict::Mistake) {
                tasks.emplace_back([=, this, &best = analyses[ply]](Analyst& analyst) {
                    const auto third = search(analyst, ply, known, share(runner_up_node_percent));
                    best.runner_up =
                        third && prefers(mover, third->evaluation, after) ? third->evaluation : after;
                    best.threat = analyst.threat(position(ply), best.evaluation, share(threat_node_percent));
                });
            }
        }
        for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
            tasks.emplace_back([this, ply, &analyses](Analyst& analyst) {
                analyses[ply].people = ask_people(game_, ply, analyses[ply], analyses[ply + 1].evaluation,
                                                  analyst, effort_.nodes);
            });
        }
        return crew_.work(tasks, 1);
    }

    bool report_evaluations() { return crew_.show(evaluations_of(dossier_.conclusions())); }

    const Game& game_;
    const Effort& effort_;
    Crew crew_;
    Dossier dossier_;
};

}  // namespace

std::optional<std::vector<Analysis>> analyse(const Game& game, const Effort& effort,
                                             const std::atomic<bool>& stop, const Progress& progress) {
    // If its weights have yet to be fetched, that should be known before the long part.
    const human::Model at_hand;
    return Inquiry(game, effort, stop, progress).run();
}

}  // namespace parlor::chess::coach
