#include "tools/chess/human/training.hpp"

#include <cmath>
#include <ostream>

#include "base/random.hpp"
#include "chess/engine/human/calculation.hpp"
#include "chess/engine/human/intuition.hpp"
#include "chess/rules/status.hpp"
#include "tools/chess/human/each_game.hpp"
#include "tools/chess/human/learner.hpp"

namespace parlor::chess::tools {
namespace {

/// One position in this many is learnt without its last moves, as when a game starts from a FEN.
constexpr Key forgetfulness = 40;
/// Repetitions are looked for this many plies back.
constexpr std::size_t repetition_plies = 8;

/// A decision with its glances, which take longer than the rest of its features.
struct Lesson {
    Position position;
    std::vector<Key> history;
    std::vector<human::PastMove> recent;
    std::vector<human::Glance> glances;
    int rating;
    std::size_t chosen;
};

std::vector<Lesson> lessons_from(std::span<const RatedGame> games) {
    return note_each_move<Lesson>(
        games, [] { return strong::Evaluator(); },
        [](strong::Evaluator& evaluator, const Decision& decision, std::vector<Lesson>& lessons) {
            const auto [position, history, recent] = decision.situation();
            const auto keys = history.last(std::min(history.size(), repetition_plies));
            if (position.legal_moves().size() > 1) {
                lessons.push_back({position,
                                   {keys.begin(), keys.end()},
                                   {recent.begin(), recent.end()},
                                   human::glance_at(position, evaluator),
                                   decision.rating(),
                                   decision.place()});
            }
        });
}

ExampleSource source_of(const std::vector<Lesson>& lessons) {
    return [&](std::size_t number, Example& example) {
        const Lesson& lesson = lessons[number];
        const auto recent =
            std::span(lesson.recent).first(number % forgetfulness == 0 ? 0 : lesson.recent.size());
        human::ask_intuition({lesson.position, lesson.history, recent}, lesson.rating, lesson.glances,
                             example.question);
        example.chosen = lesson.chosen;
    };
}

struct Searcher {
    strong::Evaluator evaluator;
    strong::Engine engine{{.hash_megabytes = 1, .network = false}};
    human::Question question;
};

std::vector<Example> calculations_from(std::span<const RatedGame> games, const human::Network& intuition) {
    return note_each_move<Example>(
        games, [] { return Searcher(); },
        [&](Searcher& searcher, const Decision& decision, std::vector<Example>& examples) {
            const Position& position = decision.position();
            human::ask_intuition(decision.situation(), decision.rating(),
                                 human::glance_at(position, searcher.evaluator), searcher.question);
            const std::vector<int> scores = intuition.scores(searcher.question);
            const auto candidates = human::calculate(decision.situation(), scores, searcher.engine);
            Example& example = examples.emplace_back();
            human::ask_calculation(position, decision.rating(), scores, candidates, example.question);

            const auto add = [&](std::size_t place) {
                example.chosen = place == decision.place() ? example.head_starts.size() : example.chosen;
                example.head_starts.push_back(static_cast<float>(scores[place]) / human::score_unit);
            };
            for (const human::Candidate& candidate : candidates) {
                add(candidate.place);
            }
            for (std::size_t place = 0; place < scores.size(); ++place) {
                if (std::ranges::find(candidates, place, &human::Candidate::place) == candidates.end()) {
                    add(place);
                }
            }
        });
}

/// With the rounded weights, as the game would.
Fit fit_of(const human::Network& network, const ExampleSource& source, std::size_t examples) {
    Fit fit;
    Example example;
    for (std::size_t number = 0; number < examples; ++number) {
        source(number, example);
        std::vector<int> scores = network.scores(example.question);
        scores.resize(std::max(scores.size(), example.head_starts.size()));
        for (std::size_t move = 0; move < example.head_starts.size(); ++move) {
            scores[move] += static_cast<int>(example.head_starts[move] * human::score_unit);
        }
        const std::vector<int> chances = human::chances_of(scores);
        const bool matches =
            std::ranges::max_element(scores) - scores.begin() == std::ptrdiff_t(example.chosen);
        fit += {-std::log(static_cast<double>(chances[example.chosen]) / human::certainty), matches ? 1U : 0U,
                1};
    }
    return fit;
}

struct Examples {
    ExampleSource source;
    std::size_t count;
};

std::vector<std::uint8_t> train(const Examples& seen, const Examples& unseen,
                                const Learner::Schedule& schedule, std::ostream& log) {
    Example first;
    seen.source(0, first);
    log << fmt::format("{} moves, {} features", seen.count, first.question.vocabulary) << std::endl;
    Learner learner(first.question.vocabulary);
    learner.learn(seen.source, seen.count, schedule, [&](const Fit& learnt) {
        const Fit fit = fit_of(human::Network(learner.rounded()), unseen.source, unseen.count);
        log << fmt::format("log-loss {:.4f}, {:.2f}% matched; on unseen games {:.4f}, {:.2f}%",
                           learnt.log_loss(), learnt.percent_matched(), fit.log_loss(), fit.percent_matched())
            << std::endl;
    });
    return learner.rounded();
}

}  // namespace

std::vector<std::uint8_t> train_intuition(const Training& training, std::ostream& log) {
    const std::vector<Lesson> seen = lessons_from(training.games);
    const std::vector<Lesson> unseen = lessons_from(training.unseen);
    return train({source_of(seen), seen.size()}, {source_of(unseen), unseen.size()},
                 {.batch = 1024, .rate = 0.004F, .decay = 0.03F, .passes = training.passes}, log);
}

std::vector<std::uint8_t> train_calculation(const Training& training, std::span<const std::uint8_t> intuition,
                                            std::ostream& log) {
    const human::Network network(intuition);
    const std::vector<Example> seen = calculations_from(training.games, network);
    const std::vector<Example> unseen = calculations_from(training.unseen, network);
    const auto all_of = [](const std::vector<Example>& examples) {
        return Examples{[&](std::size_t number, Example& example) { example = examples[number]; },
                        examples.size()};
    };
    return train(all_of(seen), all_of(unseen),
                 {.batch = 512, .rate = 0.004F, .decay = 0.1F, .passes = training.passes}, log);
}

}  // namespace parlor::chess::tools
