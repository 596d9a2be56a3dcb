#include "cli/chess/review_command.hpp"

#include <cmath>
#include <ostream>

#include <nlohmann/json.hpp>

#include "chess/coach/annotation.hpp"
#include "chess/coach/people.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/coach/summary.hpp"
#include "chess/engine/book.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/pgn/pgn_writer.hpp"

namespace parlor::chess {
namespace {

using nlohmann::ordered_json;

ordered_json accuracy_json(const std::array<std::optional<double>, 2>& by_color) {
    const auto rounded = [&](Color side) {
        const auto accuracy = by_color[index(side)];
        return accuracy ? ordered_json(std::round(*accuracy * 10) / 10) : ordered_json(nullptr);
    };
    return {{"white", rounded(Color::White)}, {"black", rounded(Color::Black)}};
}

ordered_json theme_names(const std::vector<tactics::Theme>& themes) {
    ordered_json names = ordered_json::array();
    for (const tactics::Theme theme : themes) {
        names.push_back(name(theme));
    }
    return names;
}

ordered_json reviewed_move_json(const Position& position, const coach::MoveReview& move,
                                const coach::Evaluation& after) {
    ordered_json json{{"move", to_uci(move.played, position.variant())},
                      {"best", to_uci(move.best, position.variant())},
                      {"cp", after.centipawns},
                      {"verdict", name(move.verdict)},
                      {"why", move.why ? coach::Voice().blame(position, *move.why) : ""},
                      {"themes", theme_names(move.why ? move.why->themes : std::vector<tactics::Theme>())}};
    if (after.mate_in) {
        json["mate"] = after.is_mate_by(Color::White) ? *after.mate_in : -*after.mate_in;
    }
    if (move.why) {
        json["motif"] = motif_name(*move.why);
        for (const Move step : move.why->line) {
            json["line"].push_back(to_uci(step, position.variant()));
        }
    }
    if (move.is_unsure()) {
        json["unsure"] = true;
    }
    if (move.praise) {
        json["praise"] = coach::Voice().praise(position, *move.praise);
        json["merit"] = name(move.praise->merit);
    }
    if (move.book == coach::BookStatus::Follows) {
        json["book"] = true;
    }
    return json;
}

ordered_json summary_json(const Game& game, const coach::Review& review) {
    ordered_json json{{"opening", opening_name(game)}, {"moments", deciding_moments(review)}};
    for (const coach::Phase phase : coach::phases) {
        json["accuracy"][std::string(name(phase))] =
            accuracy_json({phase_accuracy(game, review, phase, Color::White),
                           phase_accuracy(game, review, phase, Color::Black)});
    }
    for (const Color side : colors) {
        const auto played = coach::played_rating(review.positions, game.start().side_to_move(), side);
        json["rating"][side == Color::White ? "white" : "black"] =
            played ? ordered_json{{"estimate", played->rating}, {"deviation", played->doubt}}
                   : ordered_json(nullptr);
    }
    return json;
}

/// How natural a bad move was at `rating`, and how easy the best one was to find.
void add_people(ordered_json& json, const coach::People& people, int rating, Variant variant) {
    const auto chance = [&](const coach::Popularity& of) {
        return std::round(1000 * coach::chance_at(of, rating)) / 1000;
    };
    json["people"] = {{"rating", rating}, {"played", chance(people.played)}, {"best", chance(people.best)}};
    if (people.easier) {
        json["easier"] = to_uci(*people.easier, variant);
    }
}

ordered_json review_json(int number, const PgnGame& read, const coach::Review& review) {
    const Game& game = read.game;
    ordered_json::array_t moves;
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        moves.push_back(reviewed_move_json(game.positions()[ply], review.moves[ply],
                                           review.positions[ply + 1].evaluation));
        const coach::MoveReview& move = review.moves[ply];
        if (const auto& people = review.positions[ply].people; move.why && people) {
            add_people(moves.back(), *people, coach::rating_for(read, review, move.mover),
                       game.start().variant());
        }
    }
    ordered_json json{{"game", number}};
    json["accuracy"] = accuracy_json(review.accuracy);
    json["moves"] = std::move(moves);
    json["summary"] = summary_json(game, review);
    return json;
}

coach::Review review_aloud(const ReviewCommand& command, int number, const Game& game, std::ostream& err) {
    const std::atomic<bool> never = false;
    if (!command.show_progress) {
        return *review_game(game, command.effort, never);
    }
    constexpr std::string_view clear_line = "\r\x1B[K";
    coach::Review review = *review_game(game, command.effort, never, [&](const coach::Headway& headway) {
        err << fmt::format("\rReviewing game {}: {:.0f}%", number, 100 * headway.done) << std::flush;
    });
    err << clear_line << std::flush;
    return review;
}

}  // namespace

int run_review_command(const ReviewCommand& command, std::istream& in, std::ostream& out, std::ostream& err) {
    const auto text_of = [&](int number, const PgnGame& read) {
        out.flush();  // the games so far should not wait for this one
        const coach::Review review = review_aloud(command, number, read.game, err);
        return command.as_json ? json_line(review_json(number, read, review), read)
                               : write_pgn(annotated(read, review));
    };
    return print_games(command.file, command.as_json ? GameOutput::JsonLines : GameOutput::Text, text_of, in,
                       out, err);
}

}  // namespace parlor::chess
